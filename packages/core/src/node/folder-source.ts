import { basename, dirname, resolve, win32 } from "node:path";
import { fileURLToPath } from "node:url";
import { childRealPath, type Folder, type SkillFile } from "../discovery/folder.ts";
import { missingRoot, RootError, rootFolder, unreadableRoot } from "../discovery/root.ts";
import { isSkillFileName } from "../discovery/skipped-folders.ts";
import { type Task, wait } from "../discovery/task.ts";
import { isLocal, type Link, type Target } from "../discovery/tree.ts";
import { type Walk, type WalkOptions, walk } from "../discovery/walk.ts";
import type { Provider } from "../sources/provider.ts";
import { TreeProvider } from "../sources/tree-provider.ts";
import { disk } from "./disk.ts";
import { FolderWatch } from "./watch.ts";

/** The provider for a folder on disk. */
export function folderProvider(given: string | URL, options: WalkOptions): Provider {
  const location = toAbsolute(given);
  const link = (): Link => ({ tree: disk, path: location, version: disk.versionAt(location) });
  const open = (via: Link | undefined) => wait({ folder: openFolder(location, via), diagnostics: [] });
  const provider = new TreeProvider({ location, link, open }, options);
  return Object.assign(provider, { watch: () => new FolderWatch(provider) });
}

/** Finds the SKILL.md files at a path, which may be one itself. */
export function* walkPath(
  given: string | URL,
  options: WalkOptions,
): Task<Pick<Walk, "files" | "diagnostics">> {
  const path = toAbsolute(given);
  const { real, kind } = resolveRoot(path);
  if (kind === "folder") return yield* walk(rootFolder(disk, path, real), options);
  const name = basename(path);
  if (kind !== "file" || !isSkillFileName(name)) {
    const message = `not a directory: ${path}. Give a SKILL.md, or a folder that holds skills.`;
    throw new RootError("not-a-skill-file", message, { path });
  }
  const folder = openFolder(dirname(path), undefined);
  const file: SkillFile = {
    folder,
    name,
    real,
    isLink: real !== childRealPath(folder, name),
    record: undefined,
  };
  return { files: [file], diagnostics: [] };
}

/** A path or a `file:` URL as an absolute path. No shell stands between an MCP host and `~/`, so that is expanded. */
export function toAbsolute(given: string | URL): string {
  if (given === "")
    throw new TypeError('a source must not be an empty path. Use "." for the current directory.');
  if (typeof given !== "string" || given.startsWith("file://")) return resolve(fileURLToPath(given));
  return resolve(given.replace(/^~(?=$|[/\\])/, () => process.getBuiltinModule("node:os").homedir()));
}

/** The folder that match paths are relative to. A Windows path is kept on any system, as matching opens no file. */
export function projectRoot(cwd: string): string {
  return win32.isAbsolute(cwd) && !cwd.startsWith("/") ? cwd : resolve(cwd);
}

function openFolder(path: string, via: Link | undefined): Folder {
  const { real, kind } = resolveRoot(path);
  if (kind === "folder") return rootFolder(disk, path, real, via);
  const message = `not a directory: ${path}. Give the folder that holds the skills.`;
  throw new RootError("not-a-directory", message, { path });
}

function resolveRoot(path: string): Target {
  try {
    const target = disk.resolve(path);
    if (target) return target;
  } catch (error) {
    throw isLocal(error) ? unreadableRoot(path, error) : error;
  }
  throw missingRoot(path);
}
