import {
  closeSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isSkillFileName } from "../discovery/skipped-folders.ts";

/** Writes a SKILL.md in a folder, which is made if need be. It gives false if the folder holds one already. */
export function writeNewSkill(folder: string, text: string): boolean {
  if (existsSync(folder) && readdirSync(folder).some(isSkillFileName)) return false;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "SKILL.md"), text, { flag: "wx" });
  return true;
}

/** Replaces a file's text atomically. What it throws says why it did not. */
export function replaceFile(real: string, before: string, after: string): void {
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
