import type { Target, Tree, TreeFileState } from "../../discovery/tree.ts";
import type { FileContent, SourceEntry } from "../../model/skill-source.ts";
import { FileList } from "../custom/file-list.ts";
import type { BlobReader } from "./blob-reader.ts";
import type { CommitIndex } from "./commit-index.ts";

/** A commit as the tree that its checkout would be. The real path of `pdf/SKILL.md` is `/pdf/SKILL.md`. */
export class CommitTree implements Tree {
  readonly separator = "/";
  /** A file's version is its blob's id. A symlink has no state. */
  readonly #files = new FileList<(TreeFileState & { version: string }) | undefined>();
  readonly #symlinks: Map<string, string | null>;
  readonly #blobs: BlobReader;

  constructor({ files, symlinks }: CommitIndex, blobs: BlobReader) {
    for (const [path, version, size, isExecutable] of files)
      this.#files.add(path, { size, version, isExecutable });
    for (const [path] of symlinks) this.#files.add(path, undefined);
    this.#symlinks = new Map(symlinks);
    this.#blobs = blobs;
  }

  list(real: string): SourceEntry[] | undefined {
    const folder = this.resolve(real)?.real;
    if (folder === undefined) return undefined;
    const prefix = folder === "/" ? "" : `${folder.slice(1)}/`;
    return this.#files
      .list(folder.slice(1))
      ?.map(({ name, kind }) => ({ name, kind: this.#symlinks.has(prefix + name) ? "link" : kind }));
  }

  listVerified = this.list;

  /** Follows symlinks, as on disk. */
  stat(path: string): (TreeFileState & { version: string }) | undefined {
    const target = this.resolve(path);
    return target && this.#files.get(target.real.slice(1));
  }

  async read(real: string, length: number): Promise<FileContent | undefined> {
    const state = this.stat(real);
    return state && { ...state, bytes: await this.#blobs.read(state.version, Math.min(length, state.size)) };
  }

  async readVerified(real: string, maxSize: number, length = maxSize): Promise<FileContent | undefined> {
    const state = this.stat(real);
    return state && state.size > maxSize ? { ...state, bytes: new Uint8Array() } : this.read(real, length);
  }

  resolve(path: string): Target | undefined {
    let real = "";
    for (const name of path.split("/").filter(Boolean)) {
      const next = real ? `${real}/${name}` : name;
      const target = this.#symlinks.get(next);
      if (target === null) return undefined;
      real = target ?? next;
    }
    if (this.#files.get(real)) return { real: `/${real}`, kind: "file", version: "" };
    return this.#files.list(real) && { real: `/${real}`, kind: "folder", version: "" };
  }

  /** A commit never changes. */
  versionAt(): string {
    return "";
  }
}
