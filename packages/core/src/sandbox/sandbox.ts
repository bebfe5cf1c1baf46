import { existsSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { excerpt, PathTraversalError, SkillNotFoundError } from "../errors/errors.ts";
import { joinNative, resolveTarget, type Target } from "../sources/directory.ts";
import type { SkillSource } from "../sources/skill-source.ts";
import { isPrivate, PRIVATE_REASON } from "./asset-rules.ts";
import { isWithin } from "./pinned.ts";

/** The part of a source that one skill's assets may come from. */
export interface Sandbox {
  source: SkillSource;
  /** The skill's folder, as a path in the source. */
  path: string;
  /** The same folder with its links resolved, as the scan found it. */
  real: string;
  /** Real paths inside it that belong to skills which the caller may not see. */
  fenced: ReadonlySet<string>;
  /** The real folders of the skills inside it. What is private to one of them is private here too. */
  innerSkills: ReadonlySet<string>;
}

export function assetNotFound(path: string): SkillNotFoundError {
  const message = `asset not found: ${excerpt(path)}. Use a path from the skill's list of assets.`;
  return new SkillNotFoundError("asset-not-found", message);
}

export function isFenced({ real: root, fenced, innerSkills }: Sandbox, real: string): boolean {
  if (fenced.size + innerSkills.size === 0) return false;
  for (let path = real; path.length > root.length; path = dirname(path)) {
    const hidden =
      innerSkills.has(dirname(path)) && isPrivate([basename(path)], path === real ? "file" : "folder");
    if (hidden || fenced.has(path)) return true;
  }
  return false;
}

/** Follows the links in an asset's path on disk, and throws unless it leads to something that may be read. */
export function resolveAsset(sandbox: Sandbox, path: string): Target {
  // The nearest part that exists is judged, so that the answer never tells what exists outside.
  const asked = joinNative(sandbox.real, path);
  let existing = asked;
  while (existing.length > sandbox.real.length && !existsSync(existing)) existing = dirname(existing);
  const target = resolveTarget(existing);

  if (!isWithin(sandbox.real, target.real)) {
    throw new PathTraversalError(path, "It leads outside the skill's folder. Copy the file into the skill.");
  }
  const names = target.real.slice(sandbox.real.length).split(sep).filter(Boolean);
  if (isPrivate(names, target.kind === "folder" ? "folder" : "file")) {
    throw new PathTraversalError(path, PRIVATE_REASON);
  }
  if (existing !== asked || isFenced(sandbox, target.real)) throw assetNotFound(path);
  if (target.kind === "other") throw new PathTraversalError(path, "It is not a regular file.");
  return target;
}
