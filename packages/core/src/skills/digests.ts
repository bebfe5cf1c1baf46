import type { SkillFile } from "../discovery/folder.ts";
import type { FileState } from "../model/skill-source.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";
import { decodeExactly, encode } from "../model/utf8.ts";
import { quickDigestOf } from "../node/quick-digest.ts";
import { assetFiles } from "../sandbox/list-assets.ts";
import { inSandbox } from "./assets.ts";
import { type Cached, cachedOrNew } from "./file-cache.ts";
import type { View } from "./view.ts";

/** An asset, and the digest of the bytes that it had when it was hashed. */
export interface AssetDigest {
  path: string;
  size: number;
  digest: string;
  /** The size and digest of its text without tag characters, if it has any. */
  withoutTags?: { size: number; digest: string };
}

/** Every tag character starts with this byte in UTF-8, and ordinary text does not have it. */
const TAG_LEAD_BYTE = 0xf3;

/** A cache by skill, then by path. */
const digests = new WeakMap<SkillFile, Map<string, Cached<AssetDigest>>>();

/**
 * Returns the digest of each of a skill's assets. It reads only the assets that have changed, one at a time.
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
    const now = new Map<string, Cached<AssetDigest>>();
    for (const asset of assets) {
      const { path } = asset;
      const cached = await cachedOrNew(before?.get(path), asset, async () => {
        const content = await asset.open();
        return [await digestAsset(path, content.bytes), content];
      });
      now.set(path, cached);
    }
    if (now.size > 0) digests.set(listed.record.file, now);
    return [...now.values()].map(({ value }) => value);
  });
}

async function digestAsset(path: string, bytes: Uint8Array): Promise<AssetDigest> {
  const exact = { path, size: bytes.length, digest: await quickDigestOf(bytes) };
  // As in `readAsset`, a file is text if it is UTF-8 without a NUL.
  const text = !bytes.includes(0) && bytes.includes(TAG_LEAD_BYTE) ? decodeExactly(bytes) : undefined;
  if (text === undefined) return exact;
  const clean = encode(withoutTagCharacters(text));
  return { ...exact, withoutTags: { size: clean.length, digest: await quickDigestOf(clean) } };
}
