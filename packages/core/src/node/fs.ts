import type { Dirent, Stats } from "node:fs";
import type { TreeFileState } from "../discovery/tree.ts";
import type { FileContent, SourceEntry } from "../model/skill-source.ts";

/** `node:fs`. Importing it would load its promise and stream APIs too, which start-up can do without. */
export const fs: typeof import("node:fs") = process.getBuiltinModule("node:fs");

/** `node:path`. Each module that is imported adds to start-up too. */
export const nodePath: typeof import("node:path") = process.getBuiltinModule("node:path");

const WITH_TYPES = { withFileTypes: true } as const;

export function readEntries(folder: string): SourceEntry[] {
  return fs.readdirSync(folder, WITH_TYPES).map((entry) => ({ name: entry.name, kind: kindOf(entry) }));
}

/** Reads up to `length` bytes from the start of an open file, into `scratch` if they fit. */
export function readOpenFile(
  handle: number,
  stats: Stats,
  length: number,
  scratch?: Uint8Array,
): FileContent {
  const wanted = Math.min(stats.size, length);
  const buffer = scratch && wanted <= scratch.length ? scratch : new Uint8Array(wanted);
  let filled = 0;
  for (let count = -1; count !== 0 && filled < wanted; filled += count) {
    count = fs.readSync(handle, buffer, filled, wanted - filled, filled);
  }
  return toContent(stats, filled === buffer.length ? buffer : buffer.subarray(0, filled));
}

export function toContent(stats: Stats, bytes: Uint8Array): FileContent & TreeFileState {
  const { size, mtimeMs, ino, ctimeMs, nlink } = stats;
  return { bytes, size, version: mtimeMs + ino, changedAt: ctimeMs, isHardLinked: nlink > 1 };
}

export function kindOf(entry: Dirent | Stats): SourceEntry["kind"] {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "folder";
  return entry.isSymbolicLink() ? "link" : "other";
}
