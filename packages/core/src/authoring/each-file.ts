import { readWhole } from "../discovery/read-record.ts";
import type { SkillRecord, WholeRecord } from "../discovery/record.ts";
import { onePerFile, type Scan } from "../discovery/scan.ts";
import { createNameFilter } from "../matching/name-filter.ts";
import { type Limits, resolveLimits } from "../model/limits.ts";
import { type Awaitable, Pace } from "../model/pace.ts";
import type { Mount } from "../skills/mount.ts";
import { allNamesOf, plainMount } from "../skills/mount.ts";
import { FolderSource } from "../sources/folder/folder-source.ts";
import { sourceList } from "../sources/open-source.ts";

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
 * Calls `visit` once for each real SKILL.md under the paths, shadowed and broken ones included, and does not retain
 * their text. Returns a scan for each path, and the number of files visited.
 */
export async function eachFile(
  paths: Iterable<string | URL>,
  options: PathOptions,
  visit: (record: WholeRecord) => Awaitable<void>,
): Promise<{ scanned: { mount: Mount; scan: Scan }[]; files: number }> {
  const limits = resolveLimits(options.limits);
  const filter = createNameFilter(options.include, options.ignore);
  const scanned = [];
  for (const path of sourceList(paths)) {
    const source = new FolderSource(path, { limits, recursive: true, acceptsSkillFile: true });
    scanned.push({ mount: plainMount(source), scan: await source.scan(new Pace()) });
  }
  const wanted = scanned.flatMap(({ mount, scan }) =>
    scan.records.filter((record) => !filter(allNamesOf(mount, record))),
  );
  const distinct = onePerFile(wanted, (record) => record);

  const records = new Map<string, SkillRecord>();
  const pace = new Pace();
  for (const [index, { file }] of distinct.entries()) {
    const record = await readWhole(file, limits);
    if (record) {
      records.set(file.real, { ...record, whole: undefined });
      await visit(record);
    }
    options.onProgress?.(index + 1, distinct.length);
    if (pace.isDue()) await pace.pause();
  }
  const visited = scanned.map(({ mount, scan }) => ({
    mount,
    scan: { ...scan, records: scan.records.flatMap(({ file }) => records.get(file.real) ?? []) },
  }));
  return { scanned: visited, files: records.size };
}
