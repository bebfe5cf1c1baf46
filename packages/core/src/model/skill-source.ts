import type { Awaitable } from "./pace.ts";

/**
 * A tree of files that holds skills. Implement it to keep skills in a database or a bucket; discovery, filters,
 * limits and the sandbox then apply as they do to a folder. It needs `read`, and either `files` or both `list`
 * and `stat`.
 *
 * Paths are relative to the root, with forward slashes, and never hold `.` or `..` segments. The root is `""`.
 *
 * @example
 * ```ts
 * const bytes = new TextEncoder().encode("---\nname: greet\ndescription: Greets the user.\n---\nSay hello.");
 * const file = { path: "greet/SKILL.md", size: bytes.length, version: 1, bytes };
 * const source: SkillSource = {
 *   location: "memory://skills",
 *   files: () => [file],
 *   read: (path) => (path === file.path ? file : undefined),
 * };
 * const skills = new Skills({ sources: [source] });
 * ```
 */
export interface SkillSource {
  /** The prefix of every path in results and messages, such as `s3://team/skills`. */
  readonly location: string;
  /** Lists every file at once, as a bucket or a table can. A rescan then needs only this call. */
  files?(options: SourceCallOptions): Awaitable<Iterable<FileState & { path: string }>>;
  /** The entries directly in a folder, in any order. */
  list?(folder: string, options: SourceCallOptions): Awaitable<Iterable<SourceEntry>>;
  /** A file's size and version, or `undefined` if there is no such file. */
  stat?(path: string, options: SourceCallOptions): Awaitable<FileState | undefined>;
  /**
   * A file's first `length` bytes, or all of a shorter one, with its state, or `undefined` if there is no such
   * file. Returning more bytes is allowed.
   */
  read(path: string, length: number, options: SourceCallOptions): Awaitable<FileContent | undefined>;
}

/** The last argument of every call to a source. */
export interface SourceCallOptions {
  /** Aborts when the call exceeds `limits.sourceTimeout`. */
  signal: AbortSignal;
}

/** One name in a folder. */
export interface SourceEntry {
  name: string;
  /** `link` is a symlink. A custom source's `link` and `other` entries are never opened. */
  kind: "file" | "folder" | "link" | "other";
}

/** The metadata that detects a change to a file. A cached SKILL.md is read again only when this changes. */
export interface FileState {
  /** In bytes. */
  size: number;
  /** Anything that changes with the content, such as an ETag or a row version. */
  version: string | number;
  /** When the file last changed, in milliseconds since 1970. Set it if `version` comes from a clock. */
  changedAt?: number;
}

/** The first bytes of a file, with the size and version of the whole file. */
export interface FileContent extends FileState {
  bytes: Uint8Array;
}

export function sameState(a: FileState, b: FileState): boolean {
  return a.size === b.size && a.version === b.version && a.changedAt === b.changedAt;
}
