import { search } from "../late.ts";
import type { View } from "../skills/view.ts";
import { Memo } from "./memo.ts";
import { type CatalogOptions, type RenderedCatalog, renderCatalog } from "./render-catalog.ts";

const SUGGESTIONS = 10;
export const LONGEST_QUERY = 8000;
const KEPT_CHARACTERS = 4_000_000;

/** The lists for one view. Each is rendered once, so a request usually costs one lookup. */
export class SkillList {
  readonly plain: RenderedCatalog;
  readonly #view: View;
  readonly #options: CatalogOptions;
  readonly #names = new WeakMap<RenderedCatalog, string[]>();
  readonly #byRequest = new Memo<RenderedCatalog>(
    KEPT_CHARACTERS,
    ({ text, omitted, shortened }) => text.length + 4 * (omitted.length + shortened.length),
  );

  constructor(view: View, { budget, pin }: CatalogOptions) {
    this.#view = view;
    this.#options = { budget, pin };
    this.plain = renderCatalog(view.skills, this.#options);
  }

  /** The skills that one of its lists names. */
  namesIn(list: RenderedCatalog): string[] {
    const known = this.#names.get(list);
    if (known) return known;
    const omitted = new Set(list.omitted);
    const names = this.#view.skills.map(({ name }) => name).filter((name) => !omitted.has(name));
    this.#names.set(list, names);
    return names;
  }

  /** The list with suggestions for a user's request, if the library is too large to describe. */
  async suggesting(request: string): Promise<RenderedCatalog> {
    const query = request.slice(0, LONGEST_QUERY).trim();
    if (this.plain.form !== "search" || query === "") return this.plain;
    return this.#byRequest.get(query, async () => {
      const suggested = (await search(this.#view, query, SUGGESTIONS)).map(({ name }) => name);
      return renderCatalog(this.#view.skills, { ...this.#options, suggested });
    });
  }
}
