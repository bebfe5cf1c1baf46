import { type Folder, rootFolder, type SkillFile } from "../../discovery/folder.ts";
import type { SkillRecord } from "../../discovery/record.ts";
import { type Scan, scanTree } from "../../discovery/scan.ts";
import { run, type Task, wait } from "../../discovery/task.ts";
import type { WalkOptions } from "../../discovery/walk.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import type { Awaitable, Pace } from "../../model/pace.ts";
import type { Source } from "../source.ts";
import type { CustomTree } from "./custom-tree.ts";

/** A tree of files that is not on disk: a user's `SkillSource`, files in memory, or an archive. */
export class CustomSource implements Source {
  readonly kind = "custom";
  readonly limits: ResolvedLimits;
  root: Folder | undefined;
  readonly #openTree: () => Awaitable<CustomTree>;
  readonly #options: WalkOptions;
  #tree: Awaitable<CustomTree> | undefined;
  #lastScan: Scan | undefined;

  /** @param openTree - Is called once, by the first scan. */
  constructor(openTree: () => Awaitable<CustomTree>, options: WalkOptions) {
    this.limits = options.limits;
    this.#openTree = openTree;
    this.#options = options;
  }

  scan(pace?: Pace): Awaitable<Scan> {
    return run(this.#scan(), pace);
  }

  open(record: SkillRecord): SkillFile {
    return record.file;
  }

  *#scan(): Task<Scan> {
    this.#tree ??= this.#openTree();
    const tree = yield* wait(this.#tree);
    const problems = yield* tree.refresh();
    this.root ??= rootFolder(tree, tree.location, "/");
    const { scan } = yield* scanTree(this.root, this.#options, this.#lastScan, problems);
    this.#lastScan = scan;
    return scan;
  }
}
