import { all, run, wait } from "../discovery/task.ts";
import { affectsOneFile } from "../discovery/tree.ts";
import { checkBundle } from "../errors/check-bundle.ts";
import { SkillLimitError } from "../errors/errors.ts";
import { pastLimit } from "../model/limits.ts";
import { Pace } from "../model/pace.ts";
import { isWithin, joinPath } from "../model/paths.ts";
import type { FileContent, FileState, SourceEntry } from "../model/skill-source.ts";
import { isPrivate } from "./asset-rules.ts";
import { readFound } from "./read-asset.ts";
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
export async function assetPlaces(sandbox: Sandbox): Promise<AssetPlace[]> {
  const { skillFile, limits } = sandbox;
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
  if (!affectsOneFile(error)) throw error;
}

/** An asset in the state that it has now. */
export interface AssetFile extends FileState {
  path: string;
  open(): Promise<FileContent>;
}

/**
 * Returns a skill's assets by path, and throws if together they pass the limits on a bundle. None is read yet.
 *
 * @param skillSize - The bytes of its SKILL.md.
 */
export async function assetFiles(sandbox: Sandbox, name: string, skillSize: number): Promise<AssetFile[]> {
  const { tree, limits } = sandbox;
  const places = await assetPlaces(sandbox);
  checkBundle(`the skill ${name}`, places.length + 1, 0, limits);
  const states = await run(
    all(places, ({ real }) => wait(tree.stat(real))),
    new Pace(),
  );
  const files: AssetFile[] = [];
  let total = skillSize;
  for (const [index, place] of places.entries()) {
    const state = states[index];
    if (!state) continue;
    const { size, version, changedAt } = state;
    files.push({ path: place.path, size, version, changedAt, open: () => readFound(tree, place, limits) });
    total += size;
  }
  checkBundle(`the skill ${name}`, files.length + 1, total, limits);
  return files;
}
