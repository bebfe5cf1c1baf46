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
/** For each tree, when the last large read that was asked for will be over. */
const largeReads = new WeakMap<Tree, Promise<unknown>>();

const TEXT_TYPE = /^text\/|json|xml|yaml|toml|script/;

/** Applies every rule of the sandbox to a requested path, and reads the file. */
export async function readAssetAt(sandbox: Sandbox, asked: string): Promise<Asset> {
  const path = parseAssetPath(asked).join("/");
  const { tree, limits } = sandbox;
  const look = async (): Promise<{ real: string; size: number }> => {
    const { real, kind } = await sandbox.find(path);
    const state = kind === "file" ? await tree.stat(real) : undefined;
    if (!state) throw assetNotFound(path);
    return { real, size: state.size };
  };
  const { real, size } = await look().catch((error) => Promise.reject(explainFailure(path, error)));
  return inTurn(tree, size, async () =>
    describeAsset(path, (await readFound(tree, { path, real }, limits)).bytes),
  );
}

/** Reads a file that the sandbox has let through. */
export async function readFound(
  tree: Tree,
  { path, real }: AssetPlace,
  limits: ResolvedLimits,
): Promise<FileContent> {
  try {
    const content = await tree.readPinned(real, limits.assetBytes);
    if (!content) throw assetNotFound(path);
    if (content.size <= limits.assetBytes) return content;
    const message = `asset too large: ${path} is over ${pastLimit(limits, "assetBytes", "bytes")}`;
    throw new SkillLimitError("asset-too-large", message);
  } catch (error) {
    throw explainFailure(path, error);
  }
}

/** Large files are read one at a time, with a turn after each for its caller, or many calls would hold them all at once. */
function inTurn<T>(tree: Tree, size: number, read: () => Promise<T>): Promise<T> {
  if (size <= LARGE_BYTES) return read();
  const result = Promise.resolve(largeReads.get(tree)).then(read);
  largeReads.set(tree, result.then(nextTurn, nextTurn));
  return result;
}

function describeAsset(path: string, bytes: Uint8Array): Asset {
  const type = mrmime().lookup(path.includes(".") ? path : "");
  const content = bytes.includes(0) ? undefined : decodeExactly(bytes);
  if (content === undefined) return { path, mediaType: type ?? "application/octet-stream", bytes };
  // The extension alone would make a video of a TypeScript file.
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
