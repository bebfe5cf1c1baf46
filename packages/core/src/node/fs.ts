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
  const { size, mtimeMs, ino, ctimeMs, nlink, mode } = stats;
  return {
    bytes,
    size,
    version: mtimeMs + ino,
    changedAt: ctimeMs,
    isHardLinked: nlink > 1,
    isExecutable: (mode & 0o100) !== 0,
  };
}

export function kindOf(entry: Dirent | Stats): SourceEntry["kind"] {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "folder";
  return entry.isSymbolicLink() ? "link" : "other";
}

/** A path or a `file:` URL as an absolute path. No shell stands between an MCP host and `~/`, so that is expanded. */
export function toAbsolute(given: string | URL): string {
  if (given === "")
    throw new TypeError('a source must not be an empty path. Use "." for the current directory.');
  if (/^https?:\/\//i.test(String(given)))
    throw new TypeError(
      "a web address is no folder. A Skills reads a site through remote(), from @skillspool/core/remote.",
    );
  if (typeof given !== "string" || given.startsWith("file://"))
    return nodePath.resolve(process.getBuiltinModule("node:url").fileURLToPath(given));
  return nodePath.resolve(
    given.replace(/^~(?=$|[/\\])/, () => process.getBuiltinModule("node:os").homedir()),
  );
}

/** The folder that match paths are relative to. A Windows path is kept on any system, as matching opens no file. */
export function projectRoot(cwd: string): string {
  return nodePath.win32.isAbsolute(cwd) && !cwd.startsWith("/") ? cwd : nodePath.resolve(cwd);
}
