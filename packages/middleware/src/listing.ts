import { type RenderedCatalog, renderCatalog, type Skills, type Snapshot } from "@skillspool/core";

/** A rendered list, and the skills that it names. */
interface Listed extends RenderedCatalog {
  names: string[];
}

const SUGGESTIONS = 10;
const LONGEST_QUERY = 8000;
const KEPT_CONVERSATIONS = 64;

/** The lists for one snapshot. Each is rendered once, so a request usually costs one lookup. */
export class Listing {
  readonly snapshot: Snapshot;
  readonly plain: Listed;
  readonly #budget: number | undefined;
  readonly #byRequest = new Map<string, Listed>();

  constructor(snapshot: Snapshot, budget: number | undefined) {
    this.snapshot = snapshot;
    this.#budget = budget;
    this.plain = this.#render([]);
  }

  /** The list with suggestions for a user's request, if the library is too large to describe. */
  async suggesting(skills: Skills, request: string): Promise<Listed> {
    const query = request.slice(0, LONGEST_QUERY).trim();
    if (this.plain.form !== "search" || query === "") return this.plain;
    const listed =
      this.#byRequest.get(query) ??
      this.#render((await skills.search(query, { limit: SUGGESTIONS })).map(({ name }) => name));
    // A Map keeps the order of insertion, so its first key is the one used longest ago.
    this.#byRequest.delete(query);
    this.#byRequest.set(query, listed);
    if (this.#byRequest.size > KEPT_CONVERSATIONS)
      this.#byRequest.delete(this.#byRequest.keys().next().value ?? "");
    return listed;
  }

  #render(suggested: string[]): Listed {
    const { skills } = this.snapshot;
    const rendered = renderCatalog(skills, { budget: this.#budget, suggested });
    const omitted = new Set(rendered.omitted);
    return { ...rendered, names: skills.map(({ name }) => name).filter((name) => !omitted.has(name)) };
  }
}
