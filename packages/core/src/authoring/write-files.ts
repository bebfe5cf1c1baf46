import {
  closeSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isSkillFileName } from "../discovery/skipped-folders.ts";
import { toAbsolute } from "../node/fs.ts";
import { holds } from "../node/real-place.ts";

/** Writes a SKILL.md in a folder, which is made if need be. It gives false if the folder holds one already. */
export function writeNewSkill(folder: string, text: string): boolean {
  if (existsSync(folder) && readdirSync(folder).some(isSkillFileName)) return false;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "SKILL.md"), text, { flag: "wx" });
  return true;
}

/** The real folders that paths give leave to write in. For a SKILL.md, that is the one that holds it or its link. */
export function foldersOf(paths: readonly (string | URL)[]): string[] {
  return paths
    .map(toAbsolute)
    .map((path) => realpathSync.native(statSync(path).isDirectory() ? path : dirname(path)));
}

/** Why a file is not to be replaced, if there is a reason. */
export function reasonToLeave(real: string, folders: readonly string[]): string | undefined {
  const { mode, uid, gid, nlink } = statSync(real);
  if (!folders.some((folder) => holds(folder, real)))
    return `it is a link to ${real}, outside the paths that were given`;
  if ((mode & 0o200) === 0) return "it is read-only";
  if (nlink > 1) return "replacing it would part it from its hard links";
  const user = process.getuid?.() ?? 0;
  const keepsOwners =
    user === 0 || (uid === user && [process.getgid?.(), ...(process.getgroups?.() ?? [])].includes(gid));
  return keepsOwners ? undefined : "replacing it would change its owner or group";
}

/** Replaces a file's text atomically, unless another run has just done the same. What it throws says why it did not. */
export function replaceFile(real: string, before: string, after: string): void {
  const { mode, uid, gid } = statSync(real);
  const mark = readFileSync(real, "utf8").startsWith("\ufeff") ? "\ufeff" : "";
  const temporary = temporaryIn(dirname(real));
  const handle = openSync(temporary, "wx", 0o600);
  try {
    try {
      writeFileSync(handle, mark + after);
      const made = fstatSync(handle);
      if (made.uid !== uid || made.gid !== gid) fchownSync(handle, uid, gid);
      fchmodSync(handle, mode);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    const now = readFileSync(real, "utf8");
    if (now === mark + before) renameSync(temporary, real);
    else if (now !== mark + after) throw new Error("the file was edited meanwhile");
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** It is hidden, so that what a killed run leaves behind is neither a skill nor an asset. */
export function temporaryIn(folder: string): string {
  return join(folder, `.skillspool-${crypto.randomUUID()}.tmp`);
}

export function isTemporary(name: string): boolean {
  return /^\.skillspool-[\da-f-]{36}\.tmp$/.test(name);
}
