import { describeCause, InvalidSourceError, isTransient, SkillError } from "../errors/errors.ts";
import type { Awaitable } from "../model/pace.ts";
import type { FileContent, FileState, SourceEntry } from "../model/skill-source.ts";

/**
 * All that the walk and the sandbox know of where files are: the disk, or a custom source. Files go by their real
 * paths, which have no symlinks in them.
 *
 * A call returns `undefined` for what is not there. It throws an `InvalidSourceError` if the source has failed, and
 * another `SkillError` if only this file or folder cannot be read.
 */
export interface Tree {
  readonly separator: string;
  /** @param mayBeHuge - Lets a tree return a lazy iterable, which takes longer to start. */
  list(real: string, mayBeHuge?: boolean): Awaitable<Iterable<SourceEntry> | undefined>;
  stat(real: string): Awaitable<TreeFileState | undefined>;
  /** At least the first `length` bytes. They may be put in `scratch`, but only by a call that does not wait. */
  read(real: string, length: number, scratch?: Uint8Array): Awaitable<FileContent | undefined>;
  /** As `list`, but it throws `MovedError` if a part of the path has been swapped for a symlink. */
  listVerified(real: string): Awaitable<Iterable<SourceEntry> | undefined>;
  /** As `read`, with the same check as `listVerified`. It returns no bytes of a file that is larger than `maxSize`. */
  readVerified(real: string, maxSize: number, length?: number): Awaitable<FileContent | undefined>;
  /** Follows the symlinks in a path. */
  resolve(path: string): Target | undefined;
  /** The `version` that `resolve` would return, at less cost. It is empty if the path leads nowhere. */
  versionAt(path: string): string;
  /** Whether a folder is where a client keeps skills for itself alone. */
  isClientsOwn?(location: string): boolean;
}

export interface TreeFileState extends FileState {
  /** Whether the file has another name, through which it can be edited without its folder's watcher being told. */
  isHardLinked?: boolean | undefined;
  isExecutable?: boolean | undefined;
}

/** Where a path leads. */
export interface Target {
  real: string;
  kind: SourceEntry["kind"];
  /** It changes when the path comes to lead to another folder, or to another state of a SKILL.md. */
  version: string;
}

/** A path that may be a symlink, and the version that it led to. */
export interface Symlink {
  tree: Tree;
  path: string;
  version: string;
  /** Whether it lies among a skill's files. That skill could swap it without end, so a swap does not restart a scan. */
  inSkill?: boolean;
}

export function isSwapped({ tree, path, version }: Symlink): boolean {
  return tree.versionAt(path) !== version;
}

/** Says that a path was swapped between its check and its opening, so the handle is not the file that was checked. */
export class MovedError extends SkillError {
  constructor() {
    super("unreadable", "it changed while it was being opened");
  }
}

/** Whether an error from a tree is about one file or folder, so that the others can still be used. */
export function affectsOneFile(error: unknown): error is SkillError {
  return error instanceof SkillError && !(error instanceof InvalidSourceError);
}

/** For `catch`: passes over a lasting fault of one file, and rethrows an outage or any other error. */
export function ignoreLasting(error: unknown): undefined {
  if (affectsOneFile(error) && !isTransient(error)) return undefined;
  throw error;
}

const VANISHED = new Set(["ENOENT", "ENOTDIR"]);
const UNREADABLE = new Set(["EACCES", "EPERM", "ELOOP", "ENAMETOOLONG", "EISDIR", "ENXIO"]);

/** Turns what a call threw into what a tree returns or throws. The cause's own text stays out of the message. */
export function translateFailure(cause: unknown, path: string): undefined {
  const { code, syscall } = (cause ?? {}) as { code?: unknown; syscall?: unknown };
  // A database's missing socket has the code of a missing file.
  const aboutFile = typeof code === "string" && !/^(?:connect|spawn)/.test(String(syscall));
  if (aboutFile && VANISHED.has(code)) return undefined;
  if (affectsOneFile(cause) || (aboutFile && UNREADABLE.has(code))) {
    throw new SkillError("unreadable", describeCause(cause), { cause });
  }
  throw sourceFailure(path, describeCause(cause), cause);
}

export function sourceFailure(path: string, reason: string, cause?: unknown): InvalidSourceError {
  const message = `cannot read directory: ${path} (${reason}). Check the source, and try again.`;
  return new InvalidSourceError("unreadable", message, { cause, path });
}
