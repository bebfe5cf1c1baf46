import { childRealPath, type Folder, skillFileIn } from "../discovery/folder.ts";
import { missingRoot, RootError, rootFolder, unreadableRoot } from "../discovery/root.ts";
import { SIDE_FILES } from "../discovery/side-facts.ts";
import type { SideFile } from "../discovery/side-files.ts";
import { isSkillFileName } from "../discovery/skipped-folders.ts";
import { type Task, wait } from "../discovery/task.ts";
import { isLocal, type Link, type Target } from "../discovery/tree.ts";
import { type Walk, type WalkOptions, walk } from "../discovery/walk.ts";
import type { FileContent } from "../model/skill-source.ts";
import { decode } from "../model/utf8.ts";
import { isLinkAsText, LINK_AS_TEXT } from "../parse/link-as-text.ts";
import type { Provider } from "../sources/provider.ts";
import { type Root, TreeProvider } from "../sources/tree-provider.ts";
import { disk } from "./disk.ts";
import { nodePath } from "./fs.ts";
import { FolderWatch } from "./watch.ts";

const { basename, dirname, join, resolve, win32 } = nodePath;

/** The provider for a folder on disk. */
export function folderProvider(given: string | URL, options: WalkOptions): Provider {
  const location = toAbsolute(given);
  const link = (): Link => ({ tree: disk, path: location, version: disk.versionAt(location) });
  const open: Root["open"] = (via) => {
    const folder = openFolder(location, via, options.links);
    return wait({ folder, diagnostics: [], manifestsAbove: manifestsAbove(folder.real) });
  };
  const provider = new TreeProvider({ location, link, open }, options);
  return Object.assign(provider, { isFolder: true, watch: () => new FolderWatch(provider) });
}

/** Finds the SKILL.md files at a path, which may be one itself. */
export function* walkPath(
  given: string | URL,
  options: WalkOptions,
): Task<Pick<Walk, "files" | "diagnostics">> {
  const path = toAbsolute(given);
  const { real, kind } = resolveRoot(path);
  if (kind === "folder")
    return yield* walk(rootFolder(disk, path, real), { ...options, manifestsAbove: manifestsAbove(real) });
  const name = basename(path);
  if (kind !== "file" || !isSkillFileName(name)) {
    const message = `not a directory: ${path}. Give a SKILL.md, or a folder that holds skills.`;
    throw new RootError("not-a-skill-file", message, { path });
  }
  const folder = openFolder(dirname(path), undefined);
  // The walk finds what the files beside it say, and goes no further.
  const walked = yield* walk(folder, {
    ...options,
    recursive: false,
    manifestsAbove: manifestsAbove(folder.real),
  });
  const found = walked.files.find((file) => file.folder === folder && file.name === name);
  return {
    files: [found ?? skillFileIn(folder, name, real, real !== childRealPath(folder, name))],
    diagnostics: [],
  };
}

/** A path or a `file:` URL as an absolute path. No shell stands between an MCP host and `~/`, so that is expanded. */
export function toAbsolute(given: string | URL): string {
  if (given === "")
    throw new TypeError('a source must not be an empty path. Use "." for the current directory.');
  if (/^https?:\/\//i.test(String(given)))
    throw new TypeError(
      "a web address is no folder. A Skills reads a site through remote(), from @skillspool/core/remote.",
    );
  if (typeof given !== "string" || given.startsWith("file://"))
    return resolve(process.getBuiltinModule("node:url").fileURLToPath(given));
  return resolve(given.replace(/^~(?=$|[/\\])/, () => process.getBuiltinModule("node:os").homedir()));
}

/** The folder that match paths are relative to. A Windows path is kept on any system, as matching opens no file. */
export function projectRoot(cwd: string): string {
  return win32.isAbsolute(cwd) && !cwd.startsWith("/") ? cwd : resolve(cwd);
}

function openFolder(path: string, via: Link | undefined, links?: WalkOptions["links"]): Folder {
  const { real, kind } = resolveRoot(path);
  if (kind === "folder") return rootFolder(disk, path, real, via, links === "inside" ? real : undefined);
  const cure =
    kind === "file" && isLinkAsText(readStart(real))
      ? LINK_AS_TEXT.message.replace("this", "This")
      : "Give the folder that holds the skills.";
  const message = `not a directory: ${path}. ${cure}`;
  throw new RootError("not-a-directory", message, { path });
}

/** A source is often a plugin's `skills` folder, or one or two below that. */
function manifestsAbove(real: string): SideFile[] {
  const folders = new Set(["../../..", "../..", ".."].map((up) => join(real, up)));
  folders.delete(real);
  return [...folders].map((folder) => {
    const path = join(folder, ".claude-plugin", "plugin.json");
    return { kind: SIDE_FILES.manifest, path, isUnwatched: true, facts: {} };
  });
}

function readStart(path: string): string {
  try {
    return decode((disk.read(path, 1024 * 1024) as FileContent | undefined)?.bytes ?? new Uint8Array());
  } catch (error) {
    if (isLocal(error)) return "";
    throw error;
  }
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
