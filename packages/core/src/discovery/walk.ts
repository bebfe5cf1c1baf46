import { type Diagnostic, errorAt, unreadable } from "../errors/diagnostic.ts";
import { describeCause, InvalidSourceError } from "../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../limits.ts";
import { isWithin } from "../sandbox/pinned.ts";
import { compareText } from "../skill.ts";
import { joinNative, locate, resolveTarget, type Target } from "../sources/directory.ts";
import { childPath, type SkillSource, type SourceEntry } from "../sources/skill-source.ts";
import { andThen, BATCH_SIZE, forEach, orElse, type Task } from "../tasks/task.ts";
import {
  isResourceFolder,
  isSkillFileName,
  isSkipped,
  looksDisposable,
  marksDisposable,
} from "./skipped-folders.ts";

export interface Folder {
  source: SkillSource;
  /** The source's place among the others. The first wins a name. */
  rank: number;
  /** In the source. */
  path: string;
  name: string;
  /** With links resolved. */
  real: string;
  depth: number;
  /** Whether the walk came here through a link. */
  linked: boolean;
  /** The real folder of the nearest skill above this one. */
  enclosingSkill: string | undefined;
  /** The folder that would have stopped the walk, but for `enterSkipped`. */
  skippedAt: string | undefined;
}

/** A SKILL.md, not yet read. */
export interface Found {
  folder: Folder;
  name: string;
  /** Where it leads, if it is a link. */
  target: string | undefined;
}

export interface WalkOptions {
  limits: ResolvedLimits;
  recursive: boolean;
  /** Walks the folders that discovery leaves out too, to explain why a skill is missing. */
  enterSkipped?: boolean;
}

export interface Discovery {
  found: Found[];
  diagnostics: Diagnostic[];
}

/** Finds the SKILL.md files in a folder and below. */
export function* walk(root: Folder, options: WalkOptions): Task<Discovery> {
  const walker = new Walker(root, options);
  yield* walker.run();
  return walker;
}

/** What one folder holds. */
interface Contents {
  skillFile: SourceEntry | undefined;
  children: SourceEntry[];
  disposable: boolean;
}

const ENTRIES_PER_PAUSE = 1024;

class Walker {
  readonly found: Found[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly #root: Folder;
  readonly #options: WalkOptions;
  readonly #queue: Folder[];
  /** Links wait until the real folders are walked, so that a skill is found in its real folder first. */
  #links: { link: Folder; follow: boolean }[] = [];
  /** The real paths in the queue. Only links can repeat one, so it is built at the first link. */
  #queued: Set<string> | undefined;
  #full = false;

  constructor(root: Folder, options: WalkOptions) {
    this.#root = root;
    this.#options = options;
    this.#queue = [root];
  }

  *run(): Task<void> {
    for (let next = 0; next < this.#queue.length; ) {
      const batch = this.#queue.slice(next, next + BATCH_SIZE);
      next += batch.length;
      const listings = new Map<Folder, Iterable<SourceEntry>>();
      yield* forEach(batch, (folder) =>
        orElse(
          () => andThen(folder.source.list(folder.path), (entries) => void listings.set(folder, entries)),
          (cause) => this.#cannotList(folder, cause),
        ),
      );
      for (const [folder, entries] of listings) yield* this.#visit(folder, entries);
      if (next === this.#queue.length) yield* this.#followLinks();
    }
  }

  *#visit(folder: Folder, entries: Iterable<SourceEntry>): Task<void> {
    const contents: Contents = {
      skillFile: undefined,
      children: [],
      disposable: looksDisposable(folder.name),
    };
    let count = 0;
    try {
      for (const entry of entries) {
        sortInto(contents, entry);
        if (++count % ENTRIES_PER_PAUSE === 0) yield;
      }
    } catch (cause) {
      return this.#cannotList(folder, cause);
    }

    if (contents.skillFile) this.#addSkillFile(folder, contents.skillFile);
    else if (contents.disposable && folder !== this.#root) {
      if (!this.#options.enterSkipped) return;
      folder.skippedAt ??= folder.path;
    }
    if (!this.#options.recursive && folder !== this.#root) return;
    for (const child of contents.children) {
      this.#addChild(folder, child, contents.skillFile !== undefined);
      if (++count % ENTRIES_PER_PAUSE === 0) yield;
    }
  }

  #addSkillFile(folder: Folder, { name, kind }: SourceEntry): void {
    if (kind === "file") return void this.found.push({ folder, name, target: undefined });
    const path = locate(folder.source, childPath(folder.path, name));
    const target = kind === "link" ? this.#resolve(path, true) : { real: path, kind };
    if (target?.kind === "file") this.found.push({ folder, name, target: target.real });
    else if (target) {
      this.diagnostics.push(errorAt(path, "not-a-file", "it is not a regular file. Replace it with one."));
    }
  }

  #addChild(parent: Folder, { name, kind }: SourceEntry, inSkill: boolean): void {
    const skipped = isSkipped(name) || (inSkill && isResourceFolder(name));
    const enter = !skipped || this.#options.enterSkipped === true;
    if (!enter && (kind === "folder" || isSkipped(name))) return;
    const path = childPath(parent.path, name);
    const folder: Folder = {
      source: parent.source,
      rank: parent.rank,
      path,
      name,
      real: joinNative(parent.real, name),
      depth: parent.depth + 1,
      linked: parent.linked || kind === "link",
      enclosingSkill: inSkill ? parent.real : parent.enclosingSkill,
      skippedAt: parent.skippedAt ?? (skipped ? path : undefined),
    };
    if (kind === "link") this.#links.push({ link: folder, follow: enter });
    else this.#enqueue(folder);
  }

  *#followLinks(): Task<void> {
    if (this.#links.length === 0) return;
    const links = this.#links.sort((a, b) => compareFolders(a.link, b.link));
    this.#links = [];
    if (!this.#queued) {
      const queued = new Set<string>();
      yield* forEach(this.#queue, (folder) => void queued.add(folder.real));
      this.#queued = queued;
    }
    yield* forEach(links, ({ link, follow }) => {
      const path = locate(link.source, link.path);
      const target = this.#resolve(path, link.enclosingSkill === undefined);
      if (target?.kind !== "folder") return;
      if (link.enclosingSkill !== undefined && !isWithin(link.enclosingSkill, target.real)) {
        const message =
          "this link leads out of its skill, so it is not followed. Copy the folder into the skill.";
        this.diagnostics.push({ severity: "warning", code: "link-outside-skill", message, path });
      } else if (follow) this.#enqueue({ ...link, real: target.real });
    });
  }

  #enqueue(folder: Folder): void {
    const { limits } = this.#options;
    if (this.#full || this.#queued?.has(folder.real)) return;
    if (folder.depth > limits.depth) {
      const message = `this folder is not searched: it lies deeper than ${pastLimit(limits, "depth", "levels")}`;
      this.diagnostics.push(errorAt(locate(folder.source, folder.path), "too-deep", message));
    } else if (this.#queue.length >= limits.folders) {
      this.#full = true;
      const message = `not all of it is searched: it passes ${pastLimit(limits, "folders", "folders")}`;
      this.diagnostics.push(errorAt(folder.source.location, "too-many-folders", message));
    } else {
      this.#queue.push(folder);
      this.#queued?.add(folder.real);
    }
  }

  #resolve(path: string, reportBroken: boolean): Target | undefined {
    try {
      return resolveTarget(path);
    } catch (cause) {
      const message = `this link leads nowhere (${describeCause(cause)}). Point it at its target, or remove it.`;
      if (reportBroken) this.diagnostics.push(errorAt(path, "broken-link", message));
      return undefined;
    }
  }

  #cannotList(folder: Folder, cause: unknown): void {
    const path = locate(folder.source, folder.path);
    if (folder.path !== "") return void this.diagnostics.push(unreadable(path, cause));
    const message = `cannot read directory: ${path} (${describeCause(cause)}). Check that you may read it.`;
    throw new InvalidSourceError("unreadable", message, { cause, path });
  }
}

function sortInto(contents: Contents, entry: SourceEntry): void {
  if (isSkillFileName(entry.name)) {
    // In code-unit order, SKILL.md comes before every other spelling.
    if (!contents.skillFile || entry.name < contents.skillFile.name) contents.skillFile = entry;
  } else if (entry.kind === "folder" || entry.kind === "link") contents.children.push(entry);
  else if (marksDisposable(entry.name)) contents.disposable = true;
}

/** First source, then shallower, then path order. */
export function compareFolders(a: Folder, b: Folder): number {
  return (
    a.rank - b.rank ||
    a.depth - b.depth ||
    compareText(a.path.replaceAll("/", "\0"), b.path.replaceAll("/", "\0"))
  );
}
