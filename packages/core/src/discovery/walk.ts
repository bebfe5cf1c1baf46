import { type Diagnostic, errorAt, unreadable } from "../errors/diagnostic.ts";
import type { SkillError } from "../errors/errors.ts";
import { missingRoot, unreadableRoot } from "../errors/root-errors.ts";
import { pastLimit, type ResolvedLimits } from "../model/limits.ts";
import { type Awaitable, BATCH_SIZE, mapBatch } from "../model/pace.ts";
import { isWithin } from "../model/paths.ts";
import type { SourceEntry } from "../model/skill-source.ts";
import { childRealPath, compareFolders, type Folder, type Listing, type SkillFile } from "./folder.ts";
import {
  childFolder,
  emptyListing,
  followSymlink,
  type ListingContext,
  toListing,
  VOLUME_LINK,
} from "./listing.ts";
import { addPlugins, applySideFiles, type Plugins } from "./plugins.ts";
import { currentRecord } from "./read-record.ts";
import type { SkillRecord } from "./record.ts";
import { currentSideFile, holdsSideFiles, type SideFile, sideFileWarnings } from "./side-files.ts";
import { isResourceFolder, isSkipped } from "./skipped-folders.ts";
import { all, run, STEPS_PER_YIELD, sorted, type Task, wait } from "./task.ts";
import { affectsOneFile, type Symlink } from "./tree.ts";

export interface WalkOptions {
  limits: ResolvedLimits;
  recursive: boolean;
  /** Whether symlinks may lead out of the root. */
  links?: "inside" | "anywhere";
  /** Is asked about each folder before it is listed. For `false`, the walk reuses the folder's last listing. */
  mayHaveChanged?: ((folder: Folder) => boolean) | undefined;
  /** The plugin manifests that may lie above the root, outermost first. */
  manifestsAbove?: readonly SideFile[] | undefined;
  /** Whether the path of a source may be that of a SKILL.md. */
  acceptsSkillFile?: boolean;
  /** The name of the one SKILL.md in the root to find, with its side files. */
  onlyFile?: string | undefined;
  /** Also walks the folders that a search for skills skips, to explain why a skill is missing. */
  entersAll?: boolean;
}

export interface Walk {
  records: SkillRecord[];
  diagnostics: Diagnostic[];
  /** How many folders the walk reached. */
  folderCount: number;
  /** The symlinks that the walk met. If one is swapped, the walk is stale. */
  symlinks: Symlink[];
  /** The side files that watchers cannot vouch for. */
  unwatched: SideFile[];
}

/** What listing a folder came to: its entries, why it cannot be read, or nothing if it is gone. */
type Entries = SourceEntry[] | SkillError | undefined;

/** Only this many folders are checked for being huge: the check adds a third to a listing, and huge ones lie near the root. */
const STREAMED_FOLDERS = 12;

/** Finds the SKILL.md files in a folder and below, level by level, and reads the header of each one that changed. */
export function walk(root: Folder, options: WalkOptions): Task<Walk> {
  return new Walker(root, options).run();
}

/** Whether the search for skills skips a folder, for its name or for what its parent holds. */
export function isSkippedFolder({ tree, name, location, parent }: Folder): boolean {
  const above = parent?.listing;
  if (above?.disposable || (above?.skillFile && isResourceFolder(name))) return true;
  return isSkipped(name) || (name === ".system" && tree.isClientsOwn?.(location) === true);
}

export function isWorktree({ listing }: Folder): boolean {
  return listing?.sideFiles.some(({ facts }) => facts.worktree) ?? false;
}

class Walker {
  readonly #walk: Walk = {
    records: [],
    diagnostics: [],
    folderCount: 0,
    symlinks: [],
    unwatched: [],
  };
  readonly #options: WalkOptions;
  readonly #queue: Folder[];
  readonly #plugins: Plugins = new Map();
  /** Symlinks wait until the real folders are walked, so that a skill is found in its real folder first. */
  readonly #symlinks: Folder[] = [];
  /** The real paths in the queue. Only a symlink can repeat one, so the set is built at the first symlink. */
  #queued: Set<string> | undefined;
  readonly #context: ListingContext;
  #listedCount = 0;
  #isQueueFull = false;

  constructor(root: Folder, options: WalkOptions) {
    this.#options = options;
    this.#queue = [root];
    const { manifestsAbove = [], entersAll = false } = options;
    this.#context = { symlinks: this.#walk.symlinks, manifestsAbove, entersAll };
  }

  *run(): Task<Walk> {
    for (let next = 0; next < this.#queue.length; ) {
      const batch = this.#queue.slice(next, next + BATCH_SIZE);
      next += batch.length;
      const stale = batch.filter((folder) => this.#needsListing(folder));
      const answers = yield* wait(mapBatch(stale, (folder) => this.#list(folder)));
      for (let index = 0; index < stale.length; index++) {
        const answer = answers[index];
        const folder = stale[index] as Folder;
        const entries = isStream(answer) ? yield* drain(answer) : answer;
        folder.listing = Array.isArray(entries)
          ? yield* toListing(folder, this.#wanted(entries), this.#context)
          : failedListing(folder, entries);
      }
      if (batch.some(hasSideFiles)) yield* all(batch.filter(hasSideFiles), refreshSideFiles);
      const files = batch.map((folder) => this.#take(folder)).filter((file) => file !== undefined);
      yield* this.#readRecords(files, stale);
      if (next === this.#queue.length && this.#symlinks.length > 0) yield* this.#followSymlinks();
      yield;
    }
    return { ...this.#walk, folderCount: this.#queue.length };
  }

  #needsListing(folder: Folder): boolean {
    const { listing } = folder;
    if (this.#options.mayHaveChanged?.(folder) !== false || !listing) return true;
    // A SKILL.md that is a symlink or a hard link can change without its folder changing.
    const { skillFile, problems } = listing;
    return Boolean(skillFile?.isSymlink || skillFile?.record?.isHardLinked) || problems.length > 0;
  }

  #list({ tree, real, boundary }: Folder): Awaitable<Entries | Iterable<SourceEntry>> {
    const mayBeHuge = this.#listedCount < STREAMED_FOLDERS;
    this.#listedCount++;
    try {
      const entries = boundary === undefined ? tree.list(real, mayBeHuge) : tree.listVerified(real);
      return entries instanceof Promise ? entries.catch(keepIfAboutOneFolder) : entries;
    } catch (error) {
      return keepIfAboutOneFolder(error);
    }
  }

  #wanted(entries: SourceEntry[]): SourceEntry[] {
    const { onlyFile } = this.#options;
    return onlyFile ? entries.filter(({ name }) => name === onlyFile || holdsSideFiles(name)) : entries;
  }

  /** Reads a batch's changed headers. They are stored after all have arrived, so a scan that fails midway stores none. */
  *#readRecords(files: SkillFile[], relisted: Folder[]): Task<void> {
    const stale = files.filter(({ record, folder }) => !record || relisted.includes(folder));
    const records = yield* wait(mapBatch(stale, (file) => run(currentRecord(file, this.#options.limits))));
    for (let index = 0; index < stale.length; index++) (stale[index] as SkillFile).record = records[index];
    for (const { record } of files) if (record) this.#walk.records.push(record);
  }

  /** Adds what a folder holds to the walk, queues its subfolders, and returns its SKILL.md. */
  #take(folder: Folder): SkillFile | undefined {
    const listing = folder.listing as Listing;
    if (listing.sideFiles.length > 0) {
      if (isWorktree(folder) && !this.#options.entersAll) return undefined;
      this.#takeSideFiles(folder, listing);
    }
    if (listing.skillFile) applySideFiles(listing.skillFile, this.#plugins);
    if (listing.problems.length > 0) this.#walk.diagnostics.push(...listing.problems);
    if (listing.folders.length > 0 || listing.symlinks) this.#takeChildren(folder, listing);
    return listing.skillFile;
  }

  #takeSideFiles(folder: Folder, { sideFiles }: Listing): void {
    addPlugins(this.#plugins, folder);
    this.#walk.diagnostics.push(...sideFileWarnings(folder));
    this.#walk.unwatched.push(...sideFiles.filter((file) => file.isUnwatched || !this.#options.recursive));
  }

  #takeChildren(folder: Folder, { skillFile, folders, symlinks }: Listing): void {
    const { recursive, onlyFile } = this.#options;
    const descends = (recursive || folder.depth === 0) && onlyFile === undefined;
    if (descends) for (const child of folders) if (!this.#skips(child)) this.#enqueue(child);
    for (const name of symlinks?.keys() ?? []) {
      const link = childFolder(folder, name, skillFile);
      // A symlinked resource folder is not entered, but it gets a warning if it leads out of its skill.
      const matters = !this.#skips(link) || (skillFile && isResourceFolder(name));
      if (matters && (descends || name === VOLUME_LINK)) this.#symlinks.push(link);
    }
  }

  #skips(folder: Folder): boolean {
    return !this.#options.entersAll && isSkippedFolder(folder);
  }

  *#followSymlinks(): Task<void> {
    this.#queued ??= new Set(this.#queue.map((folder) => folder.real));
    for (const link of yield* sorted(this.#symlinks.splice(0), compareFolders)) {
      this.#follow(link, link.parent as Folder);
      yield;
    }
  }

  #follow(link: Folder, parent: Folder): void {
    const { tree, name, location: path, enclosingSkill } = link;
    const inSkill = enclosingSkill !== undefined;
    const target = followSymlink(parent, name, this.#walk.symlinks, inSkill);
    if ("code" in target) {
      if (!inSkill || target.code !== "broken-link") this.#walk.diagnostics.push(target);
      return;
    }
    if (target.kind !== "folder") return;
    const { real, version } = target;
    if (inSkill && !isWithin(enclosingSkill, real, tree.separator)) {
      if (holdsSideFiles(name)) return;
      const message =
        "this symlink leads out of its skill, so it is not followed. Copy the folder into the skill.";
      this.#walk.diagnostics.push({ severity: "warning", code: "link-outside-skill", message, path });
      return;
    }
    if (this.#skips(link)) return;

    const known = parent.listing?.symlinks?.get(name);
    // The files behind a ConfigMap's `..data` count as those of the folder that holds the symlink.
    const place = name === VOLUME_LINK ? { ...parent, enclosingSkill, parent, listing: undefined } : link;
    const via = { tree, path: childRealPath(parent, name), version };
    const folder = known?.real === real && known.via?.version === version ? known : { ...place, real, via };
    parent.listing?.symlinks?.set(name, folder);
    this.#enqueue(folder);
  }

  #enqueue(folder: Folder): void {
    const { limits } = this.#options;
    if (this.#isQueueFull || this.#queued?.has(folder.real)) return;
    if (folder.depth > limits.depth) {
      const message = `this folder is not searched: it lies deeper than ${pastLimit(limits, "depth", "levels")}`;
      this.#walk.diagnostics.push(errorAt(folder.location, "too-deep", message));
    } else if (this.#queue.length >= limits.folders) {
      this.#isQueueFull = true;
      const message = `not all of it is searched: it passes ${pastLimit(limits, "folders", "folders")}`;
      this.#walk.diagnostics.push(errorAt((this.#queue[0] as Folder).location, "too-many-folders", message));
    } else {
      this.#queue.push(folder);
      this.#queued?.add(folder.real);
    }
  }
}

/** The listing of a folder that cannot be read or, without an error, is gone. For a root it throws instead. */
function failedListing({ location, name, depth }: Folder, error: SkillError | undefined): Listing {
  if (depth === 0) throw error ? unreadableRoot(location, error) : missingRoot(location);
  if (error) return emptyListing([unreadable(location, error)]);
  // A name that is not UTF-8 is listed with U+FFFD in it, and no folder has that name.
  if (!name.includes("\ufffd")) return emptyListing([]);
  const message = "its name is not UTF-8, so it cannot be opened. Rename it.";
  return emptyListing([errorAt(location, "unreadable", message)]);
}

/** Returns an error that affects one folder, and throws one that fails the whole scan. */
function keepIfAboutOneFolder(error: unknown): SkillError {
  if (affectsOneFile(error)) return error;
  throw error;
}

function isStream(
  answer: Entries | Iterable<SourceEntry>,
): answer is Exclude<Iterable<SourceEntry>, unknown[]> {
  return answer !== undefined && !Array.isArray(answer) && !(answer instanceof Error);
}

/** Reads a huge folder's entries with pauses. */
function* drain(stream: Iterable<SourceEntry>): Task<Entries> {
  const entries: SourceEntry[] = [];
  try {
    for (const entry of stream) {
      entries.push(entry);
      if (entries.length % STEPS_PER_YIELD === 0) yield;
    }
    return entries;
  } catch (error) {
    return keepIfAboutOneFolder(error);
  }
}

function hasSideFiles({ listing }: Folder): boolean {
  return listing !== undefined && listing.sideFiles.length > 0;
}

function* refreshSideFiles(folder: Folder): Task<void> {
  const listing = folder.listing as Listing;
  listing.sideFiles = yield* all(listing.sideFiles, (file) => currentSideFile(folder, file));
}
