import { type SkillFile, skillFileIn } from "../discovery/folder.ts";
import { readWhole } from "../discovery/read-record.ts";
import { type SkillRecord, toRecord } from "../discovery/record.ts";
import { rootFolder } from "../discovery/root.ts";
import type { Target, Tree } from "../discovery/tree.ts";
import type { Diagnostic } from "../errors/diagnostic.ts";
import { SkillError } from "../errors/errors.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import type { SkillEntry } from "../model/skill.ts";
import type { FileContent, FileState, SourceEntry } from "../model/skill-source.ts";
import { encode } from "../model/utf8.ts";
import { parseWhole } from "../parse/read-bytes.ts";
import type { Artifact } from "./artifact.ts";
import type { Downloads } from "./downloads.ts";
import { RemoteError, reasonOf } from "./faults.ts";

/** What a skill needs of its site. */
export interface SkillSite {
  limits: ResolvedLimits;
  downloads: Downloads;
  /** Is called when a download fails, which may mean that the index is out of date. */
  onFailure(): Promise<void>;
  onNewRecord(): void;
  /** The error with which the site has withdrawn access, if it has. */
  refusal(): unknown;
}

/** What an index says of a skill. */
export interface IndexedSkill {
  name: string;
  /** Its folder, as results show it. */
  location: string;
  /** The keys of its header, as far as the index has them. */
  header: Record<string, unknown>;
  bodySize: number;
}

const SKILL_FILE = "/SKILL.md";

/**
 * One skill of a site, as a tree that downloads it when a file is first wanted. Its record comes from the index until
 * then. Each record reaches the tree by a link of its own, and a link that has been swapped makes a request start over.
 */
export class RemoteSkill implements Tree {
  readonly separator = "/";
  record: SkillRecord;
  artifact: Artifact;
  /** Whether the index no longer has it in this form. */
  isGone = false;
  /** About the entries of its archive, once that has been downloaded. */
  diagnostics: Diagnostic[] = [];
  readonly #site: SkillSite;
  readonly #listing: IndexedSkill;
  #version = 0;
  #readFrom: WeakRef<Tree> | undefined;

  constructor(listing: IndexedSkill, artifact: Artifact, site: SkillSite) {
    this.#site = site;
    this.#listing = listing;
    this.artifact = artifact;
    // As text, the keys get the same checks and limits as those of a file.
    const lines = Object.entries(listing.header).map(
      ([key, value]) => `${key.replace(/[^\w-]/g, "")}: ${JSON.stringify(value)}\n`,
    );
    const path = listing.location + SKILL_FILE;
    const { header } = parseWhole(encode(`---\n${lines.join("")}---\n`), { path, limits: site.limits });
    const file = this.#fileIn(this, !header.modelInvocable);
    this.record = toRecord(file, path, header, { size: header.bodyStart + listing.bodySize, version: 0 });
  }

  async list(real: string): Promise<Iterable<SourceEntry> | undefined> {
    return (await this.#open()).list(real);
  }

  stream = this.list;
  listPinned = this.list;

  async stat(real: string): Promise<FileState | undefined> {
    return (await this.#open()).stat(real);
  }

  async read(real: string, length: number): Promise<FileContent | undefined> {
    return (await this.#open()).read(real, length);
  }

  async readPinned(real: string, maxSize: number, length?: number): Promise<FileContent | undefined> {
    return (await this.#open()).readPinned(real, maxSize, length);
  }

  resolve(path: string): Target {
    const target = this.#readFrom?.deref()?.resolve(path);
    return { real: path, kind: "file", ...target, version: this.versionAt() };
  }

  versionAt(): string {
    return this.isGone || this.#site.refusal() ? "" : String(this.#version);
  }

  /** Lets go of files that no digest vouches for, but keeps the flags that they showed. It says whether there were any. */
  expire(): boolean {
    if (this.artifact.digest || !this.#readFrom) return false;
    this.#readFrom = undefined;
    this.artifact = { ...this.artifact };
    this.record = { ...this.record };
    return true;
  }

  async #open(): Promise<Tree> {
    try {
      if (this.#site.refusal()) throw this.#site.refusal();
      const tree = await this.#site.downloads.open(this.artifact);
      if (this.#readFrom?.deref() !== tree) {
        this.diagnostics = tree.diagnosticsAt(this.#listing.location);
        await this.#learnFrom(tree);
      }
      return tree;
    } catch (cause) {
      if (!(cause instanceof SkillError)) throw cause;
      await this.#site.onFailure();
      throw new RemoteError(reasonOf(cause), { cause });
    }
  }

  /** Another publisher's index has no globs or flags, so they apply from here on. */
  async #learnFrom(tree: Tree): Promise<void> {
    const { explicitOnly } = this.record.file;
    const read = await readWhole(this.#fileIn(tree, explicitOnly), this.#site.limits);
    this.#readFrom = new WeakRef(tree);
    if (!read?.loads) return;
    const { entry } = this.record;
    const learned = { ...read.entry, description: entry.description };
    if (sameEntry(learned, entry)) return;
    this.#version++;
    this.record = {
      ...this.record,
      file: this.#fileIn(this, explicitOnly),
      entry: learned,
      bodySize: read.bodySize,
    };
    this.#site.onNewRecord();
  }

  #fileIn(tree: Tree, explicitOnly: boolean): SkillFile {
    const { name, location } = this.#listing;
    const folder = rootFolder(tree, location, "/", { tree, path: "/", version: String(this.#version) });
    return { ...skillFileIn(folder, "SKILL.md", SKILL_FILE, false), explicitOnly, givenName: name };
  }
}

function sameEntry(a: SkillEntry, b: SkillEntry): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
