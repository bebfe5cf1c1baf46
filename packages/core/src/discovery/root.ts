import { InvalidSourceError, type SkillError } from "../errors/errors.ts";
import { lastName } from "../model/paths.ts";
import type { Folder } from "./folder.ts";
import type { Link, Tree } from "./tree.ts";

/** A root is missing, is no folder or may not be read. Unlike a failure, that is a state which may last. */
export class RootError extends InvalidSourceError {}

export function missingRoot(path: string): RootError {
  const message = `cannot canonicalize path: ${path} (ENOENT). Check that it exists and that you may read it.`;
  return new RootError("missing", message, { path });
}

export function unreadableRoot(path: string, { message: reason, cause }: SkillError): RootError {
  const message = `cannot read directory: ${path} (${reason}). Check that you may read it.`;
  return new RootError("unreadable", message, { cause, path });
}

export function rootFolder(
  tree: Tree,
  location: string,
  real: string,
  via?: Link,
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
