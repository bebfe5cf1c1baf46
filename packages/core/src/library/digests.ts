import type { SkillFile } from "../discovery/folder.ts";
import { isRecent } from "../discovery/read-record.ts";
import { isLocal } from "../discovery/tree.ts";
import type { BundledFile, Skill, SkillEntry } from "../model/skill.ts";
import { type FileState, sameState } from "../model/skill-source.ts";
import { quickDigestOf } from "../node/quick-digest.ts";
import { assetsIn } from "./bundle.ts";
import { loadSandbox } from "./late.ts";
import type { State } from "./state.ts";

/** An asset, and the digest of the bytes that it had in some state. */
export interface AssetDigest {
  path: string;
  size: number;
  digest: string;
}

/** Something that was worked out from a file, and the state that the file had then. */
interface Kept<T> {
  state: FileState;
  value: T;
}

/** By skill, then by path. A skill's entries go when it does. */
const digests = new WeakMap<SkillFile, Map<string, Kept<AssetDigest>>>();

/**
 * The digest of each of a skill's assets. It reads only those that have changed since it last did, one at a time.
 *
 * @param check - May refuse the assets before any is read.
 */
export function assetDigests(
  state: State,
  name: string,
  check: (assets: readonly FileState[]) => void,
): Promise<AssetDigest[]> {
  return state.inSandbox(name, async (sandbox, listed) => {
    const files = await assetsIn(sandbox, listed);
    check(files);
    const { inTurn } = await loadSandbox();
    const before = digests.get(listed.record.file);
    const now = new Map<string, Kept<AssetDigest>>();
    const assets: AssetDigest[] = [];
    for (const file of files) {
      const isSettled = !isRecent(file);
      const value =
        stillValid(before?.get(file.path), file) ?? (await inTurn(sandbox.tree, file.size, () => hash(file)));
      if (isSettled) now.set(file.path, { state: stateOf(file), value });
      assets.push(value);
    }
    if (now.size > 0) digests.set(listed.record.file, now);
    return assets;
  });
}

/** Gives a function that derives something from a skill, and reads the SKILL.md again only when that has changed. */
export function perSkillFile<T extends object>(
  derive: (skill: Skill) => Promise<T>,
): (state: State, name: string) => Promise<T> {
  const derived = new WeakMap<SkillEntry, Kept<T>>();
  return async (state, name) => {
    const { entry, record } = state.get(name);
    const now = await currentState(record.file);
    const isSettled = now !== undefined && !isRecent(now);
    const value = (now && stillValid(derived.get(entry), now)) ?? (await derive(await state.read(name)));
    if (isSettled) derived.set(entry, { state: stateOf(now), value });
    return value;
  };
}

/** If it cannot be had, reading the file finds out why. */
async function currentState({ folder, real }: SkillFile): Promise<FileState | undefined> {
  try {
    return await folder.tree.stat(real);
  } catch (error) {
    if (isLocal(error)) return undefined;
    throw error;
  }
}

/** Only what came from a settled file is kept: a very new one could change again and keep its state. */
function stillValid<T>(kept: Kept<T> | undefined, now: FileState): T | undefined {
  return kept && sameState(kept.state, now) ? kept.value : undefined;
}

function stateOf({ size, version, changedAt }: FileState): FileState {
  return { size, version, changedAt };
}

async function hash({ path, read }: BundledFile): Promise<AssetDigest> {
  const bytes = await read();
  return { path, size: bytes.length, digest: await quickDigestOf(bytes) };
}
