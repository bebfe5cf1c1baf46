import { type Diagnostic, errorAt, unreadable } from "../errors/diagnostic.ts";
import { pastLimit, type ResolvedLimits } from "../model/limits.ts";
import { type Awaitable, BATCH_SIZE } from "../model/pace.ts";
import { isWithin } from "../model/paths.ts";
import type { SourceEntry } from "../model/skill-source.ts";
import { childRealPath, compareFolders, type Folder, type Listing, type SkillFile } from "./folder.ts";
import { brokenLink, childFolder, emptyListing, followLink, ListingBuilder, VOLUME_LINK } from "./listing.ts";
import { missingRoot, unreadableRoot } from "./root.ts";
import { holdsSideFiles, notesIn, refreshSideFile } from "./side-files.ts";
import { isResourceFolder, isSkipped } from "./skipped-folders.ts";
import { sorted } from "./sorted.ts";
import { applySideFiles } from "./surroundings.ts";
import { forEach, type Task } from "./task.ts";
import { isLocal, type Link } from "./tree.ts";

export interface WalkOptions {
  limits: ResolvedLimits;
  recursive: boolean;
  /** Is asked about each folder before it is listed. For `false`, the walk goes by the folder's last listing. */
  mayHaveChanged?: (folder: Folder) => boolean;
  /** The plugin that the root lies in, if its manifest is above the root. */
  outerPlugin?: string | undefined;
  /** Walks the folders that a search for skills passes by too, to explain why one is missing. */
  entersAll?: boolean;
}

export interface Walk {
  files: SkillFile[];
  /** Those of the files that may have changed. */
  relisted: SkillFile[];
  diagnostics: Diagnostic[];
  folders: number;
  /** The links that it met. If one is swapped, this walk no longer shows the tree. */
  links: Link[];
}

const ENTRIES_PER_PAUSE = 1024;
/** Asking whether a folder is huge adds a third to listing it. Huge ones lie near the root, so the first are asked. */
const STREAMED_FOLDERS = 12;

/** Finds the SKILL.md files in a folder and below, level by level. */
export function walk(root: Folder, options: WalkOptions): Task<Walk> {
  return new Walker(root, options).run();
}

/** Whether the search for skills leaves out a folder, by its name or by what it or its parent holds. */
export function isPassedBy({ name, parent }: Folder): boolean {
  const above = parent?.listing;
  return isSkipped(name) || Boolean(above?.disposable || (above?.skillFile && isResourceFolder(name)));
}

export function isWorktree({ listing }: Folder): boolean {
  return listing?.sideFiles.some(({ says }) => says.worktree) ?? false;
}

class Walker {
  readonly #walk: Walk = { files: [], relisted: [], diagnostics: [], folders: 0, links: [] };
  readonly #options: WalkOptions;
  readonly #skips: (folder: Folder) => boolean;
  readonly #queue: Folder[];
  /** Listings too long to handle without a pause. */
  readonly #long: { folder: Folder; entries: Iterable<SourceEntry> }[] = [];
  /** Folders whose side files must be read before the walk goes on in them. */
  readonly #unread: Folder[] = [];
  readonly #withSideFiles: Folder[] = [];
  /** Links wait until the real folders are walked, so that a skill is found in its real folder first. */
  readonly #links: { link: Folder; parent: Folder }[] = [];
  /** The real paths in the queue. Only links can repeat one, so it is built at the first link. */
  #queued: Set<string> | undefined;
  #full = false;

  constructor(root: Folder, options: WalkOptions) {
    this.#options = options;
    this.#skips = options.entersAll ? () => false : isPassedBy;
    this.#queue = [root];
  }

  *run(): Task<Walk> {
    for (let next = 0; next < this.#queue.length; ) {
      const batch = this.#queue.slice(next, next + BATCH_SIZE);
      next += batch.length;
      yield* forEach(batch, (folder) => this.#visit(folder));
      for (const { folder, entries } of this.#long.splice(0)) yield* this.#takeLong(folder, entries);
      if (this.#unread.length > 0) yield* this.#readSideFiles(this.#unread.splice(0));
      if (next === this.#queue.length && this.#links.length > 0) yield* this.#followLinks();
    }
    const { files, relisted } = this.#walk;
    const changed = applySideFiles(files, this.#withSideFiles, this.#options.outerPlugin);
    return changed.length === 0
      ? this.#walk
      : { ...this.#walk, relisted: [...new Set(relisted.concat(changed))] };
  }

  #visit(folder: Folder): Awaitable<void> {
    const { tree, real, listing } = folder;
    const mayBeHuge = this.#walk.folders++ < STREAMED_FOLDERS;
    const changed = this.#options.mayHaveChanged?.(folder) ?? true;
    // What a linked SKILL.md leads to, or would, can change without its folder changing.
    if (!changed && listing && !listing.skillFile?.isLink && listing.problems.length === 0) {
      return this.#take(folder, listing);
    }
    try {
      const entries = mayBeHuge ? tree.stream(real) : tree.list(real);
      if (!(entries instanceof Promise)) return this.#takeEntries(folder, entries);
      return entries.then(
        (all) => this.#takeEntries(folder, all),
        (error) => this.#cannotList(folder, error),
      );
    } catch (error) {
      this.#cannotList(folder, error);
    }
  }

  #takeEntries(folder: Folder, entries: Iterable<SourceEntry> | undefined): void {
    if (entries === undefined) this.#vanished(folder);
    else if (!Array.isArray(entries) || entries.length > ENTRIES_PER_PAUSE) {
      this.#long.push({ folder, entries });
    } else {
      const builder = new ListingBuilder(folder);
      for (const entry of entries) builder.add(entry);
      this.#takeNew(folder, builder);
    }
  }

  *#takeLong(folder: Folder, entries: Iterable<SourceEntry>): Task<void> {
    const builder = new ListingBuilder(folder);
    let count = 0;
    try {
      for (const entry of entries) {
        builder.add(entry);
        if (++count % ENTRIES_PER_PAUSE === 0) yield;
      }
    } catch (error) {
      return this.#cannotList(folder, error);
    }
    this.#takeNew(folder, builder);
    yield;
  }

  #takeNew(folder: Folder, builder: ListingBuilder): void {
    const listing = builder.build(this.#walk.links);
    if (listing.skillFile) this.#walk.relisted.push(listing.skillFile);
    folder.listing = listing;
    if (listing.sideFiles.length > 0) this.#unread.push(folder);
    else this.#take(folder, listing);
  }

  *#readSideFiles(folders: Folder[]): Task<void> {
    const all = folders.flatMap((folder) =>
      (folder.listing as Listing).sideFiles.map((file) => ({ folder, file })),
    );
    yield* forEach(all, ({ folder, file }) => refreshSideFile(folder, file));
    for (const folder of folders) this.#take(folder, folder.listing as Listing);
  }

  #take(folder: Folder, listing: Listing): void {
    const { skillFile, folders, links, problems } = listing;
    const { recursive, entersAll } = this.#options;
    folder.listing = listing;
    if (listing.sideFiles.length > 0) {
      if (isWorktree(folder) && !entersAll) return;
      this.#withSideFiles.push(folder);
      this.#walk.diagnostics.push(...notesIn(folder));
    }
    if (!recursive && folder.depth > 1) return;
    if (skillFile) this.#walk.files.push(skillFile);
    if (problems.length > 0) this.#walk.diagnostics.push(...problems);
    const descends = recursive || folder.depth === 0;
    for (const child of folders)
      if ((descends || holdsSideFiles(child)) && !this.#skips(child)) this.#enqueue(child);
    if (!links) return;
    for (const name of links.keys()) {
      const link = childFolder(folder, name, skillFile);
      // A linked resource folder is not entered, but it gets a warning if it leads out of its skill.
      const matters = !this.#skips(link) || (skillFile && isResourceFolder(name));
      if (matters && (descends || name === VOLUME_LINK)) this.#links.push({ link, parent: folder });
    }
  }

  *#followLinks(): Task<void> {
    this.#queued ??= new Set(this.#queue.map((folder) => folder.real));
    const links = yield* sorted(this.#links.splice(0), (a, b) => compareFolders(a.link, b.link));
    yield* forEach(links, ({ link, parent }) => this.#follow(link, parent));
  }

  #follow(link: Folder, parent: Folder): void {
    const { tree, name, location: path, enclosingSkill } = link;
    const inSkill = enclosingSkill !== undefined;
    const target = followLink(parent, name, this.#walk.links, inSkill);
    if (!target && !inSkill) this.#walk.diagnostics.push(brokenLink(path));
    if (target?.kind !== "folder") return;
    const { real, version } = target;
    if (inSkill && !isWithin(enclosingSkill, real, tree.separator)) {
      const message =
        "this link leads out of its skill, so it is not followed. Copy the folder into the skill.";
      this.#walk.diagnostics.push({ severity: "warning", code: "link-outside-skill", message, path });
      return;
    }
    if (this.#skips(link)) return;

    const known = parent.listing?.links?.get(name);
    // A volume's content stands in the place of the volume.
    const place = name === VOLUME_LINK ? { ...parent, enclosingSkill, parent, listing: undefined } : link;
    const via = { tree, path: childRealPath(parent, name), version };
    const folder = known?.real === real && known.via?.version === version ? known : { ...place, real, via };
    parent.listing?.links?.set(name, folder);
    this.#enqueue(folder);
  }

  #enqueue(folder: Folder): void {
    const { limits } = this.#options;
    if (this.#full || this.#queued?.has(folder.real)) return;
    if (folder.depth > limits.depth) {
      const message = `this folder is not searched: it lies deeper than ${pastLimit(limits, "depth", "levels")}`;
      this.#walk.diagnostics.push(errorAt(folder.location, "too-deep", message));
    } else if (this.#queue.length >= limits.folders) {
      this.#full = true;
      const message = `not all of it is searched: it passes ${pastLimit(limits, "folders", "folders")}`;
      this.#walk.diagnostics.push(errorAt((this.#queue[0] as Folder).location, "too-many-folders", message));
    } else {
      this.#queue.push(folder);
      this.#queued?.add(folder.real);
    }
  }

  #vanished(folder: Folder): void {
    const { location: path, name, depth } = folder;
    if (depth === 0) throw missingRoot(path);
    // A name that is not UTF-8 is listed with U+FFFD in it, and no folder has that name.
    const problem = errorAt(path, "unreadable", "its name is not UTF-8, so it cannot be opened. Rename it.");
    this.#take(folder, emptyListing(name.includes("\ufffd") ? [problem] : []));
  }

  #cannotList(folder: Folder, error: unknown): void {
    if (!isLocal(error)) throw error;
    if (folder.depth === 0) throw unreadableRoot(folder.location, error);
    this.#take(folder, emptyListing([unreadable(folder.location, error)]));
  }
}
