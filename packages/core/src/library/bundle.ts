import { checkBundle } from "../errors/check-bundle.ts";
import { Pace } from "../model/pace.ts";
import type { BundledFile, Skill } from "../model/skill.ts";
import { encode } from "../model/utf8.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Listed, State } from "./state.ts";

/** A skill with all the files that the sandbox would serve. */
export interface Bundle extends Listed {
  skill: Skill;
  /** The SKILL.md, then the assets by path. */
  files: BundledFile[];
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

/** The same without the skills inside it, which are packed on their own or not at all. */
export async function withBundleAlone<T>(
  state: State,
  name: string,
  use: (bundle: Bundle) => Promise<T>,
): Promise<T> {
  const skill = await state.read(name);
  return state
    .forModelWith(state.get(name).record)
    .inSandbox(name, async (sandbox, listed) => use(await toBundle(skill, sandbox.alone(), listed)));
}

async function toBundle(skill: Skill, sandbox: Sandbox, listed: Listed): Promise<Bundle> {
  const { listAssets, readFound } = await import("../sandbox/index.ts");
  const { limits } = listed.part.mount.store;
  const { tree } = sandbox;
  const assets = await listAssets(sandbox, listed.record.file.name, limits);
  checkBundle(`the skill ${skill.name}`, assets.length + 1, 0, limits);

  const bytes = encode(skill.content);
  const files: BundledFile[] = [
    { path: listed.record.file.name, size: bytes.length, version: skill.content, read: async () => bytes },
  ];
  await new Pace().each([...assets.entries()], async ([index, { path, real }]) => {
    const found = await tree.stat(real);
    if (!found) return;
    const { size, version, changedAt } = found;
    files[index + 1] = {
      path,
      size,
      version,
      changedAt,
      read: () => readFound(tree, { path, real }, limits),
    };
  });
  const present = files.filter(Boolean);
  const total = present.reduce((sum, { size }) => sum + size, 0);
  checkBundle(`the skill ${skill.name}`, present.length, total, limits);
  return { ...listed, skill, files: present };
}
