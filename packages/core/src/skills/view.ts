import { type SkillRecord, toSkill, type WholeRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import { skillNotFound } from "../errors/close-names.ts";
import { compareDiagnostics, type Diagnostic } from "../errors/diagnostic.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import type { Skill, SkillEntry } from "../model/skill.ts";
import { type Claim, settleNames } from "./claims.ts";
import { checkJudged } from "./filter.ts";
import { deactivate, type Mount, qualifiedNameIn } from "./mount.ts";
import { readSkillFile } from "./read-skill-file.ts";
import { checkName } from "./requests.ts";
import { type Snapshot, toSnapshot } from "./snapshot.ts";

/** What answers depend on, besides the skills. */
export interface Settings {
  /** Absolute match paths are taken relative to it. */
  cwd: string;
  limits: ResolvedLimits;
}

/** A skill whose claim to its name has won. */
export type ListedSkill = Pick<Claim, "entry" | "record" | "mount">;

/** One scan of each mount, with the names settled. A view and the model's view of it share this. */
export interface Settled {
  readonly mounts: readonly Mount[];
  readonly scans: readonly Scan[];
  readonly settings: Settings;
  readonly snapshot: Snapshot;
  /** The record and the mount of each of `snapshot.skills`. Two arrays cost a tenant less memory than one of pairs. */
  readonly records: readonly SkillRecord[];
  readonly owners: readonly Mount[];
}

/** Views by their largest scan, then by their mounts. An idle tenant's view goes when the shared library changes. */
const views = new WeakMap<object, WeakMap<readonly Mount[], View>>();
const lastSnapshots = new WeakMap<readonly Mount[], WeakRef<Snapshot>>();

/** Returns the view of one scan for each mount. It is the same object for as long as the scans are. */
export function viewOf(mounts: readonly Mount[], scans: readonly Scan[], settings: Settings): View {
  const largest = scans.toSorted((a, b) => b.records.length - a.records.length)[0] ?? mounts;
  const byMounts = views.get(largest) ?? new WeakMap<readonly Mount[], View>();
  const cached = byMounts.get(mounts);
  if (cached?.settled.scans.every((scan, index) => scan === scans[index])) return cached;

  const claims = settleNames(mounts, scans);
  const listed = claims.filter(({ outcome }) => outcome === "listed");
  const snapshot = toSnapshot(scans, claims, lastSnapshots.get(mounts)?.deref());
  const records = listed.map(({ record }) => record);
  const owners = listed.map(({ mount }) => mount);
  const view = new View({ mounts, scans, settings, snapshot, records, owners });
  views.set(largest, byMounts.set(mounts, view));
  lastSnapshots.set(mounts, new WeakRef(snapshot));
  return view;
}

/**
 * The skills that one audience sees at one moment. A view never changes, and never scans: if a file turns out to differ
 * from its record, the view throws `StaleError`.
 */
export class View {
  readonly settled: Settled;
  /** Whether the skills that set `disable-model-invocation` are filtered out. */
  readonly isForModel: boolean;
  readonly #allowed: SkillRecord | undefined;
  #skills: readonly SkillEntry[] | undefined;
  #forModel: View | undefined;

  constructor(settled: Settled, isForModel = false, allowed?: SkillRecord) {
    this.settled = settled;
    this.isForModel = isForModel;
    this.#allowed = allowed;
  }

  /** Sorted by name. */
  get skills(): readonly SkillEntry[] {
    const all = this.settled.snapshot.skills;
    if (!this.isForModel) return all;
    this.#skills ??= all.every(isForModels) ? all : all.filter(isForModels);
    return this.#skills;
  }

  /** @param allowed - A hidden skill that can be found by its name even so, since a person has started it. */
  forModel(allowed?: SkillRecord): View {
    if (allowed && !allowed.entry.modelInvocable) return new View(this.settled, true, allowed);
    this.#forModel ??= this.isForModel ? this : new View(this.settled, true);
    return this.#forModel;
  }

  /** Returns the skill of that name, as it is listed or qualified by its plugin, if there is one. */
  find(name: string): ListedSkill | undefined {
    const { snapshot, records, owners } = this.settled;
    const wanted = name.normalize();
    let index = indexOfName(snapshot.skills, wanted);
    if (index === -1 && wanted.includes(":"))
      index = records.findIndex((record, at) => qualifiedNameIn(owners[at] as Mount, record) === wanted);
    const entry = snapshot.skills[index];
    const record = records[index];
    if (!entry || !record) return undefined;
    if (this.isForModel && !entry.modelInvocable && record !== this.#allowed) return undefined;
    return { entry, record, mount: owners[index] as Mount };
  }

  /** @throws `SkillNotFoundError`, with close names. */
  get(name: string): ListedSkill {
    checkName(name);
    const listed = this.find(name);
    if (listed) return listed;
    throw skillNotFound(name, this.skills);
  }

  async read(name: string): Promise<Skill> {
    const listed = this.get(name);
    return skillAsListed(listed, await readSkillFile(listed.mount.source, listed.record));
  }

  /** What the scans found wrong, and the bodies that have proved unreadable since. */
  diagnostics(): readonly Diagnostic[] {
    const { snapshot, records } = this.settled;
    const readErrors = new Set<Diagnostic>();
    for (const { readError } of records) if (readError) readErrors.add(readError);
    if (readErrors.size === 0) return snapshot.diagnostics;
    return [...snapshot.diagnostics, ...readErrors].sort(compareDiagnostics);
  }

  /** Every SKILL.md that the scans found, with what became of its name. */
  claims(): Claim[] {
    return settleNames(this.settled.mounts, this.settled.scans);
  }
}

/** Returns the skill in a file that was just read, as its mount presents it. */
export function skillAsListed({ entry, record, mount }: ListedSkill, whole: WholeRecord): Skill {
  if (mount.needsHeaders) checkJudged(mount.source, record, whole);
  const skill = toSkill(whole, entry.name);
  if (mount.activate === false) deactivate(skill);
  return skill;
}

/** Returns a function that computes a value once for each view, and caches it for as long as that view lives. */
export function perView<T>(compute: (view: View) => T): (view: View) => T {
  const cache = new WeakMap<View, T>();
  return (view) => {
    if (!cache.has(view)) cache.set(view, compute(view));
    return cache.get(view) as T;
  };
}

function isForModels(skill: SkillEntry): boolean {
  return skill.modelInvocable;
}

function indexOfName(sorted: readonly SkillEntry[], name: string): number {
  for (let low = 0, high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    const found = (sorted[middle] as SkillEntry).name;
    if (found === name) return middle;
    if (found < name) low = middle + 1;
    else high = middle;
  }
  return -1;
}
