import { hasMoved } from "../discovery/folder.ts";
import type { Tree } from "../discovery/tree.ts";
import type { Asset, BundledFile, Skill } from "../model/skill.ts";
import { encode } from "../model/utf8.ts";
import { assetFiles, assetPlaces } from "../sandbox/list-assets.ts";
import { readAssetAt } from "../sandbox/read-asset.ts";
import { assetNotFound, emptyFence, type Fence, Sandbox } from "../sandbox/sandbox.ts";
import { StaleError } from "../sources/source.ts";
import { openSkillFile } from "./read-skill-file.ts";
import type { Settled, View } from "./view.ts";

export function readAsset(view: View, name: string, path: string): Promise<Asset> {
  return inSandbox(view, name, (sandbox) =>
    readAssetAt(sandbox, path).catch(async (error) => {
      const isMissingOnSite =
        error.code === "asset-not-found" && view.get(name).mount.source.kind === "remote";
      if (!isMissingOnSite || (await assetPlaces(sandbox)).length > 0) throw error;
      throw assetNotFound(
        path,
        "The site publishes only this skill's SKILL.md. Ask its owner for an archive.",
      );
    }),
  );
}

export async function listAssets(view: View, name: string): Promise<string[]> {
  return (await inSandbox(view, name, assetPlaces)).map(({ path }) => path);
}

/** Calls `use` with a skill and all its files: the SKILL.md, then the assets by path. They can be read until it ends. */
export async function withFiles<T>(
  view: View,
  name: string,
  use: (files: BundledFile[], skill: Skill) => Promise<T>,
): Promise<T> {
  const skill = await view.read(name);
  const bytes = encode(skill.content);
  return inSandbox(view, name, async (sandbox) => {
    const own = {
      path: sandbox.skillFile,
      size: bytes.length,
      version: skill.content,
      read: async () => bytes,
    };
    const assets = await assetFiles(sandbox, name, bytes.length);
    const files = assets.map(({ open, ...asset }) => ({ ...asset, read: async () => (await open()).bytes }));
    return use([own, ...files], skill);
  });
}

/** Calls `use` with a skill's sandbox, in which the nested skills that the view's audience may not see are fenced off. */
export async function inSandbox<T>(
  view: View,
  name: string,
  use: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  const { record, mount } = view.get(name);
  const { source } = mount;
  const file = await openSkillFile(source, record);
  const isRestricted = view.isForModel || mount.forModel === true || mount.exclusionOf !== undefined;
  const fence = { ...(fencesOf(view).get(file.folder.tree) ?? emptyFence()), isRestricted };
  const result = use(new Sandbox(file, source.limits, fence));
  await result.catch(() => undefined);
  // After a symlink swap, the old target may be partly deleted, so both results and errors from it are stale.
  // A record that holds its whole file is a catalog's, which is never scanned again.
  if (!record.whole && hasMoved(file.folder)) throw new StaleError(source, record);
  return result;
}

const fences = {
  forModel: new WeakMap<Settled, Map<Tree, Fence>>(),
  forOthers: new WeakMap<Settled, Map<Tree, Fence>>(),
};

function fencesOf(view: View): Map<Tree, Fence> {
  const cache = view.isForModel ? fences.forModel : fences.forOthers;
  const cached = cache.get(view.settled);
  if (cached) return cached;

  const byTree = new Map<Tree, Fence>();
  for (const { record, outcome, mount, winner } of view.claims()) {
    const { folder, real, isSymlink } = record.file;
    const isHidden =
      view.isForModel && [record, winner?.record].some((each) => each?.entry.modelInvocable === false);
    // A file that does not load may have any name, and may ask to be hidden.
    const isSuspect = outcome === "broken" && Boolean(view.isForModel || mount.forModel || mount.exclusionOf);
    const isWithheld =
      !record.isPage && (isHidden || isSuspect || outcome === "filtered" || outcome === "hidden");
    if (!isWithheld && folder.enclosingSkill === undefined) continue;
    const fence = byTree.get(folder.tree) ?? emptyFence();
    byTree.set(folder.tree, fence);
    (isWithheld ? fence.withheld : fence.visible).add(folder.real);
    if (isWithheld && isSymlink) fence.withheld.add(real);
    if (record.isPage) fence.pages.add(folder.real);
  }
  cache.set(view.settled, byTree);
  return byTree;
}
