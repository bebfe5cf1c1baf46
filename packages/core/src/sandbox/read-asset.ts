import { mrmime } from "#lazy";
import { MovedError, type Tree } from "../discovery/tree.ts";
import { excerpt, PathTraversalError, SkillError, SkillLimitError } from "../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../model/limits.ts";
import { nextTurn } from "../model/pace.ts";
import type { Asset } from "../model/skill.ts";
import type { FileContent } from "../model/skill-source.ts";
import { decodeExactly } from "../model/utf8.ts";
import { parseAssetPath } from "./asset-rules.ts";
import type { AssetPlace } from "./list-assets.ts";
import { assetNotFound, type Sandbox } from "./sandbox.ts";

const LARGE_BYTES = 1024 * 1024;
/** The tail of each tree's queue of large reads. */
const largeReads = new WeakMap<Tree, Promise<unknown>>();

const TEXT_TYPE = /^text\/|json|xml|yaml|toml|script/;

/** Applies every rule of the sandbox to a requested path, and reads the file. */
export async function readAssetAt(sandbox: Sandbox, requested: string): Promise<Asset> {
  const path = parseAssetPath(requested).join("/");
  const { tree, limits } = sandbox;
  const { real, size } = await findFile(sandbox, path);
  return queueIfLarge(tree, size, async () => {
    const { bytes } = await readFound(tree, { path, real }, limits);
    return describeAsset(path, bytes);
  });
}

async function findFile(sandbox: Sandbox, path: string): Promise<{ real: string; size: number }> {
  try {
    const { real, kind } = await sandbox.find(path);
    const state = kind === "file" ? await sandbox.tree.stat(real) : undefined;
    if (!state) throw assetNotFound(path);
    return { real, size: state.size };
  } catch (error) {
    throw explainFailure(path, error);
  }
}

/** Reads a file that the sandbox has already allowed. */
export async function readFound(
  tree: Tree,
  { path, real }: AssetPlace,
  limits: ResolvedLimits,
): Promise<FileContent> {
  try {
    const content = await tree.readVerified(real, limits.assetBytes);
    if (!content) throw assetNotFound(path);
    if (content.size <= limits.assetBytes) return content;
    const message = `asset too large: ${path} is over ${pastLimit(limits, "assetBytes", "bytes")}`;
    throw new SkillLimitError("asset-too-large", message);
  } catch (error) {
    throw explainFailure(path, error);
  }
}

/**
 * Reads large files one at a time, so that concurrent calls do not hold them all in memory. After each read, the queue
 * waits one turn of the event loop, in which the caller can use the bytes.
 */
function queueIfLarge<T>(tree: Tree, size: number, read: () => Promise<T>): Promise<T> {
  if (size <= LARGE_BYTES) return read();
  const result = Promise.resolve(largeReads.get(tree)).then(read);
  largeReads.set(tree, result.then(nextTurn, nextTurn));
  return result;
}

export function describeAsset(path: string, bytes: Uint8Array): Asset {
  const type = mrmime().lookup(path.includes(".") ? path : "");
  const content = bytes.includes(0) ? undefined : decodeExactly(bytes);
  if (content === undefined) return { path, mediaType: type ?? "application/octet-stream", bytes };
  // The extension alone is not enough: `.ts` maps to a video type.
  const mediaType = type !== undefined && TEXT_TYPE.test(type) ? type : "text/plain";
  return { path, mediaType, bytes, content };
}

function explainFailure(path: string, error: unknown): unknown {
  if (error instanceof MovedError) {
    return new PathTraversalError(path, "It changed while it was being opened. Try again.");
  }
  if (!(error instanceof SkillError) || error.code !== "unreadable") return error;
  const message = `cannot read asset: ${excerpt(path)} (${error.message}). Check that you may read it.`;
  return new SkillError("unreadable", message, { cause: error.cause });
}
