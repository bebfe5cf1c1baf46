import { type Folder, rootFolder, type SkillFile } from "../../discovery/folder.ts";
import { isRecent } from "../../discovery/read-record.ts";
import type { SkillRecord } from "../../discovery/record.ts";
import { type Scan, scanTree } from "../../discovery/scan.ts";
import { manifestsAbove, type SideFile } from "../../discovery/side-files.ts";
import { isSkillFileName } from "../../discovery/skipped-folders.ts";
import { run, type Task } from "../../discovery/task.ts";
import { affectsOneFile, isSwapped, type Symlink, sourceFailure, type Target } from "../../discovery/tree.ts";
import type { Walk, WalkOptions } from "../../discovery/walk.ts";
import { missingRoot, RootError, unreadableRoot } from "../../errors/root-errors.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import type { Awaitable, Pace } from "../../model/pace.ts";
import { disk } from "../../node/disk.ts";
import { fs, nodePath, toAbsolute } from "../../node/fs.ts";
import { isLinkAsText, LINK_AS_TEXT } from "../../parse/link-as-text.ts";
import type { Source } from "../source.ts";
import { FolderWatcher } from "./folder-watcher.ts";

const { basename, dirname, join } = nodePath;

/** A scan of this many folders takes about a millisecond, so a smaller tree is not worth watching. */
const SMALL_TREE = 48;
const MAX_SWAPS = 20;

/** One try at a scan. */
interface Attempt {
  root: Folder;
  scan: Scan;
  walked: Walk;
  symlinks: Symlink[];
  /** The symlinks that led elsewhere by the time that it ended. */
  swapped: Symlink[];
  startedAt: number;
}

/** A folder on disk. */
export class FolderSource implements Source {
  readonly kind = "folder";
  readonly limits: ResolvedLimits;
  root: Folder | undefined;
  symlinks: readonly Symlink[] = [];
  /** The side files and hard-linked SKILL.md files of the last scan that can change without a watcher being told. */
  unwatched: readonly Pick<SideFile, "path" | "state" | "wasRecent">[] = [];
  lastScan: Scan | undefined;
  readonly #location: string;
  readonly #options: WalkOptions;
  #folderCount = 0;

  constructor(path: string | URL, options: WalkOptions) {
    this.limits = options.limits;
    this.#location = toAbsolute(path);
    this.#options = options;
  }

  scan(pace?: Pace, mayHaveChanged?: WalkOptions["mayHaveChanged"]): Awaitable<Scan> {
    return run(this.#scan(mayHaveChanged), pace);
  }

  open(record: SkillRecord): SkillFile {
    return record.file;
  }

  watch(evenIfSmall: boolean): FolderWatcher | undefined {
    return evenIfSmall || this.#folderCount > SMALL_TREE ? new FolderWatcher(this) : undefined;
  }

  /**
   * After a symlink swap, the old target may be partly deleted, so the scan starts over. If the swap is then undone, the
   * earlier attempt is used: swaps between two releases could otherwise interrupt every attempt.
   */
  *#scan(mayHaveChanged: WalkOptions["mayHaveChanged"]): Task<Scan> {
    const interrupted: Attempt[] = [];
    for (let swaps = 0; swaps < MAX_SWAPS; swaps++) {
      const via: Symlink = { tree: disk, path: this.#location, version: disk.versionAt(this.#location) };
      try {
        const attempt = yield* this.#attempt(via, mayHaveChanged);
        const usable = attempt.swapped.length === 0 ? attempt : interrupted.findLast(isSwappedBack);
        if (usable) return this.#keep(usable);
        interrupted.push(attempt);
      } catch (error) {
        if (!(error instanceof RootError)) throw error;
        this.symlinks = [via];
        if (!isSwapped(via)) throw error;
      }
    }
    throw sourceFailure(this.#location, "its symlinks were swapped during every scan");
  }

  *#attempt(via: Symlink, mayHaveChanged: WalkOptions["mayHaveChanged"]): Task<Attempt> {
    const startedAt = Date.now();
    const { root, onlyFile } = this.#openRoot(via);
    const options = {
      ...this.#options,
      mayHaveChanged,
      onlyFile,
      manifestsAbove: manifestsAbove(root.real, join),
    };
    const { scan, walked } = yield* scanTree(root, options, this.lastScan);
    const symlinks = [...walked.symlinks, via];
    return { root, scan, walked, symlinks, swapped: symlinks.filter(spoilsScan), startedAt };
  }

  #keep({ root, scan, walked, symlinks }: Attempt): Scan {
    const hardLinked = scan.records
      .filter((record) => record.isHardLinked)
      .map((state) => ({ path: state.file.real, state, wasRecent: Boolean(state.recentBytes) }));
    this.root = root;
    this.symlinks = symlinks;
    this.unwatched = [...walked.unwatched, ...hardLinked];
    this.lastScan = scan;
    this.#folderCount = walked.folderCount;
    return scan;
  }

  /** Returns the last root, with the listings that it holds, unless the path now leads to another folder. */
  #openRoot(via: Symlink): { root: Folder; onlyFile: string | undefined } {
    const path = this.#location;
    const { acceptsSkillFile, links } = this.#options;
    const target = resolveRoot(path);
    const isSkillFile = acceptsSkillFile && target.kind === "file" && isSkillFileName(basename(path));
    if (target.kind !== "folder" && !isSkillFile) throw notAFolder(path, target, acceptsSkillFile);
    const location = isSkillFile ? dirname(path) : path;
    const { real } = isSkillFile ? resolveRoot(location) : target;
    if (this.root?.real !== real || this.root.via?.version !== via.version) {
      const boundary = links === "inside" ? real : undefined;
      this.root = rootFolder(disk, location, real, isSkillFile ? undefined : via, boundary);
    }
    return { root: this.root, onlyFile: isSkillFile ? basename(path) : undefined };
  }
}

function spoilsScan(symlink: Symlink): boolean {
  return !symlink.inSkill && isSwapped(symlink);
}

/** Whether an attempt's symlinks lead to the same folders again, and those were not emptied or rebuilt meanwhile. */
function isSwappedBack({ symlinks, swapped, startedAt }: Attempt): boolean {
  if (symlinks.some(spoilsScan)) return false;
  return swapped.every(({ path, version }) => {
    const stats = version === "" ? undefined : fs.statSync(path, { throwIfNoEntry: false });
    return stats !== undefined && !isRecent({ changedAt: stats.ctimeMs }, startedAt);
  });
}

function resolveRoot(path: string): Target {
  try {
    const target = disk.resolve(path);
    if (target) return target;
  } catch (error) {
    throw affectsOneFile(error) ? unreadableRoot(path, error) : error;
  }
  throw missingRoot(path);
}

function notAFolder(path: string, { kind, real }: Target, acceptsSkillFile = false): RootError {
  if (acceptsSkillFile) {
    const message = `not a directory: ${path}. Give a SKILL.md, or a folder that holds skills.`;
    return new RootError("not-a-skill-file", message, { path });
  }
  const fix =
    kind === "file" && holdsOnlyPath(real)
      ? LINK_AS_TEXT.message.replace("this", "This")
      : "Give the folder that holds the skills.";
  return new RootError("not-a-directory", `not a directory: ${path}. ${fix}`, { path });
}

function holdsOnlyPath(file: string): boolean {
  try {
    return fs.statSync(file).size < 1024 && isLinkAsText(fs.readFileSync(file, "utf8"));
  } catch {
    // The error that is being explained matters more than this one.
    return false;
  }
}
