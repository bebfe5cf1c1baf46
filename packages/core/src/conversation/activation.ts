import type { State } from "../library/state.ts";
import type { Locate } from "./locate.ts";
import { type RenderedActive, renderActive } from "./render-active.ts";

/** The bodies that apply to requests, in one state. The last answer is kept, as an agent's steps repeat it. */
export class Activation {
  readonly #state: State;
  readonly #locate: Locate | undefined;
  readonly #always: string[] = [];
  #hasGlobs = false;
  #last: { paths: string; active: RenderedActive } | undefined;

  constructor(state: State, locate: Locate | undefined) {
    this.#locate = locate;
    this.#state = state;
    for (const { name, alwaysApply, globs } of state.snapshot.skills) {
      if (alwaysApply) this.#always.push(name);
      this.#hasGlobs ||= globs.length > 0;
    }
  }

  async render(given: readonly string[]): Promise<RenderedActive> {
    const paths = this.#hasGlobs ? given : [];
    const key = JSON.stringify(paths);
    if (this.#last?.paths === key) return this.#last.active;
    const matched = (await this.#state.match(paths)).map(({ name }) => name);
    // Always-apply skills come first, so that the start of the text stays the same when the paths change.
    const active = await renderActive(this.#state, [...new Set([...this.#always, ...matched])], this.#locate);
    if (active.unreadable.length === 0) this.#last = { paths: key, active };
    return active;
  }
}
