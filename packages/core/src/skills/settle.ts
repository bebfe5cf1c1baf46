import { compareFolders } from "../discovery/folder.ts";
import type { Inventory } from "../discovery/scan.ts";
import type { SkillFile } from "../discovery/skill-file.ts";
import { compareDiagnostics, type Diagnostic } from "../errors/diagnostic.ts";
import { excerpt } from "../errors/errors.ts";
import type { NameFilter } from "../matching/name-filter.ts";
import type { SkillEntry } from "../skill.ts";
import { sorted } from "../tasks/sorted.ts";
import { forEach, type Task } from "../tasks/task.ts";
import { compareText } from "../text.ts";

/** The skills at one moment. It is the same object for as long as nothing changes, so do not modify it. */
export interface Snapshot {
  /** Sorted by name. An entry is the same object for as long as its file is unchanged. */
  readonly skills: readonly Readonly<SkillEntry>[];
  /** What the scan found wrong. */
  readonly diagnostics: readonly Diagnostic[];
  /** How many SKILL.md files the filters, or `forModel`, left out. */
  readonly excluded: number;
}

/** Which skills a caller may see. */
export interface Audience {
  filter: NameFilter;
  /** Whether there is an `include` or an `ignore`. */
  filtered: boolean;
  /** Whether `disable-model-invocation` hides a skill. */
  model: boolean;
}

export interface Settled {
  inventory: Inventory;
  snapshot: Snapshot;
  /** The files of `snapshot.skills`, in the same order. */
  files: SkillFile[];
  /** The files that the audience may not see, not even as another skill's assets. */
  withheld: SkillFile[];
  /** The files that lie inside another skill. */
  nested: SkillFile[];
}

export function admits({ filter, model }: Audience, entry: SkillEntry): boolean {
  return !(model && !entry.modelInvocable) && filter(entry.name) === undefined;
}

/** A file whose header could not be read may have any name, and may ask to be hidden. */
export function withholds(audience: Audience, file: SkillFile): boolean {
  const unknown = !file.loads && !file.named && !file.diagnostics.some(({ code }) => /^no-/.test(code));
  return !admits(audience, file.entry) || (unknown && (audience.model || audience.filtered));
}

/** By name, and within a name the winner first. */
export function compareFiles(a: SkillFile, b: SkillFile): number {
  return compareText(a.entry.name, b.entry.name) || compareFolders(a.found.folder, b.found.folder);
}

/** Applies the filters, and gives each name to one file. */
export function* settle(inventory: Inventory, audience: Audience): Task<Settled> {
  const files: SkillFile[] = [];
  const withheld: SkillFile[] = [];
  const nested: SkillFile[] = [];
  const problems = [...inventory.diagnostics];
  let winner: SkillFile | undefined;

  yield* forEach(yield* sorted(inventory.files, compareFiles), (file) => {
    const { entry } = file;
    if (file.found.folder.enclosingSkill !== undefined) nested.push(file);
    if (file.loads && entry.name !== winner?.entry.name) winner = file;
    // A hidden winner still takes its name: the copy that it shadows must not surface in its place.
    const rival = file.loads && winner !== file ? winner : undefined;
    const admitted = !withholds(audience, file) && (!rival || admits(audience, rival.entry));
    if (!admitted) withheld.push(file);
    // A broken file without a name may be one that the filters would have let through.
    if (admitted || (!file.loads && !file.named)) problems.push(...file.diagnostics);
    if (admitted && rival) problems.push(shadowed(entry, rival.entry));
    else if (admitted && file.loads) files.push(file);
  });

  const diagnostics = yield* sorted(problems, compareDiagnostics);
  const excluded = withheld.filter((file) => file.loads).length;
  return {
    inventory,
    files,
    withheld,
    nested,
    snapshot: { skills: files.map((file) => file.entry), diagnostics, excluded },
  };
}

export function findFile({ files }: Settled, name: string): SkillFile | undefined {
  const wanted = name.normalize();
  for (let low = 0, high = files.length; low < high; ) {
    const middle = (low + high) >> 1;
    const file = files[middle] as SkillFile;
    if (file.entry.name === wanted) return file;
    if (file.entry.name < wanted) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

function shadowed(loser: SkillEntry, winner: SkillEntry): Diagnostic {
  const message = `the name ${excerpt(loser.name)} is taken by ${winner.path}, so this skill is left out. Rename or remove one.`;
  return { severity: "warning", code: "shadowed", message, path: loser.path };
}
