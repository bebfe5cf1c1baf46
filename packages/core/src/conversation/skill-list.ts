import type { LRUCache } from "lru-cache";
import type { State } from "../library/state.ts";
import { type CatalogOptions, type RenderedCatalog, renderCatalog } from "./render-catalog.ts";

const SUGGESTIONS = 10;
const LONGEST_QUERY = 8000;
const KEPT_REQUESTS = 64;

/** The lists for one state. Each is rendered once, so a request usually costs one lookup. */
export class SkillList {
  readonly plain: RenderedCatalog;
  readonly #state: State;
  readonly #options: CatalogOptions;
  readonly #names = new WeakMap<RenderedCatalog, string[]>();
  #byRequest: LRUCache<string, RenderedCatalog> | undefined;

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
    const { LRUCache } = await import("lru-cache");
    this.#byRequest ??= new LRUCache({ max: KEPT_REQUESTS });
    const known = this.#byRequest.get(query);
    if (known) return known;
    const suggested = (await this.#state.search(query, SUGGESTIONS)).map(({ name }) => name);
    const list = renderCatalog(this.#state.snapshot.skills, { ...this.#options, suggested });
    this.#byRequest.set(query, list);
    return list;
  }
}
