import type { Awaitable } from "../tasks/task.ts";

/**
 * A tree of files that holds skills. Implement it to keep skills in a database or a bucket; discovery, filters,
 * limits and the sandbox then apply as they do to a directory.
 *
 * Paths are relative to the root, with forward slashes, and never hold `.` or `..` segments. The root is `""`.
 */
export interface SkillSource {
  /** Starts every path in results and messages, such as `s3://team/skills`. */
  readonly location: string;
  /** The entries directly in a folder, in any order. */
  list(folder: string): Awaitable<Iterable<SourceEntry>>;
  /** A file's size and version, or `undefined` if there is no such file. */
  stat(path: string): Awaitable<FileState | undefined>;
  /** A file's first `length` bytes, or all of a shorter one, with its state. Returning more is allowed. */
  read(path: string, length: number): Awaitable<FileContent>;
}

/** One name in a folder. */
export interface SourceEntry {
  name: string;
  /** Only directories have a `link` or an `other`, such as a pipe. */
  kind: "file" | "folder" | "link" | "other";
}

/** What tells one state of a file from the next. A SKILL.md is read again only when this changes. */
export interface FileState {
  /** In bytes. */
  size: number;
  /** Anything that changes with the content, such as an ETag or a row version. */
  version: string | number;
  /** When the file last changed, in milliseconds since 1970. Give it if `version` comes from a clock. */
  changedAt?: number;
}

/** The start of a file, and the state of the whole. */
export interface FileContent extends FileState {
  bytes: Uint8Array;
}

export function childPath(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}
