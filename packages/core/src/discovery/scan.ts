import { type Diagnostic, sameDiagnostics } from "../errors/diagnostic.ts";
import type { InvalidSourceError } from "../errors/errors.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import { compareFolders, type Folder, indirection, type SkillFile } from "./folder.ts";
import { compareRecords } from "./precedence.ts";
import { currentRecord, readWhole } from "./read-record.ts";
import type { SkillRecord, WholeRecord } from "./record.ts";
import { sorted } from "./sorted.ts";
import { all, run, type Task, wait } from "./task.ts";
import { type Walk, type WalkOptions, walk } from "./walk.ts";

/** Every SKILL.md in one source. It is the same object for as long as nothing changes. */
export interface Scan {
  /** Sorted by name, and within a name the winner first. One real file is there once. */
  readonly records: readonly SkillRecord[];
  /** About folders and links. Each record holds its own. */
  readonly diagnostics: readonly Diagnostic[];
  /** Why the root cannot be used, if it cannot. An optional source then has no skills, and any other fails. */
  readonly refusal?: InvalidSourceError;
}

/**
 * Walks a tree, and reads only the files that changed. Its `scan` is `previous` itself if nothing did.
 *
 * @param problems - What is already known to be wrong with the source.
 */
export function* scanTree(
  root: Folder,
  options: WalkOptions,
  previous: Scan | undefined,
  problems: Diagnostic[],
): Task<{ scan: Scan; walked: Walk }> {
  const walked = yield* walk(root, options);
  const { files, relisted } = walked;
  const diagnostics = problems.concat(walked.diagnostics);
  // The records are stored together, so that a late answer to a scan that has failed changes none.
  const read = yield* all(relisted, (file) => currentRecord(file, options.limits));
  for (const [index, file] of relisted.entries()) file.record = read[index];

  const now = withoutRepeats(files)
    .map(({ record }) => record)
    .filter((record) => record !== undefined);
  const { kept, added } = previous ? compareWith(previous, now) : { kept: [], added: now };
  const sameRecords = added.length === 0 && kept.length === previous?.records.length;
  if (sameRecords && !previous.refusal && sameDiagnostics(previous.diagnostics, diagnostics)) {
    return { scan: previous, walked };
  }
  // The kept records are in order already, which makes the sort cost little more than what was added.
  const records = yield* sorted(kept.concat(added), compareRecords);
  return { scan: { records, diagnostics }, walked };
}

function compareWith(previous: Scan, now: SkillRecord[]): { kept: SkillRecord[]; added: SkillRecord[] } {
  const added = new Set(now);
  const kept = previous.records.filter((record) => added.delete(record));
  return { kept, added: [...added] };
}

/** Runs a walk straight through, in a tree that need not wait, and reads each file whole. */
export function scanAtOnce(walking: Task<Pick<Walk, "files" | "diagnostics">>, limits: ResolvedLimits): Scan {
  const sync = <T>(task: Task<T>): T => {
    const result = run(task);
    if (!(result instanceof Promise)) return result;
    result.catch(() => undefined);
    throw new TypeError("this source answers with promises, so it cannot be read at once. Use Skills.");
  };
  const { files, diagnostics } = sync(walking);
  const read = sync(all(withoutRepeats(files), (file) => wait(readWhole(file, limits))));
  const records: WholeRecord[] = read.filter((record) => record !== undefined);
  return { records: records.sort(compareRecords), diagnostics };
}

/** Of the ways to one file, keeps the one in its real folder. A walk meets a file twice only if it is linked. */
export function withoutRepeats(files: SkillFile[]): SkillFile[] {
  if (!files.some(({ isLink }) => isLink)) return files;
  const byRealPath = new Map<string, SkillFile>();
  for (const file of files) {
    const other = byRealPath.get(file.real);
    const order = other
      ? indirection(file) - indirection(other) || compareFolders(file.folder, other.folder)
      : -1;
    if (order < 0) byRealPath.set(file.real, file);
  }
  return [...byRealPath.values()];
}
