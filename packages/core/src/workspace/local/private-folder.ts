import { lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { SkillError } from "../../errors/errors.ts";
import { unwritable } from "../../node/copy-files.ts";
import { holds, realPlace } from "../../node/real-place.ts";

/** The folder in a workspace that holds its home folder, its `/tmp` and the copies of skills. */
export const PRIVATE_FOLDER = ".skillspool";
export const WRITABLE_FOLDERS: readonly string[] = ["tmp", "skills", "home"];

const FILES = {
  ".gitignore": "*\n",
  // Without this, a package.json in the workspace would decide how Node reads the scripts of skills.
  "package.json": "{}\n",
  python: '#!/bin/sh\nexec python3 "$@"\n',
};

/** Git refuses to commit without an author. A repository's own settings come before these. */
const GIT_CONFIG = "[user]\n\tname = Agent\n\temail = agent@localhost\n";

const SYSTEM_PLACES = [
  // All that lies in these is the system's. On macOS, /etc and /var are in /private.
  /^(?:\/usr(?:\/local)?|\/private)?\/(?:etc|s?bin|lib(?:x?32|64|exec)?)(?:\/|$)/,
  /^\/(?:usr(?:\/local)?\/(?:include|share)|boot|proc|sys|dev(?!\/shm\/))(?:\/|$)/,
  // Applications have folders of their own below these.
  /^\/(?:usr(?:\/local)?(?:\/src)?|opt|run|home)$/,
  /^(?:\/private)?\/var(?:\/(?:cache|lib|log|spool|tmp))?$/,
];

/** Refuses a folder in which a command could do harm. Both arguments are real paths. */
export function checkFolder(folder: string, sources: readonly string[]): void {
  const reasons = {
    "holds the home folder": holds(folder, realPlace(homedir())),
    "holds the folder for temporary files": holds(folder, realPlace(tmpdir())),
    "belongs to the system": SYSTEM_PLACES.some((pattern) => pattern.test(folder)),
    "overlaps a source of skills": sources.some((source) => holds(folder, source) || holds(source, folder)),
  };
  const [reason] = Object.entries(reasons).find(([, applies]) => applies) ?? [];
  if (reason) throw unsafeFolder(folder, reason);
}

/** Refuses a folder that holds the application's script, the Skillspool that it loaded, or one of `others`. */
export function checkNotApplication(folder: string, ...others: string[]): void {
  // With `node -e` there is no script, and a CommonJS bundle has no `import.meta.filename`.
  const hasScript = !process.execArgv.some((option) => /^(?:-e|-pe?|--eval|--print)(?:=|$)/.test(option));
  const places = [hasScript ? process.argv[1] : undefined, import.meta.filename, ...others];
  if (places.some((path) => path && isAbsolute(path) && holds(folder, realPlace(path))))
    throw unsafeFolder(folder, "holds the application");
}

/** Refuses a folder that has become a symlink, as a command in a workspace around it could make it. */
export function checkPlace(folder: string): void {
  if (realPlace(folder) === folder) return;
  const message = `the working folder ${folder} now leads elsewhere through a symlink, so nothing was run. Delete the symlink.`;
  throw new SkillError("unsafe-workdir", message, { path: folder });
}

function unsafeFolder(folder: string, reason: string): SkillError {
  const message = `the working folder ${folder} ${reason}, which a command must not change. Give it a folder of its own.`;
  return new SkillError("unsafe-workdir", message, { path: folder });
}

/** Makes a workspace's folder and its private folder if need be. It throws if a symlink has taken the place of a part. */
export function preparePrivateFolder(folder: string): string {
  const own = join(folder, PRIVATE_FOLDER);
  try {
    if (!isFolder(own) || !WRITABLE_FOLDERS.every((name) => isFolder(join(own, name)))) create(own);
    return own;
  } catch (cause) {
    throw cause instanceof SkillError ? cause : unwritable(folder, cause);
  }
}

/** Other processes may be making the same folder. The home folder comes last and whole, since commands start once it is there. */
function create(own: string): void {
  mkdirSync(own, { recursive: true });
  for (const name of ["tmp", "skills", "bin"])
    if (!isFolder(join(own, name))) mkdirSync(join(own, name), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) {
    if (name === "python") replaceFile(join(own, "bin", name), text, 0o755);
    else replaceFile(join(own, name), text);
  }
  const home = mkdtempSync(join(own, "home-"));
  try {
    writeFileSync(join(home, ".gitconfig"), GIT_CONFIG);
    // Skills hard-code these two places of installation.
    for (const client of process.platform === "win32" ? [] : [".claude", ".agents"]) {
      mkdirSync(join(home, client));
      symlinkSync("../../skills", join(home, client, "skills"));
    }
    if (!isFolder(join(own, "home"))) renameSync(home, join(own, "home"));
  } catch (error) {
    if (!isFolder(join(own, "home"))) throw error;
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** Writes a file atomically, and never through a symlink that is in its place. */
export function replaceFile(path: string, text: string, mode = 0o644): void {
  const temporary = `${path}.${crypto.randomUUID()}`;
  writeFileSync(temporary, text, { flag: "wx", mode });
  renameSync(temporary, path);
}

/** Whether a real folder is at a path. It throws if anything else is, which a sandbox would mount or write through. */
function isFolder(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) return stats !== undefined;
  throw new SkillError("unsafe-workdir", `${path} is not a folder, so nothing was run. Delete it.`, { path });
}
