import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { realPathOf } from "../discovery/folder.ts";
import type { WholeFile } from "../discovery/read-whole.ts";
import { errorAt } from "../errors/diagnostic.ts";
import { describeCause } from "../errors/errors.ts";
import { resolveLimits } from "../limits.ts";
import { run } from "../tasks/task.ts";
import { eachFile, type PathOptions } from "./each-file.ts";
import type { Finding } from "./finding.ts";
import { folderOptions, repair } from "./inspect.ts";
import { toFinding } from "./to-finding.ts";

/** One file's repair. */
export interface Repair {
  path: string;
  before: string;
  after: string;
}

/** The result of {@link repairPaths}. */
export interface RepairReport {
  repairs: Repair[];
  /** The files that could have been repaired, but could not be written. They are unchanged. */
  failures: Finding[];
}

/**
 * Mends every finding that is `fixable` under the paths, in shadowed files too. Each file is replaced atomically,
 * and keeps its body, comments, key order, line ends, mode and the links that lead to it. With `dryRun`, nothing is written.
 */
export async function repairPaths(
  paths: Iterable<string | URL>,
  options: PathOptions & { dryRun?: boolean } = {},
): Promise<RepairReport> {
  const limits = resolveLimits(options.limits);
  const report: RepairReport = { repairs: [], failures: [] };

  function mend({ found, entry: { path }, parsed }: WholeFile): void {
    const repaired = repair(parsed, { path, limits, ...folderOptions(found), strict: false });
    if (repaired === undefined) return;
    try {
      if (!options.dryRun) replaceFile(realPathOf(found), parsed.text, repaired);
      report.repairs.push({ path, before: parsed.text, after: repaired });
    } catch (cause) {
      const message = `the repair could not be written (${describeCause(cause)}). Make it by hand.`;
      report.failures.push(toFinding(errorAt(path, "not-repaired", message)));
    }
  }

  await run(eachFile(paths, options, mend));
  return report;
}

function replaceFile(real: string, before: string, after: string): void {
  const { mode, uid, gid, nlink } = statSync(real);
  if (nlink > 1) throw new Error("replacing the file would part it from its hard links");
  const original = readFileSync(real, "utf8");
  const mark = original.startsWith("\ufeff") ? "\ufeff" : "";
  // Hidden, so that what a killed run leaves behind is neither a skill nor an asset.
  const temporary = join(dirname(real), `.skillspool-${process.pid}.tmp`);
  const handle = openSync(temporary, "wx", 0o600);
  try {
    try {
      writeFileSync(handle, mark + after);
      if (process.getuid?.() === 0) fchownSync(handle, uid, gid);
      fchmodSync(handle, mode);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    if (readFileSync(real, "utf8") !== mark + before) throw new Error("the file was edited meanwhile");
    renameSync(temporary, real);
  } finally {
    rmSync(temporary, { force: true });
  }
}
