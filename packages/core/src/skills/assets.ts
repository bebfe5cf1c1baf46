import type { Folder } from "../discovery/folder.ts";
import { readHeads } from "../discovery/read-head.ts";
import type { SkillFile } from "../discovery/skill-file.ts";
import { walk } from "../discovery/walk.ts";
import { listAssets } from "../sandbox/list-assets.ts";
import { isWithin } from "../sandbox/pinned.ts";
import { readAsset } from "../sandbox/read-asset.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Asset } from "../skill.ts";
import { run } from "../tasks/task.ts";
import { withholds } from "./settle.ts";
import type { View } from "./view.ts";

export async function readAssetOf(view: View, name: string, path: string, maxAge: number): Promise<Asset> {
  const { sandbox } = await openSandbox(view, name, maxAge);
  return readAsset(sandbox, path, view.library.options.limits);
}

export async function listAssetsOf(view: View, name: string, maxAge: number): Promise<string[]> {
  const { sandbox, file } = await openSandbox(view, name, maxAge);
  return run(listAssets(sandbox, file.found.name, view.library.options.limits));
}

/** The sandbox of one skill, with the skills inside it that the view withholds fenced off. */
async function openSandbox(
  view: View,
  name: string,
  maxAge: number,
): Promise<{ sandbox: Sandbox; file: SkillFile }> {
  const { file, settled } = await view.find(name, maxAge);
  const { folder } = file.found;
  // A scan that is not recursive has not seen the skills inside this one.
  const unseen = view.library.options.recursive ? [] : await readBelow(view, folder);
  const foldersInside = (files: SkillFile[]): string[] =>
    files
      .map(({ found }) => found.folder.real)
      .filter((real) => real !== folder.real && isWithin(folder.real, real));
  const withheld = settled.withheld.concat(unseen.filter((each) => withholds(view.audience, each)));
  const fenced = new Set([
    ...foldersInside(withheld),
    ...withheld.flatMap(({ found }) => found.target ?? []),
  ]);
  const innerSkills = new Set(foldersInside([...settled.nested, ...unseen]));
  return { file, sandbox: { ...folder, fenced, innerSkills } };
}

async function readBelow({ library }: View, folder: Folder): Promise<SkillFile[]> {
  const { limits } = library.options;
  const { found } = await run(walk(folder, { limits, recursive: true }));
  return run(readHeads(found, limits));
}
