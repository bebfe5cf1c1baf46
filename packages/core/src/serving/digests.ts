import type { SkillFile } from "../discovery/folder.ts";
import type { FileState } from "../model/skill-source.ts";
import { quickDigestOf } from "../node/quick-digest.ts";
import { assetFiles } from "../sandbox/list-assets.ts";
import { inSandbox } from "../skills/assets.ts";
import type { View } from "../skills/view.ts";
import { type Kept, keptOrNew } from "./file-cache.ts";

/** An asset, and the digest of the bytes that it had when it was hashed. */
export interface AssetDigest {
  path: string;
  size: number;
  digest: string;
}

/** By skill, then by path. A skill's entries go when it does. */
const digests = new WeakMap<SkillFile, Map<string, Kept<AssetDigest>>>();

/**
 * The digest of each of a skill's assets. It reads only those that have changed since it last did, one at a time.
 *
 * @param check - May refuse the assets before any is read.
 */
export function assetDigests(
  view: View,
  name: string,
  check: (assets: readonly FileState[]) => void,
): Promise<AssetDigest[]> {
  const listed = view.get(name);
  return inSandbox(view, name, async (sandbox) => {
    const assets = await assetFiles(sandbox, name, listed.record.size);
    check(assets);
    const before = digests.get(listed.record.file);
    const now = new Map<string, Kept<AssetDigest>>();
    for (const asset of assets) {
      const { path } = asset;
      const kept = await keptOrNew(before?.get(path), asset, async () => {
        const content = await asset.open();
        return [{ path, size: content.bytes.length, digest: await quickDigestOf(content.bytes) }, content];
      });
      now.set(path, kept);
    }
    if (now.size > 0) digests.set(listed.record.file, now);
    return [...now.values()].map(({ value }) => value);
  });
}
