import { LRUCache } from "lru-cache";
import type { ResolvedLimits } from "../../model/limits.ts";
import type { Artifact } from "./artifact.ts";
import { ContentsTree } from "./contents-tree.ts";

const MEMORY = 64 * 1024 * 1024;
/** About what a file costs besides its bytes. */
const PER_FILE = 400;

/** The skills of one site that were used last, in memory. Calls for one that is on its way wait for that download. */
export class Downloads {
  readonly #limits: ResolvedLimits;
  readonly #kept = new LRUCache<string, ContentsTree>({ maxSize: MEMORY });
  readonly #pending = new Map<string, Promise<ContentsTree>>();

  constructor(limits: ResolvedLimits) {
    this.#limits = limits;
  }

  async open(key: string, artifact: Artifact): Promise<ContentsTree> {
    const known = this.#kept.get(key) ?? this.#pending.get(key);
    if (known) return known;
    const download = this.#download(key, artifact).finally(() => this.#pending.delete(key));
    this.#pending.set(key, download);
    return download;
  }

  async #download(key: string, artifact: Artifact): Promise<ContentsTree> {
    const { contents, version } = await artifact.download();
    const tree = new ContentsTree("remote:", contents, this.#limits, version);
    const fileSize = [...contents.files.values()].reduce((sum, { length }) => sum + length + PER_FILE, 0);
    const size = fileSize + PER_FILE * (contents.symlinks.size + contents.diagnostics.length);
    // One that is larger than the memory is kept alone, or each of its files would fetch it again.
    this.#kept.set(key, tree, { size: Math.min(size, MEMORY) });
    return tree;
  }
}
