import { sep } from "node:path";
import { readEntries, readOpenFile } from "../sources/directory.ts";
import { fs } from "../sources/fs.ts";
import type { FileContent, SourceEntry } from "../sources/skill-source.ts";

// Another process can swap a folder for a link between the check of a real path and its use. These functions
// open the path first, and then prove that the handle is the thing that was checked.

const FLAGS = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK;
const HANDLES = "/proc/self/fd";
const HAS_HANDLE_PATHS = process.platform === "linux" && fs.existsSync(HANDLES);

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

/** Reads up to `length` bytes of the regular file at a real path, or none if it is larger than `maxSize`. */
export function readPinned(real: string, maxSize: number, length = maxSize): FileContent {
  const handle = fs.openSync(real, FLAGS);
  try {
    const stats = fs.fstatSync(handle);
    const pinned = HAS_HANDLE_PATHS ? pointsAt(handle, real) : resolvesAgain(handle, real);
    if (!pinned || !stats.isFile()) throw new MovedError();
    return readOpenFile(handle, stats, stats.size > maxSize ? 0 : length);
  } finally {
    fs.closeSync(handle);
  }
}

/** Lists the folder at a real path. */
export function listPinned(real: string): SourceEntry[] {
  if (!HAS_HANDLE_PATHS) {
    const entries = readEntries(real);
    if (fs.realpathSync.native(real) !== real) throw new MovedError();
    return entries;
  }
  const handle = fs.openSync(real, FLAGS | fs.constants.O_DIRECTORY);
  try {
    if (!pointsAt(handle, real)) throw new MovedError();
    return readEntries(`${HANDLES}/${handle}`);
  } finally {
    fs.closeSync(handle);
  }
}

function pointsAt(handle: number, real: string): boolean {
  const actual = fs.readlinkSync(`${HANDLES}/${handle}`);
  // An editor that saves by renaming leaves the handle on the old file, still in the same place.
  return actual === real || actual === `${real} (deleted)`;
}

/** Without `/proc` the gap can only be narrowed: each round is one more race that a swap must win. */
export function resolvesAgain(handle: number, real: string): boolean {
  const opened = fs.fstatSync(handle, { bigint: true });
  for (let round = 0; round < 3; round++) {
    if (fs.realpathSync.native(real) !== real) return false;
    const found = fs.lstatSync(real, { bigint: true });
    if (found.dev !== opened.dev || found.ino !== opened.ino) return false;
  }
  return true;
}
