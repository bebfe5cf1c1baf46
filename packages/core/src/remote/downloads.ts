import { LRUCache } from "lru-cache";
import type { ResolvedLimits } from "../model/limits.ts";
import { CustomTree } from "../sources/custom-tree.ts";
import { memorySource } from "../sources/embedded.ts";
import type { Artifact } from "./artifact.ts";

const MEMORY = 64 * 1024 * 1024;
/** About what a file costs besides its bytes. */
const PER_FILE = 400;

/** The skills of one site that were used last, in memory. Calls for one that is on its way wait for that download. */
export class Downloads {
  readonly #limits: ResolvedLimits;
  readonly #kept = new LRUCache<object | string, CustomTree>({ maxSize: MEMORY });
  readonly #pending = new Map<object | string, Promise<CustomTree>>();

  constructor(limits: ResolvedLimits) {
    this.#limits = limits;
  }

  async open(artifact: Artifact): Promise<CustomTree> {
    const key = artifact.digest ?? artifact;
    const known = this.#kept.get(key) ?? this.#pending.get(key);
    if (known) return known;
    const download = this.#download(key, artifact).finally(() => this.#pending.delete(key));
    this.#pending.set(key, download);
    return download;
  }

  async #download(key: object | string, artifact: Artifact): Promise<CustomTree> {
    const { files, version } = await artifact.download();
    const tree = new CustomTree(
      memorySource("remote:", files, (bytes) => bytes, version),
      this.#limits,
    );
    const size = [...files.values()].reduce((sum, { length }) => sum + length + PER_FILE, 0);
    // One that is larger than the memory is kept alone, or each of its files would fetch it again.
    this.#kept.set(key, tree, { size: Math.min(size, MEMORY) });
    return tree;
  }
}
