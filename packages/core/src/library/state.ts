import { hasMoved } from "../discovery/folder.ts";
import { readWhole } from "../discovery/read-record.ts";
import { type SkillRecord, toSkill, type WholeRecord } from "../discovery/record.ts";
import { skillNotFound } from "../errors/close-names.ts";
import { compareDiagnostics, type Diagnostic, isError } from "../errors/diagnostic.ts";
import { SkillLimitError } from "../errors/errors.ts";
import { pastLimit } from "../model/limits.ts";
import type { Asset, SearchResult, Skill, SkillEntry } from "../model/skill.ts";
import { sameState } from "../model/skill-source.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Ranking } from "../search/ranking.ts";
import { checkName, checkSearch } from "./actions.ts";
import { type Fences, fenceAround, fencesOf } from "./fences.ts";
import { loadMatching, loadSandbox } from "./late.ts";
import type { Library } from "./library.ts";
import { hides, qualifiedNameIn } from "./mounts.ts";
import { type Part, settleNames } from "./settle.ts";
import { type Snapshot, toSnapshot } from "./snapshot.ts";

/** Whatever can give a request one state of the skills. */
export interface Pinnable {
  /**
   * Answers from one state. If a file proves that state outdated, as after a deploy, `answer` runs again on a new
   * one, so it must have no effects of its own.
   */
  pin<T>(answer: (state: State) => T | Promise<T>): Promise<T>;
}

/** A skill that has its name. */
export interface Listed {
  entry: SkillEntry;
  record: SkillRecord;
  part: Part;
}

const DEFAULT_RESULTS = 10;
const MAX_RETRIES = 5;

/** The skills of one scan of each source, as one audience sees them. Nothing that it does starts a scan. */
export class State implements Pinnable {
  readonly library: Library;
  readonly parts: readonly Part[];
  readonly snapshot: Snapshot;
  /** These two are in the order of `snapshot.skills`. Each tenant has them, so they hold no objects of their own. */
  readonly #records: SkillRecord[] = [];
  readonly #owners: Part[] = [];
  #fences: Fences | undefined;
  #ranking: Promise<Ranking> | undefined;
  #forModel: State | undefined;

  constructor(library: Library, parts: readonly Part[], previous: Snapshot | undefined) {
    const claims = settleNames(parts);
    this.library = library;
    this.parts = parts;
    this.snapshot = toSnapshot(parts, claims, previous);
    claims.forEach(({ outcome, record, part }) => {
      if (outcome !== "listed") return;
      this.#records.push(record);
      this.#owners.push(part);
    });
  }

  async pin<T>(answer: (state: State) => T | Promise<T>): Promise<T> {
    for (let state: State = this, retries = 0; ; retries++) {
      const surprises = countSurprises(state);
      const result = (async () => answer(state))();
      await result.catch(() => undefined);
      if (countSurprises(state) === surprises || retries === MAX_RETRIES) return result;
      const next = await this.library.latest();
      if (next === state) return result;
      state = next;
    }
  }

  /** The same state, less the skills that set `disable-model-invocation`. */
  forModel(): State {
    const library = this.library.forModel();
    if (library === this.library) return this;
    this.#forModel ??= library.stateOf(this.parts.map(({ scan }) => scan));
    return this.#forModel;
  }

  /** The same with one of those skills let through, for a model that a person has given it to. */
  forModelWith(record: SkillRecord): State {
    if (record.entry.modelInvocable) return this.forModel();
    const mounts = this.library.mounts.map((mount) => ({ ...mount, forModel: true, invoked: record.file }));
    return this.library.withMounts(mounts).stateOf(this.parts.map(({ scan }) => scan));
  }

  /** The skill of that name, as it is listed or qualified by its plugin, if there is one. */
  find(name: string): Listed | undefined {
    const wanted = name.normalize();
    const { skills } = this.snapshot;
    for (let low = 0, high = skills.length; low < high; ) {
      const middle = (low + high) >> 1;
      const found = (skills[middle] as SkillEntry).name;
      if (found === wanted) return this.#listedAt(middle);
      if (found < wanted) low = middle + 1;
      else high = middle;
    }
    if (!wanted.includes(":")) return undefined;
    const index = this.#records.findIndex(
      (record, at) =>
        record.plugin !== undefined && qualifiedNameIn((this.#owners[at] as Part).mount, record) === wanted,
    );
    return index === -1 ? undefined : this.#listedAt(index);
  }

  /** @throws `SkillNotFoundError`, with close names. */
  get(name: string): Listed {
    checkName(name);
    const listed = this.find(name);
    if (listed) return listed;
    throw skillNotFound(name, this.snapshot.skills);
  }

  async read(name: string): Promise<Skill> {
    const listed = this.get(name);
    const whole = await this.#readWhole(listed);
    if (whole) return toSkill(whole, listed.entry.name);
    throw skillNotFound(
      name,
      this.snapshot.skills.filter((skill) => skill !== listed.entry),
    );
  }

  async readAsset(name: string, path: string): Promise<Asset> {
    const { readAsset } = await loadSandbox();
    return this.inSandbox(name, (sandbox, { part }) => readAsset(sandbox, path, part.mount.store.limits));
  }

  async listAssets(name: string): Promise<string[]> {
    const { listAssets } = await loadSandbox();
    const assets = await this.inSandbox(name, (sandbox, { record, part }) =>
      listAssets(sandbox, record.file.name, part.mount.store.limits),
    );
    return assets.map(({ path }) => path);
  }

  /** Gives `use` a skill's files, with the skills inside it that this audience may not see fenced off. */
  async inSandbox<T>(name: string, use: (sandbox: Sandbox, listed: Listed) => Promise<T>): Promise<T> {
    const listed = this.get(name);
    const { folder } = listed.record.file;
    const { Sandbox } = await loadSandbox();
    this.#fences ??= fencesOf(settleNames(this.parts));
    try {
      return await use(new Sandbox(folder, fenceAround(folder, listed.part.mount, this.#fences)), listed);
    } finally {
      // The side that a link has left may be half removed, so nothing that was found there can be trusted.
      if (hasMoved(folder)) this.#outdate(listed.part);
    }
  }

  async match(paths: readonly string[]): Promise<SkillEntry[]> {
    if (paths.length === 0) return [];
    const { matchSkills } = await loadMatching();
    return matchSkills(this.snapshot.skills, paths, this.library.settings.cwd);
  }

  async search(query: string, limit: number = DEFAULT_RESULTS): Promise<SearchResult[]> {
    checkSearch(query, limit);
    const { limits } = this.library.settings;
    if (query.length > limits.queryLength) {
      throw new SkillLimitError(
        "query-too-long",
        `the query is over ${pastLimit(limits, "queryLength", "characters")}`,
      );
    }
    this.#ranking ??= this.#rank().catch((error) => {
      this.#ranking = undefined;
      throw error;
    });
    return (await this.#ranking).search(query, limit);
  }

  /** What the scans found wrong, and the bodies that have proved unreadable since. */
  diagnostics(): readonly Diagnostic[] {
    const late = this.parts.flatMap(({ mount }) =>
      [...mount.store.bodyProblems].flatMap(([record, problem]) =>
        this.#records.includes(record) ? problem : [],
      ),
    );
    const { diagnostics } = this.snapshot;
    return late.length === 0 ? diagnostics : [...diagnostics, ...new Set(late)].sort(compareDiagnostics);
  }

  #listedAt(index: number): Listed {
    const entry = this.snapshot.skills[index] as SkillEntry;
    return { entry, record: this.#records[index] as SkillRecord, part: this.#owners[index] as Part };
  }

  /** Reads a skill's file again. It gives nothing if an edit has since removed, renamed or hidden the skill. */
  async #readWhole({ record, part }: Listed): Promise<WholeRecord | undefined> {
    if (record.whole) return { ...record, whole: record.whole };
    const { store } = part.mount;
    const whole = await readWhole(record.file, store.limits);
    const problem = whole?.diagnostics.find(isError);
    const wasKnown = problem !== undefined && store.bodyProblems.has(record);
    if (problem) store.bodyProblems.set(record, problem);
    else store.bodyProblems.delete(record);

    const agrees = whole?.loads && whole.entry.name === record.entry.name && !hides(part.mount, whole);
    if (agrees && !activatesAlike(whole.entry, record.entry)) this.#outdate(part);
    if (agrees) return whole;
    if (!wasKnown && (!whole || whole.loads || !sameState(whole, record))) this.#outdate(part);
    return problem ? whole : undefined;
  }

  /** Each source has one index for all its audiences, so a ranking only says which of its skills count. */
  async #rank(): Promise<Ranking> {
    const { headOf, Ranking, SearchIndex } = await import("../search/index.ts");
    const covered = this.parts.map(async (part) => {
      const { store } = part.mount;
      const positions = new Map<SkillRecord, number>();
      this.#records.forEach((record, index) => {
        if (this.#owners[index] === part) positions.set(record, index);
      });
      store.index ??= new SearchIndex();
      const segments = await store.index.cover([...positions.keys()], part.scan.records, async (record) => {
        const head = headOf(record.entry);
        if (store.provider.hasCostlyBodies) return { ...head, body: "" };
        const read = await this.#readWhole(this.#listedAt(positions.get(record) as number));
        // What is missing or cannot be opened may be back in a moment, so the next search tries it again.
        if (!read || read.cause !== undefined) this.#ranking = undefined;
        if (!read?.loads) return undefined;
        return { ...head, body: read.whole.text.slice(read.whole.header.bodyStart) };
      });
      return segments.map((segment) => ({
        segment,
        positions: Int32Array.from(segment.skills, ({ key }) => positions.get(key) ?? -1),
      }));
    });
    return new Ranking(this.snapshot.skills, (await Promise.all(covered)).flat());
  }

  /** One deploy may have moved other sources too, and the next state must not mix its two sides. */
  #outdate(surprising: Part): void {
    for (const part of this.parts) {
      const [first] = part.scan.records;
      if (part === surprising || (first && hasMoved(first.file.folder))) part.mount.store.outdate(part.scan);
    }
  }
}

function countSurprises({ parts }: State): number {
  return parts.reduce((sum, { mount }) => sum + mount.store.surprises, 0);
}

function activatesAlike(a: SkillEntry, b: SkillEntry): boolean {
  return a.alwaysApply === b.alwaysApply && a.globs.join() === b.globs.join();
}
