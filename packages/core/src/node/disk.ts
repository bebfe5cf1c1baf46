import type { Stats } from "node:fs";
import { isSkillFileName } from "../discovery/skipped-folders.ts";
import { MovedError, type Target, type Tree, translateFailure } from "../discovery/tree.ts";
import { SkillError } from "../errors/errors.ts";
import type { FileContent, SourceEntry } from "../model/skill-source.ts";
import { fs, kindOf, nodePath, readEntries, readOpenFile, toContent } from "./fs.ts";
import { listVerified, readVerified } from "./verified.ts";

const { basename, sep } = nodePath;

/** A folder this large has tens of thousands of entries, and would hold the event loop if it were listed at once. */
const HUGE_FOLDER_BYTES = 1024 * 1024;
/** Where Codex keeps its built-in skills, below its home folder. */
const CODEX_SKILLS = `${sep}skills${sep}.system`;
const NO_BYTES = new Uint8Array();
const NO_THROW = { throwIfNoEntry: false } as const;
const READ_WITHOUT_BLOCKING = fs.constants.O_RDONLY | fs.constants.O_NONBLOCK;

/** The file system as a tree. Other processes can change it during any call. */
export const disk: Tree = {
  separator: sep,
  list: translated((real: string, mayBeHuge?: boolean) =>
    mayBeHuge && fs.statSync(real).size > HUGE_FOLDER_BYTES ? streamEntries(real) : readEntries(real),
  ),
  stat: translated((real) => {
    const stats = fs.statSync(real, NO_THROW);
    return stats?.isFile() ? toContent(stats, NO_BYTES) : undefined;
  }),
  read: translated(read),
  listVerified: translated(listVerified),
  readVerified: translated(readVerified),
  resolve: translated(resolve),
  versionAt(path) {
    try {
      return versionOf(path, fs.statSync(path, NO_THROW));
    } catch {
      // A loop of symlinks, or a folder that may not be entered, leads nowhere too. A scan finds out why.
      return "";
    }
  },
  isClientsOwn(location) {
    if (!location.endsWith(CODEX_SKILLS)) return false;
    const home = location.slice(0, -CODEX_SKILLS.length);
    return basename(home) === ".codex" || home === nodePath.resolve(process.env.CODEX_HOME || sep);
  },
};

/** Wraps a call to `fs`, so that it returns `undefined` or throws as `Tree` says. */
function translated<Rest extends unknown[], Result>(
  call: (path: string, ...rest: Rest) => Result,
): (path: string, ...rest: Rest) => Result | undefined {
  return (path, ...rest) => {
    try {
      return call(path, ...rest);
    } catch (cause) {
      if (cause instanceof SkillError) throw cause;
      return translateFailure(cause, path);
    }
  };
}

function read(real: string, length: number, scratch?: Uint8Array): FileContent {
  const handle = fs.openSync(real, READ_WITHOUT_BLOCKING);
  try {
    const stats = fs.fstatSync(handle);
    if (!stats.isFile()) throw new MovedError();
    return readOpenFile(handle, stats, length, scratch);
  } finally {
    fs.closeSync(handle);
  }
}

/** The version is taken first, so that a swap between the two calls shows as one. */
function resolve(path: string): Target | undefined {
  const stats = fs.statSync(path, NO_THROW);
  return (
    stats && { version: versionOf(path, stats), kind: kindOf(stats), real: fs.realpathSync.native(path) }
  );
}

/** Only the content of a SKILL.md matters to a scan. A symlink to a log must not count as swapped at each write. */
function versionOf(path: string, stats: Stats | undefined): string {
  if (!stats) return "";
  const { dev, ino, mode, size, ctimeMs } = stats;
  if (stats.isDirectory()) return `${dev} ${ino} ${mode}`;
  return isSkillFileName(basename(path)) ? `${dev} ${ino} ${size} ${ctimeMs}` : "file";
}

function* streamEntries(real: string): Iterable<SourceEntry> {
  try {
    const folder = fs.opendirSync(real, { bufferSize: 256 });
    try {
      for (let entry = folder.readSync(); entry; entry = folder.readSync()) {
        yield { name: entry.name, kind: kindOf(entry) };
      }
    } finally {
      folder.closeSync();
    }
  } catch (cause) {
    translateFailure(cause, real);
  }
}
