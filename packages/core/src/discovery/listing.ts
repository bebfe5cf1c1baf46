import { type Diagnostic, errorAt } from "../errors/diagnostic.ts";
import type { SourceEntry } from "../model/skill-source.ts";
import {
  childLocation,
  childRealPath,
  type Folder,
  type Listing,
  type SkillFile,
  skillFileIn,
} from "./folder.ts";
import { kindOf, type SideFile } from "./side-files.ts";
import { isSkillFileName, looksDisposable, marksDisposable } from "./skipped-folders.ts";
import { isLocal, type Link, type Target } from "./tree.ts";

/**
 * Kubernetes keeps a ConfigMap's files in a folder such as `..2027_01_02`, points this link at it, and shows each
 * top name through a link of its own. An update swaps this one link, so only what lies behind it is whole.
 */
export const VOLUME_LINK = "..data";

/** No more of a folder's files than this are looked at for being an archive or a link as text. */
const MAX_SIDE_FILES = 200;
const NONE: readonly never[] = [];

/** Builds a folder's listing from its entries, and keeps what is unchanged of the listing before. */
export class ListingBuilder {
  readonly #folder: Folder;
  readonly #folders: string[] = [];
  #links: string[] | undefined;
  #skillFile: SourceEntry | undefined;
  #sideFiles: SideFile[] | undefined;
  #marked = false;
  #problems: readonly Diagnostic[] = NONE;

  constructor(folder: Folder) {
    this.#folder = folder;
  }

  add(entry: SourceEntry): void {
    const { name, kind } = entry;
    if (isSkillFileName(name)) {
      // In code-unit order, SKILL.md comes before every other spelling.
      if (!this.#skillFile || name < this.#skillFile.name) this.#skillFile = entry;
    } else if (kind === "folder") this.#folders.push(name);
    else if (kind === "link") {
      this.#links ??= [];
      this.#links.push(name);
    } else if (marksDisposable(name)) this.#marked = true;
    if (kind !== "folder" && kind !== "other" && entry !== this.#skillFile) this.#addIfSideFile(entry);
  }

  /** @param links - Gets the SKILL.md, if that is a link. */
  build(links: Link[]): Listing {
    const folder = this.#folder;
    const isVolume = this.#links?.includes(VOLUME_LINK);
    const entry = isVolume && this.#skillFile?.kind === "link" ? undefined : this.#skillFile;
    const skillFile = entry && this.#toSkillFile(entry, links);
    // Whether a folder lies in a skill is fixed when it is made, so none is kept if that has changed.
    const before = Boolean(folder.listing?.skillFile) === Boolean(skillFile) ? folder.listing : undefined;
    const folderNames = isVolume ? this.#folders.filter((name) => !name.startsWith("..")) : this.#folders;
    const linkNames = isVolume ? [VOLUME_LINK] : this.#links;
    return {
      skillFile,
      folders: folderNames.length > 0 ? toFolders(folder, folderNames, skillFile, before) : NONE,
      links: linkNames && new Map(linkNames.map((name) => [name, before?.links?.get(name)])),
      sideFiles: this.#sideFiles ?? NONE,
      problems: this.#problems,
      disposable: !entry && folder.depth > 0 && (this.#marked || looksDisposable(folder.name)),
    };
  }

  #addIfSideFile({ name, kind }: SourceEntry): void {
    // Only a manifest or a policy is read through a link. Any other link is one to a skill.
    if ((kind === "link" && !/\.(?:json|yaml)$/.test(name)) || !kindOf(name, this.#folder)) return;
    this.#sideFiles ??= [];
    if (this.#sideFiles.length >= MAX_SIDE_FILES && !/\.(?:json|yaml|git)$/.test(name)) return;
    const before = this.#folder.listing?.sideFiles.find((file) => file.name === name);
    this.#sideFiles.push(before ?? { name, state: undefined, says: {} });
  }

  #toSkillFile({ name, kind }: SourceEntry, links: Link[]): SkillFile | undefined {
    const folder = this.#folder;
    const target =
      kind === "link" ? followLink(folder, name, links, folder.enclosingSkill !== undefined) : undefined;
    if (kind === "file" || target?.kind === "file") {
      const before = folder.listing?.skillFile;
      const real = target?.real ?? childRealPath(folder, name);
      const same = before?.name === name && before.real === real;
      return same ? before : skillFileIn(folder, name, real, kind === "link");
    }
    const path = childLocation(folder, name);
    const notAFile = errorAt(path, "not-a-file", "it is not a regular file. Replace it with one.");
    this.#problems = [kind === "link" && !target ? brokenLink(path) : notAFile];
    return undefined;
  }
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

/** The folder at a name in another. */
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
    listing: undefined,
  };
}

/** Resolves a link in a folder, and adds it to `links`. */
export function followLink(
  folder: Folder,
  name: string,
  links: Link[],
  inSkill: boolean,
): Target | undefined {
  const { tree } = folder;
  const path = childRealPath(folder, name);
  let target: Target | undefined;
  try {
    target = tree.resolve(path);
  } catch (error) {
    if (!isLocal(error)) throw error;
  }
  links.push({ tree, path, version: target?.version ?? "", inSkill });
  return target;
}

export function brokenLink(path: string): Diagnostic {
  return errorAt(path, "broken-link", "this link leads nowhere. Point it at its target, or remove it.");
}

function toFolders(
  parent: Folder,
  names: string[],
  skillFile: SkillFile | undefined,
  before: Listing | undefined,
): Folder[] {
  const known = before && new Map(before.folders.map((folder) => [folder.name, folder]));
  return names.map((name) => known?.get(name) ?? childFolder(parent, name, skillFile));
}
