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
import { isResourceFolder, isSkillFileName, looksDisposable, marksDisposable } from "./skipped-folders.ts";
import { STEPS_PER_YIELD, type Task } from "./task.ts";
import { affectsOneFile, type Symlink, type Target } from "./tree.ts";

/**
 * Kubernetes keeps a ConfigMap's files in a folder such as `..2027_01_02`, points this symlink at it, and gives each
 * top name a symlink of its own. An update swaps this one symlink, so only what lies behind it is consistent.
 */
export const VOLUME_LINK = "..data";

/** At most this many of a folder's files are opened to see if they are archives or symlinks checked out as text. */
const MAX_SIDE_FILES = 200;
/** Most folders have no subfolders, side files or problems, and one shared array saves memory. */
const NONE: readonly never[] = [];

/** What a listing depends on, besides the folder's entries. */
export interface ListingContext {
  /** The walk's symlinks. A SKILL.md that is a symlink is added to them. */
  symlinks: Symlink[];
  /** Side files that count for the root although they lie above it. */
  manifestsAbove: readonly SideFile[];
  /** Whether a skill's folders such as `references` are wanted too. */
  entersAll: boolean;
}

/** Builds a folder's listing from its entries, and reuses what is unchanged of its last listing. */
export function* toListing(
  folder: Folder,
  all: readonly SourceEntry[],
  context: ListingContext,
): Task<Listing> {
  const entries = all.some(isVolumeLink) ? all.filter(isOutsideVolume) : all;
  const listing = emptyListing(NONE);
  const skillEntry = skillEntryIn(entries);
  if (skillEntry) addSkillFile(listing, folder, skillEntry, context.symlinks);
  // Most skills hold only plain files, and folders such as `references`. None of those matters to a walk.
  const others = listing.skillFile && !context.entersAll ? entries.filter(mattersInSkill) : entries;
  if (others.length > 0 || !folder.parent) yield* addChildren(listing, folder, others, context);
  return listing;
}

function isVolumeLink({ name, kind }: SourceEntry): boolean {
  return kind === "link" && name === VOLUME_LINK;
}

function isOutsideVolume(entry: SourceEntry): boolean {
  return entry.kind === "link" ? isVolumeLink(entry) : !entry.name.startsWith("..");
}

function skillEntryIn(entries: readonly SourceEntry[]): SourceEntry | undefined {
  let found: SourceEntry | undefined;
  for (const entry of entries) {
    // In code-unit order, SKILL.md comes before every other spelling.
    if (isSkillFileName(entry.name) && (!found || entry.name < found.name)) found = entry;
  }
  return found;
}

function mattersInSkill({ name, kind }: SourceEntry): boolean {
  if (kind === "file") return name === "plugin.json" || name === ".git";
  return kind !== "folder" || !isResourceFolder(name);
}

function addSkillFile(
  listing: Listing,
  folder: Folder,
  { name, kind }: SourceEntry,
  symlinks: Symlink[],
): void {
  const isSymlink = kind === "link";
  const target = isSymlink
    ? followSymlink(folder, name, symlinks, folder.enclosingSkill !== undefined)
    : undefined;
  if (target && "code" in target) listing.problems = [target];
  else if ((target?.kind ?? kind) !== "file") {
    const message = "it is not a regular file. Replace it with one.";
    listing.problems = [errorAt(childLocation(folder, name), "not-a-file", message)];
  } else {
    const real = target?.real ?? childRealPath(folder, name);
    const before = folder.listing?.skillFile;
    listing.skillFile =
      before?.name === name && before.real === real ? before : skillFileIn(folder, name, real, isSymlink);
  }
}

/** Adds a folder's subfolders, symlinks and side files to its listing. */
function* addChildren(
  listing: Listing,
  folder: Folder,
  entries: readonly SourceEntry[],
  context: ListingContext,
): Task<void> {
  const { skillFile, problems } = listing;
  // A folder's `enclosingSkill` is fixed when it is made, so no subfolder is reused if a SKILL.md came or went.
  const before = Boolean(folder.listing?.skillFile) === Boolean(skillFile) ? folder.listing : undefined;
  const known = new Map<string, Folder>();
  for (const child of before?.folders ?? NONE) {
    known.set(child.name, child);
    if (known.size % STEPS_PER_YIELD === 0) yield;
  }
  const folders: Folder[] = [];
  const found: SideFile[] = [];
  let isDisposable = looksDisposable(folder.name);
  for (let index = 0; index < entries.length; index++) {
    if ((index + 1) % STEPS_PER_YIELD === 0) yield;
    const entry = entries[index] as SourceEntry;
    const { name, kind } = entry;
    if (isSkillFileName(name)) continue;
    if (kind === "folder") folders.push(known.get(name) ?? childFolder(folder, name, skillFile));
    else if (kind === "link")
      listing.symlinks = (listing.symlinks ?? new Map()).set(name, before?.symlinks?.get(name));
    else if (marksDisposable(name)) isDisposable = true;
    for (const file of sideFilesAt(folder, entry)) {
      if (found.length < MAX_SIDE_FILES || file.kind.ifBroken || name === ".git") found.push(file);
    }
  }
  listing.folders = folders;
  listing.disposable = isDisposable && !skillFile && problems.length === 0 && folder.depth > 0;

  const hasSkillsFolder = entries.some(({ name, kind }) => name === "skills" && kind !== "file");
  const applies = ({ kind }: SideFile): boolean =>
    kind === SIDE_FILES.policy
      ? skillFile !== undefined
      : kind !== SIDE_FILES.bareManifest || hasSkillsFolder;
  // A later file wins, and a plugin's own manifest counts before a marketplace's word for it.
  const rank = ({ kind }: SideFile): number => Number(kind !== SIDE_FILES.marketplace);
  const above = folder.parent ? NONE : context.manifestsAbove;
  listing.sideFiles = [...above, ...found.filter(applies).sort((a, b) => rank(a) - rank(b))].map((file) => {
    const last = before?.sideFiles.find(({ path }) => path === file.path);
    return last && (last.isUnwatched || !file.isUnwatched) ? last : file;
  });
}

/** The listing of a folder that is gone, or cannot be read. */
export function emptyListing(problems: readonly Diagnostic[]): Listing {
  return {
    skillFile: undefined,
    folders: NONE,
    symlinks: undefined,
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

/** Returns where a symlink in a folder leads, or why it is not followed. It adds the symlink to `symlinks`. */
export function followSymlink(
  folder: Folder,
  name: string,
  symlinks: Symlink[],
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
  symlinks.push({ tree, path, version: target?.version ?? "", inSkill });
  return (
    target ??
    errorAt(location, "broken-link", "this symlink leads nowhere. Point it at its target, or remove it.")
  );
}
