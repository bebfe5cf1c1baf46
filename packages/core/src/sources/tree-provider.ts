import type { Folder } from "../discovery/folder.ts";
import type { SkillRecord } from "../discovery/record.ts";
import { RootError } from "../discovery/root.ts";
import { type Scan, scanTree } from "../discovery/scan.ts";
import { run, type Task } from "../discovery/task.ts";
import { isSwapped, type Link, sourceFailure } from "../discovery/tree.ts";
import type { WalkOptions } from "../discovery/walk.ts";
import { type Diagnostic, errorAt } from "../errors/diagnostic.ts";
import type { Provider } from "./provider.ts";

/** Where a walk starts: a folder on disk, or the top of a custom source. */
export interface Root {
  readonly location: string;
  /** The root's own path as a link, with the version that it leads to now, if it can be swapped. */
  link(): Link | undefined;
  /**
   * The folder as it is now, never yet listed, and what is wrong with the source as a whole.
   *
   * @throws {@link RootError} if there is no folder to walk.
   */
  open(
    link: Link | undefined,
  ): Task<{ folder: Folder; diagnostics: Diagnostic[]; outerPlugin?: string | undefined }>;
}

/** A scan of this many folders takes about a millisecond. */
const CHEAP_FOLDERS = 48;
const MAX_SWAPS = 20;

/** The provider for any tree of files. */
export class TreeProvider implements Provider {
  links: readonly Link[] = [];
  lastScan: Scan | undefined;
  readonly #root: Root;
  readonly #options: WalkOptions;
  #folder: Folder | undefined;
  #folders = 0;

  constructor(root: Root, options: WalkOptions) {
    this.#root = root;
    this.#options = options;
  }

  /** A link that is swapped meanwhile may have had its old side half removed, so the scan then starts over. */
  async scan(mayHaveChanged?: WalkOptions["mayHaveChanged"]): Promise<Scan> {
    for (let swaps = 0; swaps < MAX_SWAPS; swaps++) {
      const link = this.#root.link();
      const { scan, links, folders } = await run(this.#scanOnce(link, mayHaveChanged)).catch((error) => {
        if (!(error instanceof RootError)) throw error;
        return { scan: this.#refused(error), links: [] as Link[], folders: 0 };
      });
      if (link) links.push(link);
      if (links.some((each) => !each.inSkill && isSwapped(each))) continue;
      this.links = links;
      this.#folders = folders;
      this.lastScan = scan;
      return scan;
    }
    throw sourceFailure(this.#root.location, "its links were swapped during every scan");
  }

  async scanSkipped(): Promise<readonly SkillRecord[]> {
    const everywhere = { ...this.#options, recursive: true, entersAll: true };
    return (await new TreeProvider(this.#root, everywhere).scan()).records;
  }

  isCheap(): boolean {
    return this.#folders <= CHEAP_FOLDERS;
  }

  *#scanOnce(
    link: Link | undefined,
    mayHaveChanged: WalkOptions["mayHaveChanged"],
  ): ReturnType<typeof scanTree> {
    const { folder, diagnostics, outerPlugin } = yield* this.#root.open(link);
    const known = this.#folder;
    this.#folder = known?.real === folder.real && known.via?.version === link?.version ? known : folder;
    return yield* scanTree(
      this.#folder,
      { ...this.#options, mayHaveChanged, outerPlugin },
      this.lastScan,
      diagnostics,
    );
  }

  #refused(refusal: RootError): Scan {
    if (this.lastScan?.refusal?.message === refusal.message) return this.lastScan;
    const problem = errorAt(this.#root.location, "invalid-source", refusal.message);
    return { records: [], diagnostics: refusal.reason === "missing" ? [] : [problem], refusal };
  }
}
