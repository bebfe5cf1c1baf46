import type { State } from "../library/state.ts";
import { Memo } from "./memo.ts";
import { type CatalogOptions, type RenderedCatalog, renderCatalog } from "./render-catalog.ts";

const SUGGESTIONS = 10;
export const LONGEST_QUERY = 8000;
const KEPT_CHARACTERS = 4_000_000;

/** The lists for one state. Each is rendered once, so a request usually costs one lookup. */
export class SkillList {
  readonly plain: RenderedCatalog;
  readonly #state: State;
  readonly #options: CatalogOptions;
  readonly #names = new WeakMap<RenderedCatalog, string[]>();
  readonly #byRequest = new Memo<RenderedCatalog>(
    KEPT_CHARACTERS,
    ({ text, omitted, shortened }) => text.length + 4 * (omitted.length + shortened.length),
  );

  constructor(state: State, { budget, pin }: CatalogOptions) {
    this.#state = state;
    this.#options = { budget, pin };
    this.plain = renderCatalog(state.snapshot.skills, this.#options);
  }

  /** The skills that one of its lists names. */
  namesIn(list: RenderedCatalog): string[] {
    const known = this.#names.get(list);
    if (known) return known;
    const omitted = new Set(list.omitted);
    const names = this.#state.snapshot.skills.map(({ name }) => name).filter((name) => !omitted.has(name));
    this.#names.set(list, names);
    return names;
  }

  /** The list with suggestions for a user's request, if the library is too large to describe. */
  async suggesting(request: string): Promise<RenderedCatalog> {
    const query = request.slice(0, LONGEST_QUERY).trim();
    if (this.plain.form !== "search" || query === "") return this.plain;
    return this.#byRequest.get(query, async () => {
      const suggested = (await this.#state.search(query, SUGGESTIONS)).map(({ name }) => name);
      return renderCatalog(this.#state.snapshot.skills, { ...this.#options, suggested });
    });
  }
}
