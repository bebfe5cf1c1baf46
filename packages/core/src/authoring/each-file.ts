import { readWhole } from "../discovery/read-record.ts";
import type { SkillRecord, WholeRecord } from "../discovery/record.ts";
import { onePerFile, type Scan } from "../discovery/scan.ts";
import { ignoreLasting } from "../discovery/tree.ts";
import { unreadable } from "../errors/diagnostic.ts";
import type { SkillError } from "../errors/errors.ts";
import { createNameFilter } from "../matching/name-filter.ts";
import { type Limits, type ResolvedLimits, resolveLimits } from "../model/limits.ts";
import { type Awaitable, Pace } from "../model/pace.ts";
import { failed } from "../parse/read-bytes.ts";
import type { Mount } from "../skills/mount.ts";
import { allNamesOf, plainMount } from "../skills/mount.ts";
import type { Skills } from "../skills/skills.ts";
import { FolderSource } from "../sources/folder/folder-source.ts";
import { sourceList } from "../sources/open-source.ts";
import type { Source } from "../sources/source.ts";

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

/** A source and one scan of it. */
export interface Scanned {
  mount: Mount;
  scan: Scan;
}

/** Scans each path, and drops the records that the filters leave out. */
export async function scanPaths(paths: Iterable<string | URL>, options: PathOptions): Promise<Scanned[]> {
  const limits = resolveLimits(options.limits);
  const filter = createNameFilter(options.include, options.ignore);
  const scanned: Scanned[] = [];
  for (const path of sourceList(paths)) {
    const source = new FolderSource(path, { limits, recursive: true, acceptsSkillFile: true });
    const mount = plainMount(source);
    const scan = await source.scan(new Pace());
    const records = scan.records.filter((record) => !filter(allNamesOf(mount, record)));
    scanned.push({ mount, scan: { ...scan, records } });
  }
  return scanned;
}

/**
 * Calls `visit` once for each real SKILL.md of the scans, shadowed and broken ones included, and does not retain their
 * text. Returns the scans with the records as they were read, and the number of files visited.
 */
export async function eachFile(
  scanned: Scanned[],
  { onProgress }: Pick<PathOptions, "onProgress">,
  visit: (record: WholeRecord, limits: ResolvedLimits) => Awaitable<void>,
): Promise<{ scanned: Scanned[]; files: number }> {
  const all = scanned.flatMap(({ mount, scan }) => scan.records.map((record) => ({ mount, record })));
  const distinct = onePerFile(all, ({ record }) => record);

  // Two sources may have different files at one path.
  const trees = scanned.map(({ scan }) => scan.records[0]?.file.folder.tree);
  const keyOf = ({ file }: SkillRecord): string => `${trees.indexOf(file.folder.tree)} ${file.real}`;
  const records = new Map<string, SkillRecord>();
  const pace = new Pace();
  for (const [index, { mount, record }] of distinct.entries()) {
    const read = await readEvenIfBroken(mount.source, record);
    if (read) {
      records.set(keyOf(record), { ...read, whole: undefined });
      await visit(read, mount.source.limits);
    }
    onProgress?.(index + 1, distinct.length);
    if (pace.isDue()) await pace.pause();
  }
  const visited = scanned.map(({ mount, scan }) => ({
    mount,
    scan: { ...scan, records: scan.records.flatMap((record) => records.get(keyOf(record)) ?? []) },
  }));
  return { scanned: visited, files: records.size };
}

/** Reads all of a SKILL.md. A download that is damaged or missing gives a record that does not load. */
export async function readEvenIfBroken(
  source: Source,
  record: SkillRecord,
): Promise<WholeRecord | undefined> {
  try {
    return await readWhole(await source.open(record), source.limits);
  } catch (error) {
    ignoreLasting(error);
    const whole = failed(unreadable(record.entry.path, error as SkillError));
    return { ...record, loads: false, diagnostics: whole.header.diagnostics, whole };
  }
}

/** Downloads the skills of sites. Each download may correct a record, which would restart a call that reads them all. */
export async function downloadAll(skills: Skills): Promise<void> {
  for (const { mount, entry, outcome } of await skills.withView((view) => view.claims())) {
    if (mount.source.kind === "remote" && outcome === "listed")
      await skills.read(entry.name).catch(ignoreLasting);
  }
}
