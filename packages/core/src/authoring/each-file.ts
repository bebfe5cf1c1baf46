import { indirection, type SkillFile } from "../discovery/folder.ts";
import { compareRecords } from "../discovery/precedence.ts";
import { readWhole } from "../discovery/read-record.ts";
import type { SkillRecord, WholeRecord } from "../discovery/record.ts";
import { type Scan, withoutRepeats } from "../discovery/scan.ts";
import { run } from "../discovery/task.ts";
import { checkSourceList, namesOf } from "../library/mounts.ts";
import { createNameFilter } from "../matching/name-filter.ts";
import { type Limits, resolveLimits } from "../model/limits.ts";
import { type Awaitable, Pace } from "../model/pace.ts";
import { walkPath } from "../node/folder-source.ts";

/** How to check files and folders. */
export interface PathOptions {
  /** Makes every breach of the Agent Skills specification an error, extra keys included. */
  strict?: boolean;
  /** Globs over skill names, as for `Skills`. */
  include?: string[];
  /** Globs over skill names, as for `Skills`. */
  ignore?: string[];
  limits?: Limits;
  /** Called after each file. */
  onProgress?: (done: number, total: number) => void;
}

/**
 * Reads each real file under the paths once, shadowed and broken ones too, without keeping its text. It gives a scan
 * for each path, and how many files were visited.
 */
export async function eachFile(
  paths: Iterable<string | URL>,
  options: PathOptions,
  visit: (record: WholeRecord) => Awaitable<void>,
): Promise<{ scans: Scan[]; files: number }> {
  const limits = resolveLimits(options.limits);
  const filter = createNameFilter(options.include, options.ignore);
  const walks = [];
  for (const path of checkSourceList(paths))
    walks.push(await run(walkPath(path, { limits, recursive: true }), new Pace()));
  const distinct = new Map<string, SkillFile>();
  for (const file of walks.flatMap(({ files }) => files)) {
    const other = distinct.get(file.real);
    if (!other || indirection(file) < indirection(other)) distinct.set(file.real, file);
  }

  const records = new Map<string, SkillRecord>();
  const pace = new Pace();
  let done = 0;
  for (const file of distinct.values()) {
    const record = await readWhole(file, limits);
    if (record && filter(namesOf(record)) === undefined) {
      records.set(file.real, { ...record, whole: undefined });
      await visit(record);
    }
    options.onProgress?.(++done, distinct.size);
    if (pace.isDue()) await pace.pause();
  }
  const scans = walks.map(({ files, diagnostics }) => ({
    records: withoutRepeats(files)
      .flatMap(({ real }) => records.get(real) ?? [])
      .sort(compareRecords),
    diagnostics,
  }));
  return { scans, files: records.size };
}
