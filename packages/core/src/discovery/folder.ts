import type { Diagnostic } from "../errors/diagnostic.ts";
import { isWithin, joinPath, lastName } from "../model/paths.ts";
import { compareText } from "../model/text.ts";
import type { SkillRecord } from "./record.ts";
import type { SideFile } from "./side-files.ts";
import { affectsOneFile, type Symlink, type Tree } from "./tree.ts";

/** A folder that a walk has reached. The next walk meets the same object, unless the folder has been replaced. */
export interface Folder {
  readonly tree: Tree;
  readonly parent: Folder | undefined;
  readonly name: string;
  /** Its full path, as results and messages show it. */
  readonly location: string;
  /** Its path in the tree, with symlinks resolved. */
  readonly real: string;
  readonly depth: number;
  /** The symlink by which the walk entered it. A root counts as one. */
  readonly via: Symlink | undefined;
  /** The real folder of the nearest skill above this one. */
  readonly enclosingSkill: string | undefined;
  /** The real folder that symlinks may not lead out of, if the source has `links: "inside"`. */
  readonly boundary: string | undefined;
  /** What it held when it was last listed. */
  listing: Listing | undefined;
}

/** The entries of a folder that matter to the walk. */
export interface Listing {
  skillFile: SkillFile | undefined;
  folders: readonly Folder[];
  /** Its symlinks by name, each with the folder that it led to. */
  symlinks: Map<string, Folder | undefined> | undefined;
  sideFiles: readonly SideFile[];
  problems: readonly Diagnostic[];
  /** Whether it is a virtual environment or the like, which the walk does not enter. */
  disposable: boolean;
}

/** A SKILL.md that a walk has found. */
export interface SkillFile {
  readonly folder: Folder;
  readonly name: string;
  /** Its path in the tree, with symlinks resolved. */
  readonly real: string;
  readonly isSymlink: boolean;
  /** The name of its plugin, from the nearest manifest. */
  plugin: string | undefined;
  /** Whether the manifest that would name its plugin cannot be read. */
  isPluginUnknown: boolean;
  /** Whether its own folder holds the plugin's manifest. */
  isPluginRoot: boolean;
  /** Whether its `agents/openai.yaml` hides it from models. */
  explicitOnly: boolean;
  /** The name that a site's index lists it under, whatever its header says. */
  givenName?: string;
  /** What the last scan read from it. */
  record: SkillRecord | undefined;
}

export function skillFileIn(folder: Folder, name: string, real: string, isSymlink: boolean): SkillFile {
  return {
    folder,
    name,
    real,
    isSymlink,
    plugin: undefined,
    isPluginUnknown: false,
    isPluginRoot: false,
    explicitOnly: false,
    record: undefined,
  };
}

export function childLocation({ tree, location }: Folder, name: string): string {
  return joinPath(location, name, tree.separator);
}

export function childRealPath({ tree, real }: Folder, name: string): string {
  return joinPath(real, name, tree.separator);
}

/** Whether a symlink in a folder may lead to a real path. */
export function mayLeadTo({ tree, boundary }: Folder, real: string): boolean {
  return boundary === undefined || isWithin(boundary, real, tree.separator);
}

export function locationOf({ folder, name, real, isSymlink }: SkillFile): string {
  return folder.real === folder.location && !isSymlink ? real : childLocation(folder, name);
}

/** A folder, then each above it, up to the root. */
export function lineage(folder: Folder): Folder[] {
  return folder.parent ? [folder, ...lineage(folder.parent)] : [folder];
}

/** Whether a folder is gone, or a symlink on the way to it leads elsewhere now, as after an atomic deploy. */
export function hasMoved(folder: Folder): boolean {
  const { tree } = folder;
  try {
    // A version alone would miss a new release that got the inode of a removed one.
    const isElsewhere = ({ via, real }: Folder): boolean => {
      const target = via && tree.resolve(via.path);
      return via !== undefined && (target?.version !== via.version || target.real !== real);
    };
    return !tree.resolve(folder.real) || lineage(folder).some(isElsewhere);
  } catch (error) {
    if (affectsOneFile(error)) return true;
    throw error;
  }
}

/** Shallower first, then path order. */
export function compareFolders(a: Folder, b: Folder): number {
  const key = ({ location, tree }: Folder): string => location.replaceAll(tree.separator, "\0");
  return a.depth - b.depth || compareText(key(a), key(b));
}

export function rootFolder(
  tree: Tree,
  location: string,
  real: string,
  via?: Symlink,
  boundary?: string,
): Folder {
  const name = location.endsWith(":") ? "" : lastName(location);
  return {
    tree,
    parent: undefined,
    name,
    location,
    real,
    depth: 0,
    via,
    enclosingSkill: undefined,
    boundary,
    listing: undefined,
  };
}
