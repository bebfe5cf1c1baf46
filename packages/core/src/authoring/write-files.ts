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

/** Writes a SKILL.md, creating its folder if needed. Returns false if the folder already has one. */
export function writeNewSkill(folder: string, text: string): boolean {
  if (existsSync(folder) && readdirSync(folder).some(isSkillFileName)) return false;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "SKILL.md"), text, { flag: "wx" });
  return true;
}

/**
 * Returns the real folders that a repair may write in. For a path to a SKILL.md or a symlink to one, that is its
 * parent.
 */
export function foldersOf(paths: readonly (string | URL)[]): string[] {
  return paths
    .map(toAbsolute)
    .map((path) => realpathSync.native(statSync(path).isDirectory() ? path : dirname(path)));
}

/** Returns why a file must not be replaced, or `undefined` if it may be. */
export function reasonToLeave(real: string, folders: readonly string[]): string | undefined {
  const { mode, uid, gid, nlink } = statSync(real);
  if (!folders.some((folder) => holds(folder, real)))
    return `it is a symlink to ${real}, outside the paths that were given`;
  if ((mode & 0o200) === 0) return "it is read-only";
  if (nlink > 1) return "replacing it would part it from its hard links";
  const user = process.getuid?.() ?? 0;
  const keepsOwners =
    user === 0 || (uid === user && [process.getgid?.(), ...(process.getgroups?.() ?? [])].includes(gid));
  return keepsOwners ? undefined : "replacing it would change its owner or group";
}

/**
 * Replaces a file's text atomically. Does nothing if the file already has the new text, and throws if it was edited.
 */
export function replaceFile(real: string, before: string, after: string): void {
  const { mode, uid, gid } = statSync(real);
  const bom = readFileSync(real, "utf8").startsWith("\ufeff") ? "\ufeff" : "";
  const temporary = temporaryIn(dirname(real));
  const handle = openSync(temporary, "wx", 0o600);
  try {
    try {
      writeFileSync(handle, bom + after);
      const made = fstatSync(handle);
      if (made.uid !== uid || made.gid !== gid) fchownSync(handle, uid, gid);
      fchmodSync(handle, mode);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    const now = readFileSync(real, "utf8");
    if (now === bom + before) renameSync(temporary, real);
    else if (now !== bom + after) throw new Error("the file was edited meanwhile");
  } finally {
    rmSync(temporary, { force: true });
  }
}

/**
 * Returns a path for a temporary file. It is a dotfile, so one that a killed run leaves is neither a skill nor an
 * asset.
 */
export function temporaryIn(folder: string): string {
  return join(folder, `.skillspool-${crypto.randomUUID()}.tmp`);
}

export function isTemporary(name: string): boolean {
  return /^\.skillspool-[\da-f-]{36}\.tmp$/.test(name);
}
