import { match } from "../late.ts";
import type { View } from "../skills/view.ts";
import type { Places } from "./places.ts";
import { type RenderedActive, renderActive } from "./render-active.ts";

/** The bodies that apply to requests, in one view. The last answer is kept, as an agent's steps repeat it. */
export class Activation {
  readonly #view: View;
  readonly #places: Places;
  readonly #always: string[] = [];
  #hasGlobs = false;
  #last: { paths: string; active: RenderedActive } | undefined;

  constructor(view: View, places: Places) {
    this.#places = places;
    this.#view = view;
    for (const { name, alwaysApply, globs } of view.skills) {
      if (alwaysApply) this.#always.push(name);
      this.#hasGlobs ||= globs.length > 0;
    }
  }

  async render(given: readonly string[]): Promise<RenderedActive> {
    const paths = this.#hasGlobs ? given : [];
    const key = JSON.stringify(paths);
    if (this.#last?.paths === key) return this.#last.active;
    const matched = (await match(this.#view, paths)).map(({ name }) => name);
    // Always-apply skills come first, so that the start of the text stays the same when the paths change.
    const active = await renderActive(this.#view, [...new Set([...this.#always, ...matched])], this.#places);
    if (active.unreadable.length === 0) this.#last = { paths: key, active };
    return active;
  }
}
