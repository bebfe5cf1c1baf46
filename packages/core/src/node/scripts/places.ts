import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, sep } from "node:path";
import { isWithin } from "../../model/paths.ts";
import { fs } from "../fs.ts";

let scratch: string | undefined;

/** This process's private folder for copies of skills, which goes when the process exits. */
export function scratchFolder(): string {
  if (scratch === undefined)
    process.once("exit", () => rmSync(scratchFolder(), { recursive: true, force: true }));
  // A cleaner of temporary folders may have taken it.
  if (scratch === undefined || !fs.existsSync(scratch))
    scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "skillspool-scripts-")));
  return scratch;
}

export function homeFolder(): string {
  return realPlace(homedir());
}

/** A path without links, as far as it exists. */
export function realPlace(path: string): string {
  if (fs.existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPlace(dirname(path)), basename(path));
}

export function holds(folder: string, path: string): boolean {
  return isWithin(folder, path, sep);
}
