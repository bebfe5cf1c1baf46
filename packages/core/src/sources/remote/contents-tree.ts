import type { Task } from "../../discovery/task.ts";
import { wait } from "../../discovery/task.ts";
import type { Target } from "../../discovery/tree.ts";
import type { Diagnostic } from "../../errors/diagnostic.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import type { Awaitable } from "../../model/pace.ts";
import { joinPath } from "../../model/paths.ts";
import type { FileState, SourceEntry } from "../../model/skill-source.ts";
import { BrokenFile } from "../../parse/side-files.ts";
import { CustomTree } from "../custom/custom-tree.ts";
import { memorySource } from "../custom/embedded.ts";
import type { Contents } from "./contents.ts";

/**
 * The contents of an archive as a tree. Symlinks stay symlinks, and are not turned into copies: only the sandbox knows
 * which targets one audience may read.
 */
export class ContentsTree extends CustomTree {
  readonly #contents: Contents;

  constructor(location: string, contents: Contents, limits: ResolvedLimits, version?: string) {
    const symlinks = [...contents.symlinks.keys()].map((path) => [path, new Uint8Array()] as const);
    super(
      memorySource(location, [...contents.files, ...symlinks], (bytes) => bytes, version),
      limits,
    );
    this.#contents = contents;
  }

  /** Returns the warnings about the archive's entries, with paths that start at `location`. */
  diagnosticsAt(location: string): Diagnostic[] {
    return this.#contents.diagnostics.map((each) => ({ ...each, path: joinPath(location, each.path, "/") }));
  }

  override refresh(): Task<Diagnostic[]> {
    return wait(this.diagnosticsAt(this.location));
  }

  /** Follows symlinks, as on disk. Only a side file is asked for by a path that may pass through a skipped one. */
  override stat(path: string): Awaitable<FileState | undefined> {
    const { real, kind } = this.resolve(path);
    if (kind !== "link") return super.stat(real);
    throw new BrokenFile(
      "it is, or is behind, a symlink that does not lead to a file inside one skill. Pack a copy of the file",
    );
  }

  override list(path: string): SourceEntry[] {
    const { real } = this.resolve(path);
    // A source in memory is synchronous.
    const entries = super.list(real) as Iterable<SourceEntry>;
    return Array.from(entries, ({ name, kind }) => {
      const isSymlink = this.#contents.symlinks.has(joinPath(real, name, "/").slice(1));
      return { name, kind: isSymlink ? "link" : kind };
    });
  }

  /** A path through a skipped entry resolves to that entry, with the kind `link`, which nothing reads or enters. */
  override resolve(path: string): Target {
    const { files, symlinks } = this.#contents;
    let real: string | undefined = "";
    for (const name of path.split("/").filter(Boolean)) {
      const next: string = real ? `${real}/${name}` : name;
      real = symlinks.has(next) ? symlinks.get(next) : next;
      if (real === undefined) return { real: `/${next}`, kind: "link", version: this.versionAt() };
    }
    return { real: `/${real}`, kind: files.has(real) ? "file" : "folder", version: this.versionAt() };
  }
}
