import { type Diagnostic, errorAt, unreadable } from "../errors/diagnostic.ts";
import { describeCause, InvalidSourceError } from "../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../limits.ts";
import { isWithin } from "../sandbox/pinned.ts";
import { joinNative, resolveTarget, type Target } from "../sources/directory.ts";
import { childPath, type SourceEntry } from "../sources/skill-source.ts";
import { sorted } from "../tasks/sorted.ts";
import { type Awaitable, BATCH_SIZE, forEach, type Task } from "../tasks/task.ts";
import { type Contents, ENTRIES_PER_PAUSE, summarize, summarizeStream } from "./contents.ts";
import { childLocation, compareFolders, type Folder, type Found } from "./folder.ts";
import { isResourceFolder, isSkipped, looksDisposable } from "./skipped-folders.ts";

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

/** Finds the SKILL.md files in a folder and below, level by level. */
export function walk(root: Folder, options: WalkOptions): Task<Discovery> {
  return new Walker(root, options).run();
}

class Walker {
  readonly #found: Found[] = [];
  readonly #diagnostics: Diagnostic[] = [];
  readonly #root: Folder;
  readonly #options: WalkOptions;
  readonly #queue: Folder[];
  /** Listings too long to handle without a pause. */
  readonly #long: { folder: Folder; entries: Iterable<SourceEntry> }[] = [];
  /** Links wait until the real folders are walked, so that a skill is found in its real folder first. */
  readonly #links: { link: Folder; follow: boolean }[] = [];
  /** The real paths in the queue. Only links can repeat one, so it is built at the first link. */
  #queued: Set<string> | undefined;
  #full = false;

  constructor(root: Folder, options: WalkOptions) {
    this.#root = root;
    this.#options = options;
    this.#queue = [root];
  }

  *run(): Task<Discovery> {
    for (let next = 0; next < this.#queue.length; ) {
      const batch = this.#queue.slice(next, next + BATCH_SIZE);
      next += batch.length;
      yield* forEach(batch, (folder) => this.#list(folder));
      for (const { folder, entries } of this.#long.splice(0)) yield* this.#visitLong(folder, entries);
      if (next === this.#queue.length && this.#links.length > 0) yield* this.#followLinks();
    }
    return { found: this.#found, diagnostics: this.#diagnostics };
  }

  #list(folder: Folder): Awaitable<void> {
    try {
      const entries = folder.source.list(folder.path);
      if (!(entries instanceof Promise)) return this.#visit(folder, entries);
      return entries
        .then((all) => this.#visit(folder, all))
        .catch((cause) => this.#cannotList(folder, cause));
    } catch (cause) {
      this.#cannotList(folder, cause);
    }
  }

  #visit(folder: Folder, entries: Iterable<SourceEntry>): void {
    const contents =
      Array.isArray(entries) && entries.length <= ENTRIES_PER_PAUSE ? summarize(entries) : undefined;
    if (!contents) this.#long.push({ folder, entries });
    else if (this.#enter(folder, contents)) {
      for (const child of contents.children) this.#addChild(folder, contents, child);
    }
  }

  *#visitLong(folder: Folder, entries: Iterable<SourceEntry>): Task<void> {
    try {
      const contents = yield* summarizeStream(entries);
      if (this.#enter(folder, contents))
        yield* forEach(contents.children, (child) => this.#addChild(folder, contents, child));
    } catch (cause) {
      this.#cannotList(folder, cause);
    }
  }

  /** Takes a folder's SKILL.md, and says whether to go on into its children. */
  #enter(folder: Folder, { skillFile, disposable }: Contents): boolean {
    if (skillFile) this.#addSkillFile(folder, skillFile);
    if (folder === this.#root) return true;
    if (!skillFile && (disposable || looksDisposable(folder.name))) {
      if (!this.#options.enterSkipped) return false;
      folder.skippedAt ??= folder.location;
    }
    return this.#options.recursive;
  }

  #addSkillFile(folder: Folder, { name, kind }: SourceEntry): void {
    const target = kind === "link" ? this.#resolve(childLocation(folder, name), true) : undefined;
    if (kind === "file" || target?.kind === "file") this.#found.push({ folder, name, target: target?.real });
    else if (target || kind !== "link") {
      this.#report(
        childLocation(folder, name),
        "not-a-file",
        "it is not a regular file. Replace it with one.",
      );
    }
  }

  #addChild(parent: Folder, { skillFile }: Contents, { name, kind }: SourceEntry): void {
    const skipped = isSkipped(name) || (skillFile !== undefined && isResourceFolder(name));
    const enter = !skipped || this.#options.enterSkipped === true;
    // A linked resource folder is not entered either, but it gets a warning if it leads out of its skill.
    if (!enter && (kind === "folder" || isSkipped(name))) return;
    const location = childLocation(parent, name);
    const folder: Folder = {
      source: parent.source,
      rank: parent.rank,
      name,
      path: childPath(parent.path, name),
      location,
      real: parent.real === parent.location ? location : joinNative(parent.real, name),
      depth: parent.depth + 1,
      linked: parent.linked || kind === "link",
      enclosingSkill: skillFile ? parent.real : parent.enclosingSkill,
      skippedAt: parent.skippedAt ?? (skipped ? location : undefined),
    };
    if (kind === "link") this.#links.push({ link: folder, follow: enter });
    else this.#enqueue(folder);
  }

  *#followLinks(): Task<void> {
    if (!this.#queued) {
      const queued = new Set<string>();
      yield* forEach(this.#queue, (folder) => void queued.add(folder.real));
      this.#queued = queued;
    }
    const links = yield* sorted(this.#links.splice(0), (a, b) => compareFolders(a.link, b.link));
    yield* forEach(links, ({ link, follow }) => {
      const { location: path, enclosingSkill } = link;
      const target = this.#resolve(path, enclosingSkill === undefined);
      if (target?.kind !== "folder") return;
      if (enclosingSkill !== undefined && !isWithin(enclosingSkill, target.real)) {
        const message =
          "this link leads out of its skill, so it is not followed. Copy the folder into the skill.";
        this.#diagnostics.push({ severity: "warning", code: "link-outside-skill", message, path });
      } else if (follow) this.#enqueue({ ...link, real: target.real });
    });
  }

  #enqueue(folder: Folder): void {
    const { limits } = this.#options;
    if (this.#full || this.#queued?.has(folder.real)) return;
    if (folder.depth > limits.depth) {
      const limit = pastLimit(limits, "depth", "levels");
      this.#report(folder.location, "too-deep", `this folder is not searched: it lies deeper than ${limit}`);
    } else if (this.#queue.length >= limits.folders) {
      this.#full = true;
      const limit = pastLimit(limits, "folders", "folders");
      this.#report(
        folder.source.location,
        "too-many-folders",
        `not all of it is searched: it passes ${limit}`,
      );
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
      if (reportBroken) this.#report(path, "broken-link", message);
      return undefined;
    }
  }

  #cannotList({ location: path, depth }: Folder, cause: unknown): void {
    if (depth === 0) {
      const message = `cannot read directory: ${path} (${describeCause(cause)}). Check that you may read it.`;
      throw new InvalidSourceError("unreadable", message, { cause, path });
    }
    this.#diagnostics.push(unreadable(path, cause));
  }

  #report(path: string, code: string, message: string): void {
    this.#diagnostics.push(errorAt(path, code, message));
  }
}
