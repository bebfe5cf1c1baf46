import { isUtf8 } from "node:buffer";
import { lookup } from "mrmime";
import { describeCause, excerpt, PathTraversalError, SkillError, SkillLimitError } from "../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../limits.ts";
import type { Asset } from "../skill.ts";
import { Directory } from "../sources/directory.ts";
import { findAsset } from "./find-asset.ts";
import { MovedError, readPinned } from "./pinned.ts";
import { assetNotFound, type Sandbox } from "./sandbox.ts";

const TEXT_TYPE = /^text\/|json|xml|yaml|toml|script/;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export async function readAsset(sandbox: Sandbox, asked: string, limits: ResolvedLimits): Promise<Asset> {
  try {
    const { path, real } = await findAsset(sandbox, asked);
    const bytes = await readBytes(sandbox, real, limits.assetBytes);
    if (bytes) return describeAsset(path, bytes);
    const message = `asset too large: ${path} is over ${pastLimit(limits, "assetBytes", "bytes")}`;
    throw new SkillLimitError("asset-too-large", message);
  } catch (error) {
    throw error instanceof SkillError ? error : explainFailure(asked, error);
  }
}

async function readBytes(
  { source }: Sandbox,
  real: string,
  maxSize: number,
): Promise<Uint8Array | undefined> {
  if (source instanceof Directory) {
    const { size, bytes } = readPinned(real, maxSize);
    return size > maxSize ? undefined : new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }
  if (((await source.stat(real))?.size ?? 0) > maxSize) return undefined;
  const { size, bytes } = await source.read(real, maxSize);
  // A copy, so that the caller cannot change what the source holds.
  return size > maxSize ? undefined : new Uint8Array(bytes);
}

function describeAsset(path: string, bytes: Uint8Array): Asset {
  const type = lookup(path.includes(".") ? path : "");
  if (!isUtf8(bytes) || bytes.includes(0))
    return { path, mediaType: type ?? "application/octet-stream", bytes };
  // The extension alone would make a video of a TypeScript file.
  const mediaType = type !== undefined && TEXT_TYPE.test(type) ? type : "text/plain";
  return { path, mediaType, bytes, content: decoder.decode(bytes) };
}

function explainFailure(path: string, cause: unknown): SkillError {
  const code = describeCause(cause);
  if (cause instanceof MovedError || code === "ELOOP") {
    return new PathTraversalError(path, "It changed while it was being opened. Try again.");
  }
  if (code === "ENOENT" || code === "ENOTDIR") return assetNotFound(path);
  const message = `cannot read asset: ${excerpt(path)} (${code}). Check that you may read it.`;
  return new SkillError("unreadable", message, { cause });
}
