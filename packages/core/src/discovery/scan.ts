import { type Diagnostic, sameDiagnostics } from "../errors/diagnostic.ts";
import type { InvalidSourceError } from "../errors/errors.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import { BATCH_SIZE, mapBatch } from "../model/pace.ts";
import { compareFolders, type Folder, indirection, type SkillFile } from "./folder.ts";
import { compareRecords } from "./precedence.ts";
import { HeadReader, readWhole } from "./read-record.ts";
import type { SkillRecord, WholeRecord } from "./record.ts";
import { sorted } from "./sorted.ts";
import { andThen, forEach, runSync, type Task, wait } from "./task.ts";
import type { Link } from "./tree.ts";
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
): Task<{ scan: Scan; links: Link[]; folders: number }> {
  const { files, relisted, links, folders, ...walked } = yield* walk(root, options);
  const diagnostics = problems.concat(walked.diagnostics);
  yield* readRecords(relisted, options.limits);

  const now = withoutRepeats(files)
    .map(({ record }) => record)
    .filter((record) => record !== undefined);
  const { kept, added } = previous ? compareWith(previous, now) : { kept: [], added: now };
  const sameRecords = added.length === 0 && kept.length === previous?.records.length;
  if (sameRecords && !previous.refusal && sameDiagnostics(previous.diagnostics, diagnostics)) {
    return { scan: previous, links, folders };
  }
  // The kept records are in order already, which makes the sort cost little more than what was added.
  const records = yield* sorted(kept.concat(added), compareRecords);
  return { scan: { records, diagnostics }, links, folders };
}

/** Brings each file's record up to date. A batch is stored only once it is whole, so no late answer changes one. */
function* readRecords(files: SkillFile[], limits: ResolvedLimits): Task<void> {
  const reader = new HeadReader(limits);
  for (let start = 0; start < files.length; start += BATCH_SIZE) {
    const batch = files.slice(start, start + BATCH_SIZE);
    const records = yield* wait(mapBatch(batch, (file) => reader.refresh(file)));
    for (let index = 0; index < batch.length; index++) (batch[index] as SkillFile).record = records[index];
    yield;
  }
}

function compareWith(previous: Scan, now: SkillRecord[]): { kept: SkillRecord[]; added: SkillRecord[] } {
  const added = new Set(now);
  const kept = previous.records.filter((record) => added.delete(record));
  return { kept, added: [...added] };
}

/** Runs a walk straight through, in a tree that need not wait, and reads each file whole. */
export function scanAtOnce(walking: Task<Pick<Walk, "files" | "diagnostics">>, limits: ResolvedLimits): Scan {
  const { files, diagnostics } = runSync(walking);
  const records: WholeRecord[] = [];
  const add = (record: WholeRecord | undefined): void => void (record && records.push(record));
  runSync(forEach(withoutRepeats(files), (file) => andThen(readWhole(file, limits), add)));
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
