import { checkBundle } from "../errors/check-bundle.ts";
import { Pace } from "../model/pace.ts";
import type { BundledFile, Skill } from "../model/skill.ts";
import type { FileContent, FileState } from "../model/skill-source.ts";
import { encode } from "../model/utf8.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { loadSandbox } from "./late.ts";
import type { Listed, State } from "./state.ts";

/** A skill with all the files that the sandbox would serve. */
export interface Bundle extends Listed {
  skill: Skill;
  /** The SKILL.md, then the assets by path. */
  files: BundledFile[];
}

interface UnreadAsset extends FileState {
  path: string;
  open(): Promise<FileContent>;
}

/** Gives `use` a whole skill, to copy or run. Its files can be read until `use` is done. */
export async function withBundle<T>(
  state: State,
  name: string,
  use: (bundle: Bundle) => Promise<T>,
): Promise<T> {
  const skill = await state.read(name);
  return state.inSandbox(name, async (sandbox, listed) => use(await toBundle(skill, sandbox, listed)));
}

async function toBundle(skill: Skill, sandbox: Sandbox, listed: Listed): Promise<Bundle> {
  const bytes = encode(skill.content);
  const own = {
    path: listed.record.file.name,
    size: bytes.length,
    version: skill.content,
    read: async () => bytes,
  };
  const assets = (await assetsIn(sandbox, listed)).map(({ open, ...asset }) => ({
    ...asset,
    read: async () => (await open()).bytes,
  }));
  return { ...listed, skill, files: [own, ...assets] };
}

/** A skill's assets by path, as they are now. None is read yet. */
export async function assetsIn(sandbox: Sandbox, { entry, record, part }: Listed): Promise<UnreadAsset[]> {
  const { listAssets, readFound } = await loadSandbox();
  const { limits } = part.mount.store;
  const { tree } = sandbox;
  const places = await listAssets(sandbox, record.file.name, limits);
  checkBundle(`the skill ${entry.name}`, places.length + 1, 0, limits);

  const found: UnreadAsset[] = [];
  await new Pace().each([...places.entries()], async ([index, place]) => {
    const state = await tree.stat(place.real);
    if (!state) return;
    const { size, version, changedAt } = state;
    found[index] = { path: place.path, size, version, changedAt, open: () => readFound(tree, place, limits) };
  });
  const assets = found.filter(Boolean);
  const total = assets.reduce((sum, { size }) => sum + size, record.size);
  checkBundle(`the skill ${entry.name}`, assets.length + 1, total, limits);
  return assets;
}
