import { all, run, wait } from "../discovery/task.ts";
import type { TreeFileState } from "../discovery/tree.ts";
import { affectsOneFile } from "../discovery/tree.ts";
import { checkBundle } from "../errors/check-bundle.ts";
import { SkillLimitError } from "../errors/errors.ts";
import { pastLimit } from "../model/limits.ts";
import { Pace } from "../model/pace.ts";
import { isWithin, joinPath } from "../model/paths.ts";
import type { FileContent, SourceEntry } from "../model/skill-source.ts";
import { isPrivate } from "./asset-rules.ts";
import { readFound } from "./read-asset.ts";
import type { Sandbox } from "./sandbox.ts";

/** A file or folder that the walk has reached. `names` is its path in the skill, which may go through symlinks. */
interface Reached {
  names: string[];
  real: string;
  throughSymlink: boolean;
}

/** An asset's path in its skill, and its real path in the tree. */
export interface AssetPlace {
  path: string;
  real: string;
}

/** Lists every file that the sandbox allows, except the skill's own `skillFile`, sorted by path. */
export async function assetPlaces(sandbox: Sandbox): Promise<AssetPlace[]> {
  const { skillFile, limits } = sandbox;
  const { separator } = sandbox.tree;
  const assets: AssetPlace[] = [];
  const folders: Reached[] = [{ names: [], real: sandbox.root, throughSymlink: false }];
  // Each folder is listed at most once more through symlinks, so that symlinks cannot multiply the work.
  const symlinkedFolders = new Set<string>();

  function add(parent: Reached, reached: Reached, kind: SourceEntry["kind"]): void {
    const { names, real, throughSymlink } = reached;
    const path = names.join("/");
    if (path.includes("\\")) return;
    if (kind === "file" && path !== skillFile && !isPrivate(names)) assets.push({ path, real });
    if (kind !== "folder" || isPrivate(names, "folder") || isWithin(real, parent.real, separator)) return;
    if (throughSymlink && symlinkedFolders.has(real)) return;
    if (throughSymlink) symlinkedFolders.add(real);
    if (names.length > limits.depth) {
      throw new SkillLimitError(
        "too-deep",
        `${path} lies deeper than ${pastLimit(limits, "depth", "levels")}`,
      );
    }
    folders.push(reached);
    if (folders.length > limits.folders) {
      throw new SkillLimitError(
        "too-many-folders",
        `the skill passes ${pastLimit(limits, "folders", "folders")}`,
      );
    }
  }

  const pace = new Pace();
  async function visit(folder: Reached): Promise<void> {
    const listing = sandbox.entriesOf(folder.real);
    // An unreadable subfolder is skipped. An unreadable root throws, or the skill would seem to have no assets.
    const isRoot = folder.names.length === 0;
    const entries = await (isRoot ? listing : listing.catch(ignoreUnreadable));
    for (const [name, kind] of entries ?? []) {
      const names = [...folder.names, name];
      const isSymlink = kind === "link";
      const target = isSymlink
        ? await sandbox.find(names.join("/")).catch(ignoreUnreadable)
        : { real: joinPath(folder.real, name, separator), kind };
      if (target)
        add(
          folder,
          { names, real: target.real, throughSymlink: folder.throughSymlink || isSymlink },
          target.kind,
        );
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

/** Swallows an error that affects one file, and rethrows a failure of the whole source. */
function ignoreUnreadable(error: unknown): undefined {
  if (!affectsOneFile(error)) throw error;
}

/** An asset with its current size and version. */
export interface AssetFile extends TreeFileState {
  path: string;
  open(): Promise<FileContent>;
}

/**
 * Lists a skill's assets without reading them, and throws if together they exceed the limits on a bundle.
 *
 * @param skillSize - The size of the skill's SKILL.md, in bytes.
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
    const { size, version, changedAt, isExecutable } = state;
    files.push({
      path: place.path,
      size,
      version,
      changedAt,
      isExecutable,
      open: () => readFound(tree, place, limits),
    });
    total += size;
  }
  checkBundle(`the skill ${name}`, files.length + 1, total, limits);
  return files;
}
