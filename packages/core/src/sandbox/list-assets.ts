import { isLocal } from "../discovery/tree.ts";
import { SkillLimitError } from "../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../model/limits.ts";
import { Pace } from "../model/pace.ts";
import { isWithin, joinPath } from "../model/paths.ts";
import type { SourceEntry } from "../model/skill-source.ts";
import { isPrivate } from "./asset-rules.ts";
import type { Sandbox } from "./sandbox.ts";

/** A file or folder by the names that lead to it, which may be those of links. */
interface Reached {
  names: string[];
  real: string;
  throughLink: boolean;
}

/** An asset, and where it lies in its tree. */
export interface AssetPlace {
  path: string;
  real: string;
}

/** All that the sandbox would let through, other than the skill's own `skillFile`, sorted by path. */
export async function listAssets(
  sandbox: Sandbox,
  skillFile: string,
  limits: ResolvedLimits,
): Promise<AssetPlace[]> {
  const { separator } = sandbox.tree;
  const assets: AssetPlace[] = [];
  const folders: Reached[] = [{ names: [], real: sandbox.root, throughLink: false }];
  // Each folder is listed at most once more through links, so that links cannot multiply the work.
  const linkedFolders = new Set<string>();

  function add(parent: Reached, reached: Reached, kind: SourceEntry["kind"]): void {
    const { names, real, throughLink } = reached;
    const path = names.join("/");
    if (path.includes("\\")) return;
    if (kind === "file" && path !== skillFile && !isPrivate(names)) assets.push({ path, real });
    if (kind !== "folder" || isPrivate(names, "folder") || isWithin(real, parent.real, separator)) return;
    if (throughLink && linkedFolders.has(real)) return;
    if (throughLink) linkedFolders.add(real);
    if (names.length > limits.depth) {
      throw new SkillLimitError(
        "too-deep",
        `${path} lies deeper than ${pastLimit(limits, "depth", "levels")}`,
      );
    }
    if (folders.push(reached) > limits.folders) {
      throw new SkillLimitError(
        "too-many-folders",
        `the skill passes ${pastLimit(limits, "folders", "folders")}`,
      );
    }
  }

  const pace = new Pace();
  async function visit(folder: Reached): Promise<void> {
    const entries = sandbox.entriesOf(folder.real);
    // A skill whose own folder cannot be read must not pass for one without assets.
    for (const [name, kind] of (await (folder.names.length > 0 ? entries.catch(outOfReach) : entries)) ??
      []) {
      const names = [...folder.names, name];
      const isLink = kind === "link";
      const target = isLink
        ? await sandbox.find(names.join("/")).catch(outOfReach)
        : { real: joinPath(folder.real, name, separator), kind };
      if (target)
        add(folder, { names, real: target.real, throughLink: folder.throughLink || isLink }, target.kind);
      if (pace.isDue()) await pace.pause();
    }
  }

  for (let visited = 0; visited < folders.length; ) {
    const level = folders.slice(visited);
    visited = folders.length;
    await pace.each(level, visit);
  }
  return assets.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** What cannot be read is not listed, but a source that has failed is an error. */
function outOfReach(error: unknown): undefined {
  if (!isLocal(error)) throw error;
}
