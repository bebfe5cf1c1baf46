import { closeNames } from "../errors/close-names.ts";
import { excerpt, PathTraversalError, SkillNotFoundError } from "../errors/errors.ts";
import { lastName, normalNames } from "../model/paths.ts";
import { portableName } from "../model/portable-name.ts";
import { FOLDER_PLACEHOLDER, type SkillEntry } from "../model/skill.ts";
import { decodePercents } from "../model/utf8.ts";
import { checkPathLength } from "../sandbox/asset-rules.ts";
import { listAssets } from "../skills/assets.ts";
import type { View } from "../skills/view.ts";

const LEADING_PLACEHOLDER = new RegExp(`^(?:${FOLDER_PLACEHOLDER.source})(?:/+|$)`);
const IN_QUOTES = /^[`"'<](.*)[`"'>]$/;
const FILE_SCHEME = /^file:\/\/(?:\/(?=[a-z]:))?/i;
const ANCHOR = /[#?].*/s;
const ABSOLUTE = /^(?:\/|[a-z][a-z\d+.-]*:\/)/i;

export const NO_FILES = "The skill has no files besides its instructions.";

/** What a written path stands for: a file, or a folder with the assets below it. */
export type Meant<File> = { file: File } | { folder: string; assets: string[] };

/**
 * Finds the asset that a model or a skill means by a path. It only proposes paths to `open`, so the sandbox judges
 * each as it does any other.
 *
 * @param folder - The skill's folder as the model was given it.
 * @param open - Rejects with `SkillNotFoundError` for a path that has no file.
 */
export async function findWritten<File>(
  view: View,
  { name, folder, written }: { name: string; folder: string; written: string },
  open: (path: string) => Promise<File>,
): Promise<Meant<File>> {
  const { entry, record } = view.get(name);
  checkPathLength(written);
  const folders = [folder, entry.rootPath, record.file.folder.real, ...urisOf(view, entry)];
  const paths = readingsOf(written, folders, lastName(entry.rootPath));
  // The skill's own folder is no file.
  for (const path of paths.filter((each) => !/^(?:\.\/*)?$/.test(each))) {
    try {
      return { file: await open(path) };
    } catch (error) {
      if (error instanceof PathTraversalError) throw inOtherSkill(view, entry, path) ?? error;
      if (!(error instanceof SkillNotFoundError && error.code === "asset-not-found")) throw error;
    }
  }

  const assets = await listAssets(view, name);
  const fold = (path: string): string => normalNames(path).join("/").normalize().toLowerCase();
  for (const wanted of paths.map(fold)) {
    if (wanted === "") return { folder: "", assets };
    const [only, another] = [record.file.name, ...assets].filter((path) => fold(path) === wanted);
    if (only !== undefined && another === undefined) return { file: await open(only) };
    const below = assets.filter((path) => fold(path).startsWith(`${wanted}/`));
    const start = below[0]?.split("/", wanted.split("/").length).join("/");
    if (start !== undefined)
      return { folder: `${start}/`, assets: below.filter((path) => path.startsWith(start)) };
  }
  throw notFound(written, paths[0] ?? "", assets);
}

/** The URIs that MCP gives a skill's folder. A portable name that is another skill's own name means that skill. */
function urisOf(view: View, entry: SkillEntry): string[] {
  const portable = portableName(entry);
  const isTaken = (view.find(portable)?.entry ?? entry).name !== entry.name;
  const names = portable === "" || isTaken ? [entry.name] : [entry.name, portable];
  return names.map((name) => `skill://${name}`);
}

/** The paths that a written one may stand for, the most literal first. */
function readingsOf(written: string, folders: string[], folderName: string): string[] {
  const bare = withSlashes(written.trim().replace(IN_QUOTES, "$1")).replace(FILE_SCHEME, "");
  const spellings = [bare, bare.replace(ANCHOR, "")].flatMap((path) => [path, decodePercents(path)]);
  const paths = spellings.map((path) => withoutFolder(path, folders));
  const relative = paths.filter((path) => !ABSOLUTE.test(path));
  // The sandbox is left to refuse a path that is outside in every spelling.
  if (relative.length === 0) return [bare];
  const readings = relative.flatMap((path) => {
    const below = belowInstallation(path, folderName);
    if (below === undefined) return [path];
    return /^[.~$]/.test(path) ? [below] : [path, below];
  });
  return [...new Set(readings)];
}

/** `/skills/pdf/forms.md` and `{baseDir}/forms.md` give `forms.md`. */
function withoutFolder(path: string, folders: string[]): string {
  const start = folders
    .map((folder) => withSlashes(folder).replace(/\/?$/, "/"))
    .find((each) => `${path}/`.startsWith(each));
  return start === undefined
    ? path.replace(LEADING_PLACEHOLDER, "")
    : path.slice(start.length).replace(/^\/+/, "");
}

/** Skills also name their files from outside: `~/.claude/skills/pdf/forms.md`, `../pdf/forms.md` or `pdf/forms.md`. */
function belowInstallation(path: string, folderName: string): string | undefined {
  const names = path.split("/");
  const at = names.findIndex((name, index) => {
    const before = names.slice(0, index).join("/");
    return name === folderName && (["", ".", ".."].includes(before) || names[index - 1] === "skills");
  });
  return at === -1 || at === names.length - 1 ? undefined : names.slice(at + 1).join("/");
}

function withSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}

/** The error for a path into another skill that the model may use, such as `../other/SKILL.md`. */
function inOtherSkill(view: View, from: SkillEntry, path: string): PathTraversalError | undefined {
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
  const cure = close.length > 0 ? `Did you mean ${close.join(" or ")}?` : general;
  return new SkillNotFoundError("asset-not-found", `asset not found: ${excerpt(written)}. ${cure}`);
}
