import { excerpt, SkillError, SkillLimitError, SkillNotFoundError } from "../errors/errors.ts";
import { decodeExactly, encode } from "../model/utf8.ts";
import type { ToolCall, Workspace } from "../model/workspace.ts";
import { bodyText, nameText } from "../prompt/as-text.ts";
import { describeAsset } from "../sandbox/read-asset.ts";
import { type AssetResult, toAssetResult } from "../tools/read-skill-asset.ts";
import { HOUSEKEEPING_MS, housekeep, quote } from "./open-workspace.ts";

/** The file tools hold a file in memory. A larger one is left to commands. */
const MAX_FILE_BYTES = 16 * 1024 * 1024;
const MAX_MATCH_LINES = 5;
/** What `readPath` returns in place of an empty list. */
export const EMPTY_FOLDER = "The folder is empty.";

/** What is at a path. */
type Found =
  { kind: "file"; size: number } | { kind: "folder"; listing: string } | { kind: "other" | "missing" };

/** Returns a file's text in pages, an image, the type and size of other bytes, or a folder's entries. */
export async function readPath(
  workspace: Workspace,
  given: string,
  offset: number,
  call: ToolCall,
): Promise<AssetResult> {
  const path = await absolutePath(workspace, given, call);
  const found = await readOrDescribe(workspace, path, call);
  if (found instanceof Uint8Array) return toAssetResult(describeAsset(given, found), offset);
  if (found.kind === "folder") {
    const content = found.listing || EMPTY_FOLDER;
    return toAssetResult(
      { path: given, mediaType: "inode/directory", bytes: new Uint8Array(), content },
      offset,
    );
  }
  if (found.kind !== "file") throw notAFile(workspace, given, found);
  const note = "It is too large to read here. Look at a part of it with bash, as with head or grep.";
  return { kind: "binary", path: given, mediaType: "application/octet-stream", size: found.size, note };
}

export async function writePath(
  workspace: Workspace,
  given: string,
  content: string,
  call: ToolCall,
): Promise<string> {
  const bytes = encode(content);
  await workspace.writeFiles([{ path: await absolutePath(workspace, given, call), bytes }]);
  return `Wrote ${bytes.length} bytes to ${nameText(given)}.`;
}

export async function editPath(
  workspace: Workspace,
  given: string,
  edit: { oldText: string; newText: string },
  call: ToolCall,
): Promise<string> {
  const path = await absolutePath(workspace, given, call);
  const found = await readOrDescribe(workspace, path, call);
  if (!(found instanceof Uint8Array)) {
    if (found.kind !== "file") throw notAFile(workspace, given, found);
    throw new SkillLimitError(
      "file-too-large",
      `${nameText(given)} is too large to edit here. Edit it with bash.`,
    );
  }
  const text = decodeExactly(found);
  if (text === undefined) throw editRefused(given, "it is not UTF-8 text. Edit it with bash");
  const { edited, line } = replaceOnce(text, edit, given);
  await workspace.writeFiles([{ path, bytes: encode(edited) }]);
  return `Replaced the text at line ${line} of ${nameText(given)}.`;
}

function replaceOnce(
  text: string,
  edit: { oldText: string; newText: string },
  path: string,
): { edited: string; line: number } {
  // Models write line feeds, whatever the file has, and must not leave a CRLF file with mixed line ends.
  const usesCrlf = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
  const [oldText, newText] = [edit.oldText, edit.newText].map((each) =>
    usesCrlf ? each.replace(/\r?\n/g, "\r\n") : each,
  ) as [string, string];
  const starts: number[] = [];
  for (
    let at = text.indexOf(oldText);
    at !== -1 && starts.length <= MAX_MATCH_LINES;
    at = text.indexOf(oldText, at + 1)
  )
    starts.push(at);
  const lines = starts.map((at) => text.slice(0, at).split("\n").length);
  const [at] = starts;
  if (at === undefined) {
    const squeeze = (each: string): string => each.replace(/\s+/g, "");
    const hint = squeeze(text).includes(squeeze(oldText)) ? ", except with other spaces or line breaks" : "";
    throw editRefused(path, `old_text is not in it${hint}. Read the file, and copy the text exactly`);
  }
  if (starts.length > 1) {
    const where =
      lines.slice(0, MAX_MATCH_LINES).join(", ") + (starts.length > MAX_MATCH_LINES ? " and more" : "");
    throw editRefused(
      path,
      `old_text occurs more than once, at lines ${where}. Include more of the text around it`,
    );
  }
  return { edited: text.slice(0, at) + newText + text.slice(at + oldText.length), line: lines[0] ?? 1 };
}

/** Returns all of a file's bytes or, where that cannot be done, what is at the path. */
async function readOrDescribe(
  workspace: Workspace,
  path: string,
  call: ToolCall,
): Promise<Uint8Array | Found> {
  const signal = AbortSignal.any([
    AbortSignal.timeout(HOUSEKEEPING_MS),
    ...(call.signal ? [call.signal] : []),
  ]);
  try {
    const bytes = await workspace.readFile(path, { maxBytes: MAX_FILE_BYTES + 1, signal });
    return bytes.length <= MAX_FILE_BYTES ? bytes : await describePath(workspace, path, call);
  } catch (error) {
    const found = await describePath(workspace, path, call);
    if (found.kind === "file" && found.size <= MAX_FILE_BYTES) throw error;
    return found;
  }
}

async function describePath(workspace: Workspace, path: string, call: ToolCall): Promise<Found> {
  // `ls -p` would mark the folders, but just-bash lacks it.
  const script = `path=${quote(path)}
if [ -d "$path" ]; then echo folder; ls -1A "$path/" 2>&1 | while IFS= read -r name; do
  if [ -d "$path/$name" ]; then printf '%s/\\n' "$name"; else printf '%s\\n' "$name"; fi
done
elif [ -f "$path" ]; then echo file; wc -c < "$path"
elif [ -e "$path" ]; then echo other
fi`;
  const { stdout } = await housekeep(workspace, script, call);
  const [kind, ...rest] = stdout.trimEnd().split("\n");
  if (kind === "folder") return { kind, listing: rest.join("\n") };
  if (kind === "file") return { kind, size: Number(rest[0]) || 0 };
  return { kind: kind === "other" ? kind : "missing" };
}

/** Resolves a path as a shell would: from the current folder or, after `~/`, from the home folder. */
async function absolutePath(workspace: Workspace, path: string, call: ToolCall): Promise<string> {
  if (path.startsWith("/")) return path;
  if (!/^~(?:\/|$)/.test(path)) return `${workspace.folder.replace(/\/$/, "")}/${path}`;
  return (await housekeep(workspace, 'printf %s "$HOME"', call)).stdout + path.slice(1);
}

function notAFile({ folder }: Workspace, path: string, { kind }: Found): SkillError {
  const name = nameText(excerpt(path));
  if (kind !== "missing") return new SkillError("not-a-file", `${name} is not a regular file.`);
  const fix = `Relative paths start at ${nameText(folder)}. Give a folder's path to see what it holds.`;
  return new SkillNotFoundError("file-not-found", `file not found: ${name}. ${fix}`);
}

function editRefused(path: string, reason: string): SkillError {
  return new SkillError(
    "edit-refused",
    bodyText(`${nameText(excerpt(path))} is unchanged, since ${reason}.`),
  );
}
