import type { SkillFile } from "../discovery/folder.ts";
import {
  isDisposable,
  isResourceFolder,
  isSkillFileName,
  looksDisposable,
  marksDisposable,
} from "../discovery/skipped-folders.ts";
import { affectsOneFile, type Target, type Tree } from "../discovery/tree.ts";
import { excerpt, PathTraversalError, SkillNotFoundError } from "../errors/errors.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import { isWithin, joinPath } from "../model/paths.ts";
import type { SourceEntry } from "../model/skill-source.ts";
import { isPrivate, PRIVATE_REASON } from "./asset-rules.ts";

/** Which skills nested inside other skills one audience may read. All paths are real paths, with symlinks resolved. */
export interface Fence {
  /** The folders, and the targets of symlinked SKILL.md files, of the skills that the audience may not see. */
  withheld: Set<string>;
  /** The folders of the nested skills that the audience is allowed to read. */
  visible: Set<string>;
  /** The folders whose `skill.md` is only a page about skills. */
  pages: Set<string>;
  /** Whether to block every nested skill that is not in `visible`, including one that the scan has not seen yet. */
  isRestricted: boolean;
}

export function emptyFence(): Fence {
  return { withheld: new Set(), visible: new Set(), pages: new Set(), isRestricted: false };
}

/** What the Finder and Explorer leave in folders. */
const OS_METADATA_FILE = /^(?:\._|\.DS_Store$|Icon\r$|Thumbs\.db$|desktop\.ini$)/;

/** The current contents of a real folder in a skill. */
interface FolderContents {
  entries: Map<string, SourceEntry["kind"]>;
  /** Whether it is a skill's own folder, whose hidden files are private. */
  isSkill: boolean;
  /** Whether it is or lies in a folder such as `references`, where a SKILL.md is only an asset. */
  inResources: boolean;
}

/**
 * Decides which files of one skill may be read. It lists the folders itself, so that a nested skill which the scan has
 * not seen is not served as an asset. Listings are cached and go stale, so create a `Sandbox` for each call.
 */
export class Sandbox {
  readonly tree: Tree;
  /** The skill's real folder. */
  readonly root: string;
  /** The name of the skill's own SKILL.md. */
  readonly skillFile: string;
  readonly limits: ResolvedLimits;
  readonly #file: SkillFile;
  readonly #fence: Fence;
  readonly #folders = new Map<string, Promise<FolderContents | undefined>>();

  constructor(file: SkillFile, limits: ResolvedLimits, fence: Fence = emptyFence()) {
    this.tree = file.folder.tree;
    this.root = file.folder.real;
    this.skillFile = file.name;
    this.limits = limits;
    this.#file = file;
    this.#fence = fence;
  }

  /** Resolves the symlinks in a relative path, and throws unless it leads to a file or folder that may be read. */
  async find(path: string): Promise<{ real: string; kind: "file" | "folder" }> {
    const { separator } = this.tree;
    const names = path.split("/");
    // Fast path: without symlinks, the folder listings alone decide.
    const directKind = isPrivate(names) ? undefined : await this.#kindAt(names).catch(() => undefined);
    if (directKind === "file") return { real: this.#pathOf(names), kind: directKind };

    // Check the longest prefix of the path that exists, so that the error never reveals which files exist outside.
    let existing = names.length;
    let target = this.#resolve(names);
    while (!target && existing > 0) {
      existing--;
      target = this.#resolve(names.slice(0, existing));
    }
    if (!target) throw assetNotFound(path);

    const { real } = target;
    if (!isWithin(this.root, real, separator)) {
      throw new PathTraversalError(
        path,
        "It leads outside the skill's folder. Copy the file into the skill.",
      );
    }
    const realNames = real.slice(this.root.length).split(separator).filter(Boolean);
    if (isPrivate(realNames, target.kind === "folder" ? "folder" : "file")) {
      throw new PathTraversalError(path, PRIVATE_REASON);
    }
    const kind = existing === names.length ? await this.#kindAt(realNames) : undefined;
    if (kind === "other") throw new PathTraversalError(path, "It is not a regular file.");
    if (kind === undefined || kind === "link") throw assetNotFound(path);
    return { real, kind };
  }

  /** Returns a sandbox for the same skill that blocks every nested skill. */
  withoutNestedSkills(): Sandbox {
    return new Sandbox(this.#file, this.limits, {
      ...this.#fence,
      visible: this.#fence.pages,
      isRestricted: true,
    });
  }

  /** Returns the visible entries of a real folder. A symlink among them must still be checked with {@link find}. */
  async entriesOf(real: string): Promise<ReadonlyMap<string, SourceEntry["kind"]> | undefined> {
    return (await this.#contentsOf(real))?.entries;
  }

  #pathOf(names: string[]): string {
    return names.reduce((folder, name) => joinPath(folder, name, this.tree.separator), this.root);
  }

  #resolve(names: string[]): Target | undefined {
    try {
      return this.tree.resolve(this.#pathOf(names));
    } catch (error) {
      if (affectsOneFile(error)) return undefined;
      throw error;
    }
  }

  async #kindAt(realNames: string[]): Promise<SourceEntry["kind"] | undefined> {
    let real = this.root;
    let kind: SourceEntry["kind"] | undefined = "folder";
    for (const name of realNames) {
      if (kind !== "folder") return undefined;
      kind = (await this.entriesOf(real))?.get(name);
      real = joinPath(real, name, this.tree.separator);
    }
    return kind === "folder" && !(await this.#contentsOf(real)) ? undefined : kind;
  }

  #contentsOf(real: string): Promise<FolderContents | undefined> {
    const contents = this.#folders.get(real) ?? this.#list(real);
    this.#folders.set(real, contents);
    return contents;
  }

  async #list(real: string): Promise<FolderContents | undefined> {
    const { separator } = this.tree;
    const { withheld, visible, isRestricted } = this.#fence;
    const isRoot = real === this.root;
    const lastSeparator = real.lastIndexOf(separator);
    const ownName = real.slice(lastSeparator + 1);
    const parentPath = lastSeparator < this.root.length ? this.root : real.slice(0, lastSeparator);
    const parent = isRoot ? undefined : await this.#contentsOf(parentPath);
    if (!isRoot && parent?.entries.get(ownName) !== "folder") return undefined;

    const listed = await this.tree.listVerified(real);
    if (!listed) return undefined;
    const all = [...listed];
    const inResources =
      parent !== undefined && (parent.inResources || (parent.isSkill && isResourceFolder(ownName)));
    const isSkill = isRoot || (!inResources && all.some(({ name }) => isSkillFileName(name)));
    if (!isSkill && (looksDisposable(ownName) || all.some(({ name }) => marksDisposable(name))))
      return undefined;
    if (isSkill && !isRoot && isRestricted && !visible.has(real)) return undefined;

    const entries: FolderContents["entries"] = new Map();
    for (const { name, kind } of all) {
      const isJunk = kind === "folder" ? isDisposable(name) : OS_METADATA_FILE.test(name);
      const hidden = isJunk || (isSkill && isPrivate([name], kind === "folder" ? "folder" : "file"));
      const isWithheld = withheld.size > 0 && withheld.has(joinPath(real, name, separator));
      if (!hidden && !isWithheld) entries.set(name, kind);
    }
    return { entries, isSkill, inResources };
  }
}

export function assetNotFound(
  path: string,
  fix = "Use a path from the skill's list of assets.",
): SkillNotFoundError {
  const message = `asset not found: ${excerpt(path)}. ${fix}`;
  return new SkillNotFoundError("asset-not-found", message);
}
