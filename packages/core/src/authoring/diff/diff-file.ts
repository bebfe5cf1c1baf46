import { decodeExactly } from "../../model/utf8.ts";
import type { FileVersion } from "./versions.ts";

/** A file of a skill that differs. */
export interface FileChange {
  /** Relative to the skill's folder. */
  path: string;
  change: "added" | "removed" | "changed";
  /** Its size in bytes on each side that has it. */
  size: { before?: number; after?: number };
  /** Whether it is executable now. It is present if that has changed, or if a new file is executable. */
  executable?: boolean;
  /** The hunks of a unified diff. */
  patch?: string;
  /** Why there is no `patch`, although the content differs. */
  omitted?: "binary" | "too large" | "unreadable";
}

/** What the patches of one diff may still use: milliseconds and characters. */
export interface Budget {
  time: number;
  size: number;
}

const MAX_FILE_MS = 1000;
const MAX_FILE_LENGTH = 1024 * 1024;

/** Returns how a file differs, or nothing if it does not. */
export async function diffFile(
  path: string,
  before: FileVersion | undefined,
  after: FileVersion | undefined,
  budget: Budget,
): Promise<FileChange | undefined> {
  const file: FileChange = {
    path,
    change: changeOf(before, after),
    size: { before: before?.size, after: after?.size },
  };
  // Some sources have no modes, and a mode that is unknown has not changed.
  const wasExecutable = before ? before.isExecutable : false;
  if (wasExecutable !== undefined && after?.isExecutable === !wasExecutable)
    file.executable = after.isExecutable;
  if (before && after && isSameContent(before, after))
    return file.executable === undefined ? undefined : file;

  const sides = [before, after].map((side) => (side ? side.bytes : new Uint8Array()));
  const [oldText, newText] = sides.map((bytes) =>
    !bytes || bytes.includes(0) ? undefined : decodeExactly(bytes),
  );
  if (sides.includes(undefined)) return { ...file, omitted: "unreadable" };
  if (oldText === undefined || newText === undefined) return { ...file, omitted: "binary" };
  const patch = await patchOf(oldText, newText, budget);
  return patch === undefined ? { ...file, omitted: "too large" } : { ...file, patch };
}

export function changeOf(before: object | undefined, after: object | undefined): FileChange["change"] {
  if (!before) return "added";
  return after ? "changed" : "removed";
}

function isSameContent({ size, bytes }: FileVersion, other: FileVersion): boolean {
  if (size !== other.size) return false;
  return bytes && other.bytes ? Buffer.compare(bytes, other.bytes) === 0 : bytes === other.bytes;
}

async function patchOf(before: string, after: string, budget: Budget): Promise<string | undefined> {
  if (budget.time <= 0 || Math.max(before.length, after.length) > MAX_FILE_LENGTH) return undefined;
  const { formatPatch, OMIT_HEADERS, structuredPatch } = await import("diff");
  const startedAt = Date.now();
  const result = structuredPatch("", "", before, after, "", "", { context: 3, timeout: MAX_FILE_MS });
  budget.time -= Date.now() - startedAt;
  if (!result) return undefined;
  const patch = result.hunks.length > 0 ? formatPatch(result, OMIT_HEADERS) : "";
  if (patch.length > budget.size) return undefined;
  budget.size -= patch.length;
  return patch;
}
