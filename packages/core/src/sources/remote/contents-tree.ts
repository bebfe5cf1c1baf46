import type { Task } from "../../discovery/task.ts";
import { wait } from "../../discovery/task.ts";
import type { Target } from "../../discovery/tree.ts";
import type { Diagnostic } from "../../errors/diagnostic.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import { joinPath } from "../../model/paths.ts";
import type { SourceEntry } from "../../model/skill-source.ts";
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

  /** What was wrong with the archive's entries, with paths that start at `location`. */
  diagnosticsAt(location: string): Diagnostic[] {
    return this.#contents.diagnostics.map((each) => ({ ...each, path: joinPath(location, each.path, "/") }));
  }

  override refresh(): Task<Diagnostic[]> {
    return wait(this.diagnosticsAt(this.location));
  }

  override list(real: string): SourceEntry[] {
    // A source in memory answers at once.
    const entries = super.list(real) as Iterable<SourceEntry>;
    return Array.from(entries, ({ name, kind }) => {
      const isSymlink = this.#contents.symlinks.has(joinPath(real, name, "/").slice(1));
      return { name, kind: isSymlink ? "link" : kind };
    });
  }

  /** A path that leads nowhere comes back as a `link`, which nothing reads or enters. */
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
