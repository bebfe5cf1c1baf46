import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { fs } from "../fs.ts";
import { realPlace } from "../real-place.ts";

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
