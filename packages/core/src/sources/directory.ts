import type { Dirent, Stats } from "node:fs";
import { resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { describeCause, InvalidSourceError } from "../errors/errors.ts";
import { fs } from "./fs.ts";
import type { FileContent, FileState, SkillSource, SourceEntry } from "./skill-source.ts";

// A folder of 100,000 entries must be streamed, or it holds the event loop. But streaming is twice as slow, and
// asking each folder's size costs a third more. Huge folders lie near the root, so only the first are asked.
const SIZED_FOLDERS = 64;
const HUGE_FOLDER_BYTES = 1024 * 1024;

const WITH_TYPES = { withFileTypes: true } as const;
const NO_THROW = { throwIfNoEntry: false } as const;
const READ_WITHOUT_BLOCKING = fs.constants.O_RDONLY | fs.constants.O_NONBLOCK;

/** Enough for the header of nearly every real skill. */
export const FIRST_READ = 2048;
const firstBytes = Buffer.alloc(FIRST_READ);
const NO_BYTES = Buffer.alloc(0);

/** Where a path leads once every link in it is followed. */
export interface Target {
  real: string;
  kind: SourceEntry["kind"];
}

/** A folder on disk. It is the one source that has links, and that other processes can change mid-call. */
export class Directory implements SkillSource {
  readonly location: string;
  /** The root as the latest scan resolved it, so that no call has to follow its links again. */
  #prefix: string;
  #listed = 0;

  constructor(root: string | URL) {
    if (root === "")
      throw new TypeError('a source must not be an empty path. Use "." for the current directory.');
    this.location = resolve(
      typeof root === "string" && !root.startsWith("file://") ? root : fileURLToPath(root),
    );
    this.#prefix = joinNative(this.location, "");
  }

  list(folder: string): Iterable<SourceEntry> {
    const path = this.#prefix + folder;
    this.#listed = folder === "" ? 0 : this.#listed + 1;
    const huge = this.#listed < SIZED_FOLDERS && fs.statSync(path).size > HUGE_FOLDER_BYTES;
    return huge ? streamEntries(path) : readEntries(path);
  }

  stat(path: string): FileState | undefined {
    const stats = fs.statSync(this.#prefix + path, NO_THROW);
    return stats?.isFile() ? toContent(stats, NO_BYTES) : undefined;
  }

  /** The bytes of a first read are good only until the next, which reuses their memory. */
  read(path: string, length: number): FileContent {
    const handle = fs.openSync(this.#prefix + path, READ_WITHOUT_BLOCKING);
    try {
      const stats = fs.fstatSync(handle);
      if (!stats.isFile()) throw new Error("it is not a regular file");
      return readOpenFile(handle, stats, length, length === FIRST_READ ? firstBytes : undefined);
    } finally {
      fs.closeSync(handle);
    }
  }

  /** Resolves the root, which may be a file. */
  resolveRoot(): Target {
    try {
      const target = resolveTarget(this.location);
      this.#prefix = joinNative(target.real, "");
      return target;
    } catch (cause) {
      const code = describeCause(cause);
      throw new InvalidSourceError(
        code === "ENOENT" || code === "ENOTDIR" ? "missing" : "unreadable",
        `cannot canonicalize path: ${this.location} (${code}). Check that it exists and that you may read it.`,
        { cause, path: this.location },
      );
    }
  }
}

/** `path.join` for parts that are already normal, at a fraction of its cost. */
export function joinNative(folder: string, path: string): string {
  const below = sep === "/" ? path : path.replaceAll("/", sep);
  return folder.endsWith(sep) ? folder + below : folder + (sep + below);
}

export function resolveTarget(path: string): Target {
  const real = fs.realpathSync.native(path);
  return { real, kind: kindOf(fs.statSync(real)) };
}

export function readEntries(folder: string): SourceEntry[] {
  return fs.readdirSync(folder, WITH_TYPES).map(toEntry);
}

/** Reads up to `length` bytes from the start of an open file. */
export function readOpenFile(handle: number, stats: Stats, length: number, reused?: Buffer): FileContent {
  const wanted = Math.min(stats.size, length);
  // Not from Buffer's pool: callers get these bytes, and could reach their neighbours through `.buffer`.
  const buffer = reused ?? Buffer.alloc(wanted);
  let filled = 0;
  for (let count = -1; count !== 0 && filled < wanted; filled += count) {
    count = fs.readSync(handle, buffer, filled, wanted - filled, filled);
  }
  return toContent(stats, filled === buffer.length ? buffer : buffer.subarray(0, filled));
}

function toContent({ size, mtimeMs, ino, ctimeMs }: Stats, bytes: Uint8Array): FileContent {
  return { bytes, size, version: mtimeMs + ino, changedAt: ctimeMs };
}

function* streamEntries(path: string): Iterable<SourceEntry> {
  const folder = fs.opendirSync(path, { bufferSize: 256 });
  try {
    for (let entry = folder.readSync(); entry; entry = folder.readSync()) yield toEntry(entry);
  } finally {
    folder.closeSync();
  }
}

function toEntry(entry: Dirent): SourceEntry {
  return { name: entry.name, kind: kindOf(entry) };
}

function kindOf(entry: Dirent | Stats): SourceEntry["kind"] {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "folder";
  return entry.isSymbolicLink() ? "link" : "other";
}
