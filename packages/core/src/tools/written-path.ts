import { closeNames } from "../errors/close-names.ts";
import { excerpt, PathTraversalError, SkillNotFoundError } from "../errors/errors.ts";
import { lastName, normalNames } from "../model/paths.ts";
import { portableName } from "../model/portable-name.ts";
import { FOLDER_PLACEHOLDER, PLUGIN_PLACEHOLDER, type SkillEntry } from "../model/skill.ts";
import { decodePercents } from "../model/utf8.ts";
import { checkPathLength } from "../sandbox/asset-rules.ts";
import { listAssets } from "../skills/assets.ts";
import type { View } from "../skills/view.ts";

const LEADING_PLACEHOLDER = new RegExp(`^(?:${FOLDER_PLACEHOLDER.source})(?:/+|$)`);
const LEADING_PLUGIN = new RegExp(`^(?:${PLUGIN_PLACEHOLDER.source})(?:/+|$)`);
const IN_QUOTES = /^[`"'<](.*)[`"'>]$/;
const FILE_SCHEME = /^file:\/\/(?:\/(?=[a-z]:))?/i;
const ANCHOR = /[#?].*/s;
const ABSOLUTE = /^(?:\/|[a-z][a-z\d+.-]*:\/)/i;

export const NO_FILES = "The skill has no files besides its instructions.";

/** What a path resolves to: a file, or a folder with the assets below it. */
export type PathTarget<File> = { file: File } | { folder: string; assets: string[] };

/** What a written path may mean in one skill. */
export interface PathReading {
  /** The path without quotes or `file://`, and with forward slashes. */
  bare: string;
  /** The paths inside the skill that it may mean, the most literal first. */
  paths: string[];
  /** Whether it starts with a name for the skill's folder, so that it can mean no other place. */
  namesFolder: boolean;
}

export type PathReader = (written: string) => PathReading;

/**
 * Resolves a path as a model or a skill wrote it, such as `{baseDir}/Forms.md#top`, to an asset or a folder. Every
 * candidate path goes through `open`, so the sandbox checks it like any other path.
 *
 * @param folder - The skill's folder as it was shown to the model.
 * @param open - Rejects with `SkillNotFoundError` for a path that has no file.
 */
export async function resolveWrittenPath<File>(
  view: View,
  { name, folder, written }: { name: string; folder: string; written: string },
  open: (path: string) => Promise<File>,
): Promise<PathTarget<File>> {
  const { entry, record } = view.get(name);
  checkPathLength(written);
  const { paths } = pathReader(view, name, folder)(written);
  // Skip "" and "./": they name the skill's folder, which is listed below.
  for (const path of paths.filter((each) => !/^(?:\.\/*)?$/.test(each))) {
    try {
      return { file: await open(path) };
    } catch (error) {
      if (error instanceof PathTraversalError) throw otherSkillError(view, entry, path) ?? error;
      if (!(error instanceof SkillNotFoundError && error.code === "asset-not-found")) throw error;
    }
  }

  const assets = await listAssets(view, name);
  const found = findListed(paths, [record.file.name, ...assets]);
  if (!found) throw notFound(written, paths[0] ?? "", assets);
  if ("file" in found) return { file: await open(found.file) };
  return { folder: found.folder, assets: assets.filter((path) => path.startsWith(found.folder)) };
}

/** Returns the file or folder that the first fitting path names among a skill's files, in any letter case. */
export function findListed(
  paths: string[],
  files: string[],
): { file: string } | { folder: string } | undefined {
  const fold = (path: string): string => normalNames(path).join("/").normalize().toLowerCase();
  for (const path of paths) {
    const wanted = fold(path);
    if (wanted === "") return { folder: "" };
    if (files.includes(path)) return { file: path };
    const [only, another] = files.filter((file) => fold(file) === wanted);
    if (only !== undefined && another === undefined) return { file: only };
    const below = files.find((file) => fold(file).startsWith(`${wanted}/`));
    if (below !== undefined) return { folder: `${below.split("/", wanted.split("/").length).join("/")}/` };
  }
  return undefined;
}

/**
 * Returns a function that reads the paths that are written for one skill. It opens no file.
 *
 * @param shown - The skill's folder as it was shown to the model.
 */
export function pathReader(view: View, name: string, shown: string): PathReader {
  const { entry, record } = view.get(name);
  const folders = [shown, entry.rootPath, record.file.folder.real, ...urisOf(view, entry)].filter(Boolean);
  const folderName = lastName(entry.rootPath);
  // A packed skill has lost its manifest, so a skill may be its plugin's root unless it is known to lie below that.
  const isBelowPlugin =
    record.plugin !== undefined && !entry.isPluginRoot && /[/\\]skills[/\\]/.test(entry.rootPath);

  return (written) => {
    const bare = withSlashes(written.trim().replace(IN_QUOTES, "$1")).replace(FILE_SCHEME, "");
    const spellings = [bare, bare.replace(ANCHOR, "")].flatMap((path) => [path, decodePercents(path)]);
    const stripped = spellings.map((path) => withoutFolderPrefix(path, folders));
    const relative = stripped.filter((path) => !ABSOLUTE.test(path));
    // Every spelling is absolute. Return the path as it is, and the sandbox will refuse it.
    if (relative.length === 0) return { bare, paths: [bare], namesFolder: false };
    const paths = relative.flatMap((path) => {
      const below = withoutInstallPrefix(path, folderName);
      if (below === undefined) return [isBelowPlugin ? path : path.replace(LEADING_PLUGIN, "")];
      return /^[.~$]/.test(path) ? [below] : [path, below];
    });
    const namesFolder =
      stripped.some((path) => !spellings.includes(path)) || (/^[~$]/.test(bare) && paths[0] !== bare);
    return { bare, paths: [...new Set(paths)], namesFolder };
  };
}

/** Returns the MCP URIs of a skill's folder. The portable name is left out if it is another skill's real name. */
function urisOf(view: View, entry: SkillEntry): string[] {
  const portable = portableName(entry);
  const isTaken = (view.find(portable)?.entry ?? entry).name !== entry.name;
  const names = portable === "" || isTaken ? [entry.name] : [entry.name, portable];
  return names.map((name) => `skill://${name}`);
}

/** Strips the skill's folder from a path: `/skills/pdf/forms.md` and `{baseDir}/forms.md` become `forms.md`. */
function withoutFolderPrefix(path: string, folders: string[]): string {
  const prefix = folders
    .map((folder) => withSlashes(folder).replace(/\/?$/, "/"))
    .find((each) => `${path}/`.startsWith(each));
  return prefix === undefined
    ? path.replace(LEADING_PLACEHOLDER, "")
    : path.slice(prefix.length).replace(/^\/+/, "");
}

/**
 * Strips the place where the author assumed the skill is installed: `~/.claude/skills/pdf/forms.md`, `../pdf/forms.md`
 * and `pdf/forms.md` become `forms.md`. Returns `undefined` if the path has no such prefix.
 */
function withoutInstallPrefix(path: string, folderName: string): string | undefined {
  const names = path.split("/");
  const at = names.findIndex((name, index) => {
    const before = names.slice(0, index).join("/");
    return name === folderName && (["", ".", ".."].includes(before) || names[index - 1] === "skills");
  });
  const isBareName = at === names.length - 1 && names[at - 1] !== "skills";
  return at === -1 || isBareName ? undefined : names.slice(at + 1).join("/");
}

function withSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}

/**
 * If a path such as `../other/SKILL.md` points into another visible skill, returns an error that says how to read it.
 */
function otherSkillError(view: View, from: SkillEntry, path: string): PathTraversalError | undefined {
  const normal = (text: string): string => `${normalNames(withSlashes(text)).join("/")}/`;
  const target = normal(path.startsWith("..") ? `${from.rootPath}/${path}` : path);
  const [owner] = view.skills
    .filter((skill) => skill !== from && target.startsWith(normal(skill.rootPath)))
    .sort((a, b) => b.rootPath.length - a.rootPath.length);
  if (!owner || !/^(?:\.\.|\/|[a-z]:)/i.test(path)) return undefined;
  const rest = target.slice(normal(owner.rootPath).length, -1);
  const call = /^(?:skill\.md(?:#.*)?)?$/i.test(rest)
    ? "load_skill with that name"
    : `read_skill_asset with that name and the path ${excerpt(rest)}`;
  return new PathTraversalError(path, `It belongs to the skill ${owner.name}. Call ${call}.`);
}

function notFound(written: string, path: string, assets: string[]): SkillNotFoundError {
  const wanted = lastName(path).toLowerCase();
  const sameName = assets.filter((asset) => lastName(asset).toLowerCase() === wanted);
  const close = (sameName.length > 0 ? sameName.slice(0, 3) : closeNames(path, assets)).map(excerpt);
  const general = assets.length === 0 ? NO_FILES : 'Give the path "." to see the skill\'s files.';
  const fix = close.length > 0 ? `Did you mean ${close.join(" or ")}?` : general;
  return new SkillNotFoundError("asset-not-found", `asset not found: ${excerpt(written)}. ${fix}`);
}
