import { isSkillFileName } from "../../discovery/skipped-folders.ts";
import { run, type Task, wait } from "../../discovery/task.ts";
import { affectsOneFile, sourceFailure, type Target, type Tree } from "../../discovery/tree.ts";
import { type Diagnostic, errorAt } from "../../errors/diagnostic.ts";
import { excerpt } from "../../errors/errors.ts";
import { unreadableRoot } from "../../errors/root-errors.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import type { Awaitable } from "../../model/pace.ts";
import { lastName } from "../../model/paths.ts";
import type { FileContent, FileState, SkillSource, SourceEntry } from "../../model/skill-source.ts";
import { callSource } from "./call-source.ts";
import { FileList, isPlainName } from "./file-list.ts";

const NO_BYTES = new Uint8Array();

export function isSkillSource(value: unknown): value is SkillSource {
  const { location, files, list, stat, read } = (value ?? {}) as Record<string, unknown>;
  const canList = typeof files === "function" || (typeof list === "function" && typeof stat === "function");
  return typeof location === "string" && typeof read === "function" && canList;
}

type ListedFile = FileState & { path: string };

/** A custom source as a tree. It has no symlinks, and the real path of its `pdf/SKILL.md` is `/pdf/SKILL.md`. */
export class CustomTree implements Tree {
  readonly separator = "/";
  readonly location: string;
  readonly limits: ResolvedLimits;
  readonly #source: SkillSource;
  /** What the source's `files` last gave, if it has that method. */
  #files: FileList<FileState> | undefined;

  constructor(source: SkillSource, limits: ResolvedLimits) {
    this.location = source.location;
    this.limits = limits;
    this.#source = source;
  }

  list(real: string): Awaitable<Iterable<SourceEntry> | undefined> {
    if (this.#files) return this.#files.list(real.slice(1));
    return run(this.#listFolder(real));
  }

  *#listFolder(real: string): Task<SourceEntry[] | undefined> {
    const entries = yield* wait(
      callSource(this, (options) => this.#source.list?.(real.slice(1), options), toSafeEntries),
    );
    if (!entries && real === "/") throw this.#rootNotFound();
    return entries;
  }

  listVerified = this.list;

  stat(real: string): Awaitable<FileState | undefined> {
    if (this.#files) return this.#files.get(real.slice(1));
    return callSource(
      this,
      (options) => this.#source.stat?.(real.slice(1), options),
      (state) => state ?? undefined,
    );
  }

  read(real: string, length: number): Awaitable<FileContent | undefined> {
    const path = real.slice(1);
    // The next scan compares the version with the one that `files` gives, which `read` may spell another way.
    const listed = this.#files?.get(path);
    return callSource(
      this,
      (options) => this.#source.read(path, length, options),
      (content) => {
        if (!content) return undefined;
        if (!ArrayBuffer.isView(content.bytes)) throw new TypeError("read must give bytes, as a Uint8Array.");
        const { version, changedAt } = listed ?? content;
        // A copy, so that no caller can change what the source holds.
        return {
          bytes: new Uint8Array(content.bytes.subarray(0, length)),
          size: content.size,
          version,
          changedAt,
        };
      },
    );
  }

  readVerified(real: string, maxSize: number, length = maxSize): Awaitable<FileContent | undefined> {
    return run(this.#readUpTo(real, maxSize, length));
  }

  *#readUpTo(real: string, maxSize: number, length: number): Task<FileContent | undefined> {
    const state = yield* wait(this.stat(real));
    if (!state) return undefined;
    return state.size > maxSize ? { ...state, bytes: NO_BYTES } : yield* wait(this.read(real, length));
  }

  resolve(path: string): Target {
    return { real: path, kind: "file", version: "" };
  }

  versionAt(): string {
    return "";
  }

  /** `ENOENT` from listing the root may be about one file among many, so it is a failure, and not an empty source. */
  #rootNotFound(): Error {
    return sourceFailure(this.location, "ENOENT");
  }

  /** Calls the source's `files` before a scan, if it has that method. It returns a diagnostic for each bad path. */
  *refresh(): Task<Diagnostic[]> {
    if (!this.#source.files) return [];
    let all: ListedFile[] | undefined;
    try {
      all = yield* wait(callSource(this, (options) => this.#source.files?.(options), toFileStates));
    } catch (error) {
      throw affectsOneFile(error) ? unreadableRoot(this.location, error) : error;
    }
    if (!all) throw this.#rootNotFound();
    const files = new FileList<FileState>();
    const diagnostics: Diagnostic[] = [];
    for (const file of all) {
      if (file.path.split("/").every(isPlainName)) files.add(file.path, file);
      else if (isSkillFileName(lastName(file.path))) {
        const message = `the source gave the path ${excerpt(file.path)}, which is left out. Give relative paths such as pdf/SKILL.md.`;
        diagnostics.push(errorAt(this.location, "unreadable", message));
      }
      yield;
    }
    this.#files = files;
    return diagnostics;
  }
}

function toFileStates(files: Iterable<ListedFile> | undefined): ListedFile[] {
  return [...(files as Iterable<ListedFile>)].map(({ path, size, version, changedAt }) => {
    if (typeof path !== "string") throw new TypeError("files must give a path for each file.");
    return { path, size, version, changedAt };
  });
}

/** Listings in the style of FTP have `.` and `..`, and buckets give `""` for a folder's marker. */
function toSafeEntries(entries: Iterable<SourceEntry> | undefined): SourceEntry[] {
  const safe = new Map<string, SourceEntry>();
  for (const { name, kind } of entries as Iterable<SourceEntry>) {
    if (isPlainName(name)) safe.set(`${kind}/${name}`, { name, kind: kind === "link" ? "other" : kind });
  }
  return [...safe.values()];
}
