import { hasMoved } from "../discovery/folder.ts";
import { type SkillRecord, toSkill, type WholeRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import type { Link } from "../discovery/tree.ts";
import { skillNotFound } from "../errors/close-names.ts";
import { compareDiagnostics, type Diagnostic, isError } from "../errors/diagnostic.ts";
import { SkillLimitError } from "../errors/errors.ts";
import { pastLimit } from "../model/limits.ts";
import type { Asset, SearchResult, Skill, SkillEntry } from "../model/skill.ts";
import { sameState } from "../model/skill-source.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Ranking } from "../search/ranking.ts";
import { checkName, checkSearch } from "./actions.ts";
import { type FencedSkills, fenceAround, fencesOf } from "./fences.ts";
import { loadMatching, loadSandbox, loadSearch } from "./late.ts";
import type { Library, Settings } from "./library.ts";
import { hides, qualifiedNameIn } from "./mounts.ts";
import { type Claim, type Part, settleNames } from "./settle.ts";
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
export type Listed = Pick<Claim, "entry" | "record" | "part">;

const DEFAULT_RESULTS = 10;
const MAX_RETRIES = 5;

/** The skills of one scan of each source, as one audience sees them. */
export class State implements Pinnable {
  readonly snapshot: Snapshot;
  readonly settings: Settings;
  /** One for each source. */
  readonly scans: readonly Scan[];
  readonly #library: Library;
  readonly #parts: readonly Part[];
  /** These two are in the order of `snapshot.skills`. Each tenant has them, so they hold no objects of their own. */
  readonly #records: SkillRecord[] = [];
  readonly #owners: Part[] = [];
  #fences: FencedSkills | undefined;
  #ranking: Promise<Ranking> | undefined;
  #forModel: State | undefined;

  constructor(library: Library, parts: readonly Part[], previous: Snapshot | undefined) {
    const claims = settleNames(parts);
    this.#library = library;
    this.#parts = parts;
    this.settings = library.settings;
    this.scans = parts.map(({ scan }) => scan);
    this.snapshot = toSnapshot(parts, claims, previous);
    claims.forEach(({ outcome, record, part }) => {
      if (outcome !== "listed") return;
      this.#records.push(record);
      this.#owners.push(part);
    });
  }

  async pin<T>(answer: (state: State) => T | Promise<T>): Promise<T> {
    for (let state: State = this, retries = 0; ; retries++) {
      const surprises = state.#countSurprises();
      const result = (async () => answer(state))();
      await result.catch(() => undefined);
      if (state.#countSurprises() === surprises || retries === MAX_RETRIES) return result;
      const next = await this.#library.latest();
      if (next === state) return result;
      state = next;
    }
  }

  /** The same state, less the skills that set `disable-model-invocation`. */
  forModel(): State {
    const library = this.#library.forModel();
    if (library === this.#library) return this;
    this.#forModel ??= library.stateOf(this.scans);
    return this.#forModel;
  }

  /** The same with one of those skills let through, for a model that a person has given it to. */
  forModelWith(record: SkillRecord): State {
    if (record.entry.modelInvocable) return this.forModel();
    const mounts = this.#library.mounts.map((mount) => ({ ...mount, forModel: true, invoked: record.file }));
    return this.#library.withMounts(mounts).stateOf(this.scans);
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
    return toSkill(await this.readRecord(name), this.get(name).entry.name);
  }

  /** A skill's file as it is now, which may have proved broken. */
  async readRecord(name: string): Promise<WholeRecord> {
    const listed = this.get(name);
    const whole = await this.#readWhole(listed);
    if (whole) return whole;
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
    this.#fences ??= fencesOf(this.claims());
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
    return matchSkills(this.snapshot.skills, paths, this.settings.cwd);
  }

  async search(query: string, limit: number = DEFAULT_RESULTS): Promise<SearchResult[]> {
    checkSearch(query, limit);
    const { limits } = this.settings;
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
    const late = this.#parts.flatMap(({ mount }) =>
      [...mount.store.bodies.problems].flatMap(([record, problem]) =>
        this.#records.includes(record) ? problem : [],
      ),
    );
    const { diagnostics } = this.snapshot;
    return late.length === 0 ? diagnostics : [...diagnostics, ...new Set(late)].sort(compareDiagnostics);
  }

  /** Every SKILL.md that the scans found, with what became of its name. */
  claims(): Claim[] {
    return settleNames(this.#parts);
  }

  /** The links that the sources are reached by, their roots among them. */
  links(): Link[] {
    return this.#parts.flatMap(({ mount }) => mount.store.provider.links);
  }

  /** Why a file cannot be loaded, by its header or its body, if it cannot. */
  async errorOf({ record, part }: Listed): Promise<Diagnostic | undefined> {
    const whole = record.loads ? await part.mount.store.bodies.read(record) : undefined;
    return (whole ?? record).diagnostics.find(isError);
  }

  /** The skills that a scan passes by. This alone walks the sources again. */
  async scanSkipped(): Promise<SkillRecord[]> {
    return (await Promise.all(this.#parts.map(({ mount }) => mount.store.provider.scanSkipped()))).flat();
  }

  #listedAt(index: number): Listed {
    const entry = this.snapshot.skills[index] as SkillEntry;
    return { entry, record: this.#records[index] as SkillRecord, part: this.#owners[index] as Part };
  }

  /** Reads a skill's file again. It gives nothing if an edit has since removed, renamed or hidden the skill. */
  async #readWhole({ record, part }: Listed): Promise<WholeRecord | undefined> {
    if (record.whole) return { ...record, whole: record.whole };
    const { bodies } = part.mount.store;
    const wasBroken = bodies.problems.has(record);
    const whole = await bodies.read(record);
    if (whole && !whole.loads) {
      // A scan reads only headers, so a broken body proves it wrong only if the file has changed since, and only once.
      if (!wasBroken && !sameState(whole, record)) this.#outdate(part);
      return whole;
    }
    const isSame = whole?.entry.name === record.entry.name && !hides(part.mount, whole);
    if (!isSame || !activatesAlike(whole.entry, record.entry)) this.#outdate(part);
    return isSame ? whole : undefined;
  }

  /** Each source has one index for all its audiences, so a ranking only says which of its skills count. */
  async #rank(): Promise<Ranking> {
    const shares = this.#parts.map(async (part) => {
      const positions = new Map<SkillRecord, number>();
      this.#records.forEach((record, index) => {
        if (this.#owners[index] === part) positions.set(record, index);
      });
      const segments = await part.mount.store.bodies.index(
        [...positions.keys()],
        part.scan,
        async (record) => {
          const reading = this.#readWhole(this.#listedAt(positions.get(record) as number));
          const read = await reading.catch((error) =>
            part.mount.optional ? undefined : Promise.reject(error),
          );
          // What is missing or cannot be opened may be back in a moment, so the next search tries it again.
          if (!read || read.cause !== undefined) this.#ranking = undefined;
          return read?.loads ? read.whole.text.slice(read.whole.header.bodyStart) : undefined;
        },
      );
      return segments.map((segment) => ({
        segment,
        positions: Int32Array.from(segment.skills, ({ key }) => positions.get(key) ?? -1),
      }));
    });
    const [{ Ranking }, ...all] = await Promise.all([loadSearch(), ...shares]);
    return new Ranking(this.snapshot.skills, all.flat());
  }

  #countSurprises(): number {
    return this.#parts.reduce((sum, { mount }) => sum + mount.store.surprises, 0);
  }

  /** One deploy may have moved other sources too, and the next state must not mix its two sides. */
  #outdate(surprising: Part): void {
    for (const part of this.#parts) {
      const [first] = part.scan.records;
      if (part === surprising || (first && hasMoved(first.file.folder))) part.mount.store.outdate(part.scan);
    }
  }
}

function activatesAlike(a: SkillEntry, b: SkillEntry): boolean {
  return a.alwaysApply === b.alwaysApply && a.globs.join() === b.globs.join();
}
