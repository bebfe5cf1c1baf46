import type { Folder } from "../discovery/folder.ts";
import type { SkillRecord } from "../discovery/record.ts";
import { RootError } from "../discovery/root.ts";
import { type Scan, scanTree } from "../discovery/scan.ts";
import type { SideFile } from "../discovery/side-files.ts";
import { run, type Task } from "../discovery/task.ts";
import { isLocal, isSwapped, type Link, sourceFailure, type Tree } from "../discovery/tree.ts";
import type { Walk, WalkOptions } from "../discovery/walk.ts";
import { type Diagnostic, errorAt } from "../errors/diagnostic.ts";
import { type Awaitable, Pace } from "../model/pace.ts";
import { type FileState, sameState } from "../model/skill-source.ts";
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
  ): Task<{ folder: Folder; diagnostics: Diagnostic[]; manifestsAbove?: SideFile[] }>;
}

/** A scan of this many folders takes about a millisecond. */
const CHEAP_FOLDERS = 48;
const MAX_SWAPS = 20;

/** The provider for any tree of files. */
export class TreeProvider implements Provider {
  links: readonly Link[] = [];
  lastScan: Scan | undefined;
  /** Whether anything that watchers cannot see has changed since the last scan: a symlink, a hard link or a file outside. */
  hasUnwatchedChange = (): boolean => false;
  readonly #root: Root;
  readonly #options: WalkOptions;
  #folder: Folder | undefined;
  #folders = 0;

  constructor(root: Root, options: WalkOptions) {
    this.#root = root;
    this.#options = options;
  }

  scan(pace?: Pace, mayHaveChanged?: WalkOptions["mayHaveChanged"]): Awaitable<Scan> {
    return run(this.#scan(mayHaveChanged), pace);
  }

  /** After a symlink swap, the old target may be partly deleted, so the scan starts over. */
  *#scan(mayHaveChanged: WalkOptions["mayHaveChanged"]): Task<Scan> {
    for (let swaps = 0; swaps < MAX_SWAPS; swaps++) {
      const link = this.#root.link();
      let scan: Scan;
      let walked: Pick<Walk, "links" | "folders" | "unwatched"> = { links: [], folders: 0, unwatched: [] };
      try {
        ({ scan, walked } = yield* this.#scanOnce(link, mayHaveChanged));
      } catch (error) {
        if (!(error instanceof RootError)) throw error;
        scan = this.#refused(error);
      }
      const links = link ? [...walked.links, link] : walked.links;
      if (links.some((each) => !each.inSkill && isSwapped(each))) continue;
      const { unwatched } = walked;
      const hardLinked = scan.records.filter((record) => record.isHardLinked);
      const tree = this.#folder?.tree as Tree;
      this.hasUnwatchedChange = () =>
        links.some(isSwapped) ||
        unwatched.some(({ path, state, wasRecent }) => wasRecent || hasChanged(tree, path, state)) ||
        hardLinked.some((record) => record.recentBytes || hasChanged(tree, record.file.real, record));
      this.links = links;
      this.#folders = walked.folders;
      this.lastScan = scan;
      return scan;
    }
    throw sourceFailure(this.#root.location, "its links were swapped during every scan");
  }

  async scanSkipped(): Promise<readonly SkillRecord[]> {
    const everywhere = { ...this.#options, recursive: true, entersAll: true };
    return (await new TreeProvider(this.#root, everywhere).scan(new Pace())).records;
  }

  isCheap(): boolean {
    return this.#folders <= CHEAP_FOLDERS;
  }

  *#scanOnce(
    link: Link | undefined,
    mayHaveChanged: WalkOptions["mayHaveChanged"],
  ): ReturnType<typeof scanTree> {
    const { folder, diagnostics, manifestsAbove } = yield* this.#root.open(link);
    const known = this.#folder;
    this.#folder = known?.real === folder.real && known.via?.version === link?.version ? known : folder;
    return yield* scanTree(
      this.#folder,
      { ...this.#options, mayHaveChanged, manifestsAbove },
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

/** Only the disk has watchers, and it is synchronous. */
function hasChanged(tree: Tree, path: string, before: FileState | undefined): boolean {
  try {
    const now = tree.stat(path) as FileState | undefined;
    return now && before ? !sameState(now, before) : now !== before;
  } catch (error) {
    if (isLocal(error)) return before !== undefined;
    throw error;
  }
}
