import { PathTraversalError } from "../errors/errors.ts";
import { Directory, joinNative } from "../sources/directory.ts";
import { childPath } from "../sources/skill-source.ts";
import { parseAssetPath } from "./asset-rules.ts";
import { assetNotFound, isFenced, resolveAsset, type Sandbox } from "./sandbox.ts";

const LONGEST_PATH = 4096;

/** Applies every rule of the sandbox to a requested path. `real` is where the asset lies in its source. */
export async function findAsset(sandbox: Sandbox, asked: string): Promise<{ path: string; real: string }> {
  if (asked.length > LONGEST_PATH) throw new PathTraversalError(asked, "It is longer than any file's path.");
  const path = parseAssetPath(asked).join("/");
  if (sandbox.source instanceof Directory) {
    const { real, kind } = resolveAsset(sandbox, path);
    if (kind === "file") return { path, real };
  } else if (!isFenced(sandbox, joinNative(sandbox.real, path))) {
    const real = childPath(sandbox.path, path);
    if (await sandbox.source.stat(real)) return { path, real };
  }
  throw assetNotFound(path);
}
