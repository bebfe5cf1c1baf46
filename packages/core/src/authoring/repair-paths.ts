import type { WholeRecord } from "../discovery/record.ts";
import { errorAt } from "../errors/diagnostic.ts";
import { describeCause } from "../errors/errors.ts";
import { resolveLimits } from "../model/limits.ts";
import { sourceList } from "../sources/open-source.ts";
import { eachFile, type PathOptions, scanPaths } from "./each-file.ts";
import type { Finding } from "./finding.ts";
import { folderOptions, repair } from "./inspect.ts";
import { toFinding } from "./to-finding.ts";
import { foldersOf, reasonToLeave, replaceFile } from "./write-files.ts";

/** One file's repair. */
export interface Repair {
  path: string;
  before: string;
  after: string;
}

/** The result of {@link repairPaths}. */
export interface RepairReport {
  repairs: Repair[];
  /** The files that could have been repaired, but are unchanged: a warning for one left alone, an error for a failed write. */
  failures: Finding[];
}

/**
 * Fixes every `fixable` finding under the paths, in shadowed files too. Each file is replaced atomically, and keeps its
 * body, comments, key order, line ends, mode, owner, group and the symlinks to it. With `dryRun`, nothing is written.
 *
 * @example
 * ```ts
 * const { repairs } = await repairPaths(["./skills"], { dryRun: true });
 * for (const { path } of repairs) console.log(`would fix ${path}`);
 * ```
 */
export async function repairPaths(
  paths: Iterable<string | URL>,
  options: PathOptions & { dryRun?: boolean } = {},
): Promise<RepairReport> {
  const limits = resolveLimits(options.limits);
  const report: RepairReport = { repairs: [], failures: [] };
  const given = sourceList(paths);
  let folders: string[] | undefined;

  function repairFile({ file, entry: { path }, whole: parsed }: WholeRecord): void {
    const repaired = repair(parsed, { path, limits, ...folderOptions(file), strict: false });
    if (repaired === undefined) return;
    try {
      folders ??= foldersOf(given);
      const reason = reasonToLeave(file.real, folders);
      if (reason !== undefined) {
        const message = `this file is left alone: ${reason}. Make the repair by hand.`;
        report.failures.push(toFinding({ severity: "warning", code: "not-repaired", message, path }));
        return;
      }
      if (!options.dryRun) replaceFile(file.real, parsed.text, repaired);
      report.repairs.push({ path, before: parsed.text, after: repaired });
    } catch (cause) {
      const message = `the repair could not be written (${describeCause(cause, (cause as Error).message)}). Make it by hand.`;
      report.failures.push(toFinding(errorAt(path, "not-repaired", message)));
    }
  }

  await eachFile(await scanPaths(given, options), options, repairFile);
  return report;
}
