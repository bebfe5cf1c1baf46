import type { SkillFile } from "../discovery/folder.ts";
import { isRecent } from "../discovery/read-record.ts";
import { digestOf } from "../model/digest.ts";
import { type FileState, sameState } from "../model/skill-source.ts";
import type { Bundle } from "./bundle.ts";

/** An asset, and the digest of the bytes that it had in some state. */
export interface AssetDigest {
  path: string;
  size: number;
  digest: string;
}

/** By skill, then by path. A skill's entries go when it does. */
const known = new WeakMap<SkillFile, Map<string, { state: FileState; asset: AssetDigest }>>();

/** The digest of each of a skill's assets. It reads only those that have changed since it last did, one at a time. */
export async function assetDigests({ record, files }: Bundle): Promise<AssetDigest[]> {
  const before = known.get(record.file);
  const now = new Map<string, { state: FileState; asset: AssetDigest }>();
  const assets: AssetDigest[] = [];
  for (const { path, read, ...state } of files.slice(1)) {
    // A file that is very new could change again and keep its state.
    const isSettled = !isRecent(state);
    const last = before?.get(path);
    let asset = last && sameState(last.state, state) ? last.asset : undefined;
    if (!asset) {
      const bytes = await read();
      asset = { path, size: bytes.length, digest: await digestOf(bytes) };
    }
    if (isSettled) now.set(path, { state, asset });
    assets.push(asset);
  }
  if (now.size > 0) known.set(record.file, now);
  return assets;
}
