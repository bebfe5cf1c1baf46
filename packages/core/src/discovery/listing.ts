import { type Diagnostic, errorAt } from "../errors/diagnostic.ts";
import type { SourceEntry } from "../model/skill-source.ts";
import { SIDE_FILES } from "../parse/side-files.ts";
import {
  childLocation,
  childRealPath,
  type Folder,
  type Listing,
  mayLeadTo,
  type SkillFile,
  skillFileIn,
} from "./folder.ts";
import { type SideFile, sideFilesAt } from "./side-files.ts";
import { isSkillFileName, looksDisposable, marksDisposable } from "./skipped-folders.ts";
import type { Task } from "./task.ts";
import { affectsOneFile, type Symlink, type Target } from "./tree.ts";

/**
 * Kubernetes keeps a ConfigMap's files in a folder such as `..2027_01_02`, points this symlink at it, and gives each
 * top name a symlink of its own. An update swaps this one symlink, so only what lies behind it is consistent.
 */
export const VOLUME_LINK = "..data";

/** At most this many of a folder's files are opened to see if they are archives or symlinks checked out as text. */
const MAX_SIDE_FILES = 200;
const ENTRIES_PER_PAUSE = 1024;
/** Most folders have no subfolders, side files or problems, and one shared array saves memory. */
const NONE: readonly never[] = [];

/**
 * Builds a folder's listing from its entries, and reuses what is unchanged of its last listing.
 *
 * @param links - Gets the SKILL.md, if that is a symlink.
 * @param above - Side files that count for the folder although they lie above it.
 */
export function* toListing(
  folder: Folder,
  entries: Iterable<SourceEntry>,
  links: Symlink[],
  above: readonly SideFile[] = NONE,
): Task<Listing> {
  let skillEntry: SourceEntry | undefined;
  let folderNames: string[] = [];
  let linkNames: string[] = [];
  const sideFiles: SideFile[] = [];
  let isDisposable = looksDisposable(folder.name);
  let count = 0;
  for (const entry of entries) {
    const { name, kind } = entry;
    if (++count % ENTRIES_PER_PAUSE === 0) yield;
    if (isSkillFileName(name)) {
      // In code-unit order, SKILL.md comes before every other spelling.
      if (!skillEntry || name < skillEntry.name) skillEntry = entry;
      continue;
    }
    if (kind === "folder") folderNames.push(name);
    else if (kind === "link") linkNames.push(name);
    else if (marksDisposable(name)) isDisposable = true;
    for (const file of sideFilesAt(folder, entry)) {
      if (sideFiles.length < MAX_SIDE_FILES || file.kind.ifBroken || name === ".git") sideFiles.push(file);
    }
  }
  if (linkNames.includes(VOLUME_LINK)) {
    folderNames = folderNames.filter((name) => !name.startsWith(".."));
    linkNames = [VOLUME_LINK];
    if (skillEntry?.kind === "link") skillEntry = undefined;
  }

  const found = skillEntry && toSkillFile(folder, skillEntry, links);
  const skillFile = found && "real" in found ? found : undefined;
  // A folder's `enclosingSkill` is fixed when it is made, so no subfolder is reused if a SKILL.md came or went.
  const before = Boolean(folder.listing?.skillFile) === Boolean(skillFile) ? folder.listing : undefined;
  const known = before && new Map(before.folders.map((child) => [child.name, child]));
  const folders = folderNames.map((name) => known?.get(name) ?? childFolder(folder, name, skillFile));
  const listing: Listing = {
    skillFile,
    folders: folders.length > 0 ? folders : NONE,
    links:
      linkNames.length > 0 ? new Map(linkNames.map((name) => [name, before?.links?.get(name)])) : undefined,
    sideFiles: NONE,
    problems: found && "code" in found ? [found] : NONE,
    disposable: isDisposable && !skillEntry && folder.depth > 0,
  };
  if (sideFiles.length + above.length === 0) return listing;

  const hasSkillsFolder = folderNames.includes("skills") || linkNames.includes("skills");
  const applies = ({ kind }: SideFile): boolean =>
    kind === SIDE_FILES.policy
      ? skillFile !== undefined
      : kind !== SIDE_FILES.bareManifest || hasSkillsFolder;
  // A later file wins, and a plugin's own manifest counts before a marketplace's word for it.
  const rank = ({ kind }: SideFile): number => Number(kind !== SIDE_FILES.marketplace);
  const inOrder = [...above, ...sideFiles.filter(applies).sort((a, b) => rank(a) - rank(b))];
  listing.sideFiles = inOrder.map((file) => {
    const last = before?.sideFiles.find(({ path }) => path === file.path);
    return last && (last.isUnwatched || !file.isUnwatched) ? last : file;
  });
  return listing;
}

/** Returns the SKILL.md at an entry, or why it cannot be used. */
function toSkillFile(folder: Folder, { name, kind }: SourceEntry, links: Symlink[]): SkillFile | Diagnostic {
  const isSymlink = kind === "link";
  const target = isSymlink
    ? followSymlink(folder, name, links, folder.enclosingSkill !== undefined)
    : { kind, real: childRealPath(folder, name) };
  if ("code" in target) return target;
  if (target.kind !== "file")
    return errorAt(
      childLocation(folder, name),
      "not-a-file",
      "it is not a regular file. Replace it with one.",
    );
  const before = folder.listing?.skillFile;
  return before?.name === name && before.real === target.real
    ? before
    : skillFileIn(folder, name, target.real, isSymlink);
}

/** The listing of a folder that is gone, or cannot be read. */
export function emptyListing(problems: readonly Diagnostic[]): Listing {
  return {
    skillFile: undefined,
    folders: NONE,
    links: undefined,
    sideFiles: NONE,
    problems,
    disposable: false,
  };
}

/** The subfolder of a given name. `skillFile` is the parent's. */
export function childFolder(parent: Folder, name: string, skillFile: SkillFile | undefined): Folder {
  const location = childLocation(parent, name);
  return {
    tree: parent.tree,
    parent,
    name,
    location,
    real: parent.real === parent.location ? location : childRealPath(parent, name),
    depth: parent.depth + 1,
    via: undefined,
    enclosingSkill: skillFile ? parent.real : parent.enclosingSkill,
    boundary: parent.boundary,
    listing: undefined,
  };
}

/** Returns where a symlink in a folder leads, or why it is not followed. It adds the symlink to `links`. */
export function followSymlink(
  folder: Folder,
  name: string,
  links: Symlink[],
  inSkill: boolean,
): Target | Diagnostic {
  const { tree } = folder;
  const path = childRealPath(folder, name);
  const location = childLocation(folder, name);
  let target: Target | undefined;
  try {
    target = tree.resolve(path);
  } catch (error) {
    if (!affectsOneFile(error)) throw error;
  }
  if (target && !mayLeadTo(folder, target.real)) {
    const message = "this symlink leads out of its source, so it is not followed. Copy its target here.";
    return { severity: "warning", code: "link-outside-source", message, path: location };
  }
  links.push({ tree, path, version: target?.version ?? "", inSkill });
  return (
    target ??
    errorAt(location, "broken-link", "this link leads nowhere. Point it at its target, or remove it.")
  );
}
