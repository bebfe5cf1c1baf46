import type { WholeFile } from "../discovery/read-whole.ts";
import { readWhole, toSkill } from "../discovery/read-whole.ts";
import type { Inventory } from "../discovery/scan.ts";
import type { SkillFile } from "../discovery/skill-file.ts";
import { skillNotFound } from "../errors/close-names.ts";
import { compareDiagnostics, type Diagnostic, isError } from "../errors/diagnostic.ts";
import type { SearchIndex } from "../search/search-index.ts";
import type { Skill } from "../skill.ts";
import { type Awaitable, andThen, run } from "../tasks/task.ts";
import type { Library } from "./library.ts";
import { type Audience, admits, findFile, type Settled, settle } from "./settle.ts";

/** A library as one audience sees it. It keeps what is derived from a scan until the tree changes. */
export class View {
  readonly library: Library;
  readonly audience: Audience;
  #settled: { of: Inventory; result: Promise<Settled> } | undefined;
  #index: { of: Settled | undefined; result: Promise<SearchIndex> } | undefined;
  #diagnostics: { of: Settled; bodyReports: number; result: Diagnostic[] } | undefined;
  #modelView: View | undefined;

  constructor(library: Library, audience: Audience) {
    this.library = library;
    this.audience = audience;
  }

  forModel(): View {
    this.#modelView ??= this.audience.model
      ? this
      : new View(this.library, { ...this.audience, model: true });
    return this.#modelView;
  }

  async current(maxAge: number): Promise<Settled> {
    const inventory = await this.library.inventory(maxAge);
    if (this.#settled?.of !== inventory) {
      this.#settled = { of: inventory, result: run(settle(inventory, this.audience)) };
    }
    return this.#settled.result;
  }

  async find(name: string, maxAge: number): Promise<{ file: SkillFile; settled: Settled }> {
    const settled = await this.current(maxAge);
    const file = findFile(settled, name);
    if (file) return { file, settled };
    throw skillNotFound(name, namesOf(settled));
  }

  async read(name: string, maxAge: number): Promise<Skill> {
    let { file, settled } = await this.find(name, maxAge);
    let whole = await this.#readListed(file);
    if (!whole?.loads) {
      // The scan may be older than an edit, so a fresh one decides what the name means now.
      ({ file, settled } = await this.find(name, 0));
      whole = await this.#readListed(file);
    }
    if (whole) return toSkill(whole);
    throw skillNotFound(name, namesOf(settled, file));
  }

  async searchIndex(maxAge: number): Promise<SearchIndex> {
    const settled = await this.current(maxAge);
    if (this.#index?.of !== settled) {
      this.#index = { of: settled, result: this.#buildIndex(settled, this.#index?.result) };
    }
    return this.#index.result;
  }

  async diagnostics(maxAge: number): Promise<readonly Diagnostic[]> {
    const settled = await this.current(maxAge);
    const { bodyReports, unreadableBodies } = this.library;
    if (bodyReports === 0) return settled.snapshot.diagnostics;
    if (this.#diagnostics?.of !== settled || this.#diagnostics.bodyReports !== bodyReports) {
      const late = settled.files.flatMap((file) => unreadableBodies.get(file) ?? []);
      const result = [...settled.snapshot.diagnostics, ...late].sort(compareDiagnostics);
      this.#diagnostics = { of: settled, bodyReports, result };
    }
    return this.#diagnostics.result;
  }

  async #buildIndex(settled: Settled, previous: Promise<SearchIndex> | undefined): Promise<SearchIndex> {
    const { buildIndex } = await import("../search/build-index.ts");
    const readBody = (file: SkillFile): Awaitable<string | undefined> =>
      andThen(this.#readListed(file), (whole) => {
        // A source may fail for a moment, so the next search tries that file again.
        if (whole?.cause !== undefined && this.#index) this.#index.of = undefined;
        return whole?.loads ? whole.parsed.text.slice(whole.parsed.header.bodyStart) : undefined;
      });
    return run(buildIndex(settled.files, readBody, await previous));
  }

  /** Reads a listed file whole. It gives nothing if an edit has since renamed the skill or hidden it. */
  #readListed(file: SkillFile): Awaitable<WholeFile | undefined> {
    return andThen(readWhole(file.found, this.library.options.limits), (whole) => {
      this.library.reportBody(file, whole.diagnostics.find(isError));
      const stillListed = whole.entry.name === file.entry.name && admits(this.audience, whole.entry);
      return stillListed || !whole.loads ? whole : undefined;
    });
  }
}

function namesOf({ files }: Settled, except?: SkillFile): string[] {
  return files.filter((file) => file !== except).map((file) => file.entry.name);
}
