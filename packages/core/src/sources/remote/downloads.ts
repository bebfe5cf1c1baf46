import { LRUCache } from "lru-cache";
import type { ResolvedLimits } from "../../model/limits.ts";
import type { Artifact } from "./artifact.ts";
import { ContentsTree } from "./contents-tree.ts";

const MAX_BYTES = 64 * 1024 * 1024;
/** The approximate memory that a file takes besides its content, in bytes. */
const FILE_OVERHEAD = 400;

/** An LRU cache of one site's downloaded skills. Concurrent calls for one key share a download. */
export class Downloads {
  readonly #limits: ResolvedLimits;
  readonly #cache = new LRUCache<string, ContentsTree>({ maxSize: MAX_BYTES });
  readonly #pending = new Map<string, Promise<ContentsTree>>();

  constructor(limits: ResolvedLimits) {
    this.#limits = limits;
  }

  async open(key: string, artifact: Artifact): Promise<ContentsTree> {
    const cached = this.#cache.get(key) ?? this.#pending.get(key);
    if (cached) return cached;
    const download = this.#download(key, artifact).finally(() => this.#pending.delete(key));
    this.#pending.set(key, download);
    return download;
  }

  async #download(key: string, artifact: Artifact): Promise<ContentsTree> {
    const { contents, version } = await artifact.download();
    const tree = new ContentsTree("remote:", contents, this.#limits, version);
    const fileSize = [...contents.files.values()].reduce(
      (sum, { length }) => sum + length + FILE_OVERHEAD,
      0,
    );
    const size = fileSize + FILE_OVERHEAD * (contents.symlinks.size + contents.diagnostics.length);
    // A skill that is larger than the cache evicts all others. Uncached, it would be downloaded again for each file.
    this.#cache.set(key, tree, { size: Math.min(size, MAX_BYTES) });
    return tree;
  }
}
