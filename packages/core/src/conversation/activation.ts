import { match } from "../late.ts";
import type { Places } from "../prompt/places.ts";
import { type RenderedActive, renderActive } from "../prompt/render-active.ts";
import { perView, type View } from "../skills/view.ts";

/** The skills that apply to requests, in one view. The last answers are cached, as an agent's steps repeat them. */
class Activation {
  readonly #view: View;
  readonly #always: string[] = [];
  #hasGlobs = false;
  #matched: { paths: string; names: readonly string[] } | undefined;
  #rendered: { names: readonly string[]; active: RenderedActive } | undefined;

  constructor(view: View) {
    this.#view = view;
    for (const { name, alwaysApply, globs } of view.skills) {
      if (alwaysApply) this.#always.push(name);
      this.#hasGlobs ||= globs.length > 0;
    }
  }

  /** Always-apply skills come first, so that the start of the text stays the same when the paths change. */
  async namesFor(paths: readonly string[]): Promise<readonly string[]> {
    if (!this.#hasGlobs) return this.#always;
    const key = JSON.stringify(paths);
    if (this.#matched?.paths === key) return this.#matched.names;
    const matched = (await match(this.#view, paths)).map(({ name }) => name);
    const names = [...new Set([...this.#always, ...matched])];
    this.#matched = { paths: key, names };
    return names;
  }

  async render(names: readonly string[], places: Places): Promise<RenderedActive> {
    // What `locate` or a workspace returns may depend on the caller.
    if (places.locate || places.copy) return renderActive(this.#view, names, places);
    if (this.#rendered?.names === names) return this.#rendered.active;
    const active = await renderActive(this.#view, names);
    if (active.unreadable.length === 0) this.#rendered = { names, active };
    return active;
  }
}

export const activationOf: (view: View) => Activation = perView((view) => new Activation(view));
