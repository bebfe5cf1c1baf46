import { closeNames } from "../errors/close-names.ts";
import { excerpt, SkillNotFoundError } from "../errors/errors.ts";
import type { ToolCall, Workspace } from "../model/workspace.ts";
import { nameText } from "../prompt/as-text.ts";
import { EMPTY_FOLDER, readPath } from "./files.ts";

/** Rethrows an error of a file tool. For a missing file, it suggests the close names in the same folder, if there are any. */
export async function suggestPaths(
  error: unknown,
  workspace: Workspace,
  path: string,
  call: ToolCall,
): Promise<never> {
  if (!(error instanceof SkillNotFoundError)) throw error;
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const wanted = path.slice(folder.length);
  const listing = await readPath(workspace, `${folder}.`, 0, call).catch(() => undefined);
  if (listing?.kind !== "text" || listing.mediaType !== "inode/directory") throw error;
  // A broken symlink is listed, although it cannot be read.
  const names = listing.content.split("\n").filter((name) => name !== wanted && name !== EMPTY_FOLDER);
  const close = closeNames(wanted, names).map((name) => nameText(folder + name));
  if (close.length === 0) throw error;
  throw new SkillNotFoundError(
    error.code,
    `file not found: ${nameText(excerpt(path))}. Did you mean ${close.join(" or ")}?`,
  );
}
