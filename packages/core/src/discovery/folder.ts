import { sep } from "node:path";
import { Directory, joinNative } from "../sources/directory.ts";
import { childPath, type SkillSource } from "../sources/skill-source.ts";
import { compareText } from "../text.ts";

/** A folder that the walk has reached. */
export interface Folder {
  source: SkillSource;
  /** The source's place among the others. The first wins a name. */
  rank: number;
  name: string;
  /** Its path in the source. */
  path: string;
  /** Its full path, as results and messages show it. */
  location: string;
  /** Its full path with links resolved. */
  real: string;
  depth: number;
  /** Whether the walk came here through a link. */
  linked: boolean;
  /** The real folder of the nearest skill above this one. */
  enclosingSkill: string | undefined;
  /** The location of the folder that would have stopped the walk, but for `enterSkipped`. */
  skippedAt: string | undefined;
}

/** A SKILL.md, not yet read. */
export interface Found {
  folder: Folder;
  name: string;
  /** Where it leads, if it is a link. */
  target: string | undefined;
}

export function childLocation({ source, location, depth }: Folder, name: string): string {
  const separator = source instanceof Directory ? sep : "/";
  return (depth === 0 && location.endsWith(separator) ? location : location + separator) + name;
}

export function pathInSource({ folder, name }: Found): string {
  return childPath(folder.path, name);
}

export function locationOf({ folder, name }: Found): string {
  return childLocation(folder, name);
}

export function realPathOf({ folder, name, target }: Found): string {
  return target ?? joinNative(folder.real, name);
}

/** First source, then shallower, then path order. */
export function compareFolders(a: Folder, b: Folder): number {
  return (
    a.rank - b.rank ||
    a.depth - b.depth ||
    compareText(a.path.replaceAll("/", "\0"), b.path.replaceAll("/", "\0"))
  );
}
