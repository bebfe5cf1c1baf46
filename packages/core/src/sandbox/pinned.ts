import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
} from "node:fs";
import { sep } from "node:path";
import { fill, readEntries } from "../sources/directory.ts";
import type { SourceEntry } from "../sources/skill-source.ts";

// Another process can swap a folder for a link between the check of a real path and its use. These functions
// open the path first, and then prove that the handle is the thing that was checked.

const FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
const HANDLES = "/proc/self/fd";
const HAS_HANDLE_PATHS = process.platform === "linux" && existsSync(HANDLES);

/** What was opened is not what had been checked. */
export class MovedError extends Error {
  constructor() {
    super("it changed while it was being opened");
  }
}

/** Whether a real path is `folder` or lies below it. It compares whole segments. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Reads up to `length` bytes of the regular file at a real path, or nothing if it is larger than `maxSize`. */
export function readPinned(real: string, maxSize: number, length = maxSize): Uint8Array | undefined {
  const handle = openSync(real, FLAGS);
  try {
    const stats = fstatSync(handle);
    const pinned = HAS_HANDLE_PATHS ? pointsAt(handle, real) : resolvesAgain(handle, real);
    if (!pinned || !stats.isFile()) throw new MovedError();
    if (stats.size > maxSize) return undefined;
    // Not from Buffer's pool: callers get these bytes, and could reach their neighbours through `.buffer`.
    const buffer = Buffer.alloc(Math.min(stats.size, length));
    return fill(handle, buffer, buffer.length);
  } finally {
    closeSync(handle);
  }
}

/** Lists the folder at a real path. */
export function listPinned(real: string): SourceEntry[] {
  if (!HAS_HANDLE_PATHS) {
    const entries = readEntries(real);
    if (realpathSync.native(real) !== real) throw new MovedError();
    return entries;
  }
  const handle = openSync(real, FLAGS | constants.O_DIRECTORY);
  try {
    if (!pointsAt(handle, real)) throw new MovedError();
    return readEntries(`${HANDLES}/${handle}`);
  } finally {
    closeSync(handle);
  }
}

function pointsAt(handle: number, real: string): boolean {
  const actual = readlinkSync(`${HANDLES}/${handle}`);
  // An editor that saves by renaming leaves the handle on the old file, still in the same place.
  return actual === real || actual === `${real} (deleted)`;
}

/** Without `/proc` the gap can only be narrowed: each round is one more race that a swap must win. */
export function resolvesAgain(handle: number, real: string): boolean {
  const opened = fstatSync(handle, { bigint: true });
  for (let round = 0; round < 3; round++) {
    if (realpathSync.native(real) !== real) return false;
    const found = lstatSync(real, { bigint: true });
    if (found.dev !== opened.dev || found.ino !== opened.ino) return false;
  }
  return true;
}
