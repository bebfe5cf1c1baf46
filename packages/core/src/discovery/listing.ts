import { type Diagnostic, errorAt } from "../errors/diagnostic.ts";
import type { SourceEntry } from "../model/skill-source.ts";
import { childLocation, childRealPath, type Folder, type Listing, type SkillFile } from "./folder.ts";
import { isSkillFileName, looksDisposable, marksDisposable } from "./skipped-folders.ts";
import { isLocal, type Link, type Target } from "./tree.ts";

/**
 * Kubernetes keeps a ConfigMap's files in a folder such as `..2027_01_02`, points this link at it, and shows each
 * top name through a link of its own. An update swaps this one link, so only what lies behind it is whole.
 */
export const VOLUME_LINK = "..data";

const NONE: readonly never[] = [];

/** Builds a folder's listing from its entries, and keeps what is unchanged of the listing before. */
export class ListingBuilder {
  readonly #folder: Folder;
  readonly #folders: string[] = [];
  #links: string[] | undefined;
  #skillFile: SourceEntry | undefined;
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
      problems: this.#problems,
      disposable: !entry && folder.depth > 0 && (this.#marked || looksDisposable(folder.name)),
    };
  }

  #toSkillFile({ name, kind }: SourceEntry, links: Link[]): SkillFile | undefined {
    const folder = this.#folder;
    const target =
      kind === "link" ? followLink(folder, name, links, folder.enclosingSkill !== undefined) : undefined;
    if (kind === "file" || target?.kind === "file") {
      const before = folder.listing?.skillFile;
      const real = target?.real ?? childRealPath(folder, name);
      const same = before?.name === name && before.real === real;
      return same ? before : { folder, name, real, isLink: kind === "link", record: undefined };
    }
    const path = childLocation(folder, name);
    const notAFile = errorAt(path, "not-a-file", "it is not a regular file. Replace it with one.");
    this.#problems = [kind === "link" && !target ? brokenLink(path) : notAFile];
    return undefined;
  }
}

/** The listing of a folder that is gone, or cannot be read. */
export function emptyListing(problems: readonly Diagnostic[]): Listing {
  return { skillFile: undefined, folders: NONE, links: undefined, problems, disposable: false };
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
