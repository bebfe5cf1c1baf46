import {
  closeSync,
  constants,
  type Dirent,
  opendirSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { describeCause, InvalidSourceError } from "../errors/errors.ts";
import type { FileState, SkillSource, SourceEntry } from "./skill-source.ts";

// A folder of 100,000 entries must be streamed, or it holds the event loop. But streaming is twice as slow, and
// asking each folder's size costs a third more. Huge folders lie near the root, so only the first are asked.
const SIZED_FOLDERS = 64;
const HUGE_FOLDER_BYTES = 1024 * 1024;

const WITH_TYPES = { withFileTypes: true } as const;
const NO_THROW = { throwIfNoEntry: false } as const;
const READ_WITHOUT_BLOCKING = constants.O_RDONLY | constants.O_NONBLOCK;

/** Where a path leads once every link in it is followed. */
export interface Target {
  real: string;
  kind: SourceEntry["kind"];
}

/** A folder on disk. It is the one source that has links, and that other processes can change mid-call. */
export class Directory implements SkillSource {
  readonly location: string;
  readonly #prefix: string;
  #listed = 0;
  #buffer = Buffer.alloc(0);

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
    const huge = this.#listed < SIZED_FOLDERS && statSync(path).size > HUGE_FOLDER_BYTES;
    return huge ? streamEntries(path) : readEntries(path);
  }

  stat(path: string): FileState | undefined {
    const stats = statSync(this.#prefix + path, NO_THROW);
    if (!stats?.isFile()) return undefined;
    return { size: stats.size, version: stats.mtimeMs + stats.ino, changedAt: stats.ctimeMs };
  }

  /** The bytes are good only until the next call, which reuses their memory. */
  read(path: string, length: number): Uint8Array {
    if (length > this.#buffer.length) this.#buffer = Buffer.allocUnsafeSlow(length);
    const handle = openSync(this.#prefix + path, READ_WITHOUT_BLOCKING);
    try {
      return fill(handle, this.#buffer, length);
    } finally {
      closeSync(handle);
    }
  }

  /** Resolves the root, which may be a file. */
  resolveRoot(): Target {
    try {
      return resolveTarget(this.location);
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
  const real = realpathSync.native(path);
  return { real, kind: kindOf(statSync(real)) };
}

export function readEntries(folder: string): SourceEntry[] {
  return readdirSync(folder, WITH_TYPES).map(toEntry);
}

/** Reads the start of an open file into `buffer`, until it has `wanted` bytes or the file ends. */
export function fill(handle: number, buffer: Buffer, wanted: number): Buffer {
  let length = 0;
  for (let count = -1; count !== 0 && length < wanted; length += count) {
    count = readSync(handle, buffer, length, wanted - length, length);
  }
  return length === buffer.length ? buffer : buffer.subarray(0, length);
}

function* streamEntries(path: string): Iterable<SourceEntry> {
  const folder = opendirSync(path, { bufferSize: 256 });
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
