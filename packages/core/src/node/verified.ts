import { MovedError } from "../discovery/tree.ts";
import type { FileContent, SourceEntry } from "../model/skill-source.ts";
import { fs, readEntries, readOpenFile } from "./fs.ts";

// Another process can swap a folder for a symlink between the check of a real path and its use. These functions
// open the path first, and then prove that the handle is the thing that was checked.

const FLAGS = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK;
const HANDLES = "/proc/self/fd";
// Deno lets only a process that has every permission look there.
const HAS_HANDLE_PATHS = process.platform === "linux" && !process.versions.deno && fs.existsSync(HANDLES);

/** Reads up to `length` bytes of the regular file at a real path, or none if it is larger than `maxSize`. */
export function readVerified(real: string, maxSize: number, length: number = maxSize): FileContent {
  return withHandle(real, FLAGS, (handle) => {
    const stats = fs.fstatSync(handle);
    const isVerified = HAS_HANDLE_PATHS ? pointsAt(handle, real) : resolvesAgain(handle, real);
    if (!isVerified || !stats.isFile()) throw new MovedError();
    return readOpenFile(handle, stats, stats.size > maxSize ? 0 : length);
  });
}

/** Lists the folder at a real path. */
export function listVerified(real: string): SourceEntry[] {
  if (!HAS_HANDLE_PATHS) {
    const entries = readEntries(real);
    if (fs.realpathSync.native(real) !== real) throw new MovedError();
    return entries;
  }
  return withHandle(real, FLAGS | fs.constants.O_DIRECTORY, (handle) => {
    if (!pointsAt(handle, real)) throw new MovedError();
    return readEntries(`${HANDLES}/${handle}`);
  });
}

/**
 * Without `/proc` the gap can only be narrowed: each round is one more race that a swap must win. It compares two
 * handles, since some versions of Node on Windows give a path and its handle different devices.
 */
export function resolvesAgain(handle: number, real: string): boolean {
  const identify = (each: number): string => {
    const { dev, ino } = fs.fstatSync(each, { bigint: true });
    return `${dev} ${ino}`;
  };
  const opened = identify(handle);
  for (let round = 0; round < 3; round++) {
    if (fs.realpathSync.native(real) !== real || withHandle(real, FLAGS, identify) !== opened) return false;
  }
  return true;
}

function pointsAt(handle: number, real: string): boolean {
  const actual = fs.readlinkSync(`${HANDLES}/${handle}`);
  // An editor that saves by renaming leaves the handle on the old file, still in the same place.
  return actual === real || actual === `${real} (deleted)`;
}

function withHandle<T>(real: string, flags: number, use: (handle: number) => T): T {
  let handle: number | undefined;
  try {
    handle = fs.openSync(real, flags);
    return use(handle);
  } catch (error) {
    // That is how `O_NOFOLLOW` refuses a symlink.
    throw (error as NodeJS.ErrnoException).code === "ELOOP" ? new MovedError() : error;
  } finally {
    if (handle !== undefined) fs.closeSync(handle);
  }
}
