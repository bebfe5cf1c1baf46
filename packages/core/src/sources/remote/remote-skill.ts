import { childRealPath, rootFolder, type SkillFile, skillFileIn } from "../../discovery/folder.ts";
import { readWhole } from "../../discovery/read-record.ts";
import { type SkillRecord, toRecord } from "../../discovery/record.ts";
import type { Tree } from "../../discovery/tree.ts";
import type { Diagnostic } from "../../errors/diagnostic.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import { encode } from "../../model/utf8.ts";
import { parseWhole } from "../../parse/read-bytes.ts";
import type { Artifact } from "./artifact.ts";
import type { ContentsTree } from "./contents-tree.ts";

/** What an index says of a skill. */
export interface IndexedSkill {
  name: string;
  /** Its folder, as results show it. */
  location: string;
  /** The keys of its header, as far as the index has them. */
  header: Record<string, unknown>;
  bodySize: number;
}

/** One skill of a site. Its record comes from the index, and is corrected once the skill has been downloaded. */
export class RemoteSkill {
  record: SkillRecord;
  readonly artifact: Artifact;
  /** About the entries of its archive, once that has been downloaded. */
  diagnostics: Diagnostic[] = [];
  readonly #indexed: IndexedSkill;
  readonly #limits: ResolvedLimits;
  /** The SKILL.md of each download that has been compared with the record. */
  readonly #compared = new WeakMap<Tree, SkillFile>();

  /** @param emptyTree - Stands in the record for the tree that has yet to be downloaded. */
  constructor(indexed: IndexedSkill, artifact: Artifact, emptyTree: Tree, limits: ResolvedLimits) {
    this.artifact = artifact;
    this.#indexed = indexed;
    this.#limits = limits;
    // As text, the keys get the same checks and limits as those of a file.
    const lines = Object.entries(indexed.header).map(
      ([key, value]) => `${key.replace(/[^\w-]/g, "")}: ${JSON.stringify(value)}\n`,
    );
    const path = `${indexed.location}/SKILL.md`;
    const { header } = parseWhole(encode(`---\n${lines.join("")}---\n`), { path, limits });
    const file = this.#fileIn(emptyTree, `/${indexed.name}`, !header.modelInvocable);
    this.record = toRecord(file, path, header, { size: header.bodyStart + indexed.bodySize, version: 0 });
  }

  /** Returns the SKILL.md of a download. Another publisher's index has no globs or flags, so the record gains them here. */
  async fileIn(tree: ContentsTree): Promise<SkillFile> {
    const known = this.#compared.get(tree);
    if (known) return known;
    const file = this.#fileIn(tree, "/", this.record.file.explicitOnly);
    const read = await readWhole(file, this.#limits);
    this.#compared.set(tree, file);
    this.diagnostics = tree.diagnosticsAt(this.#indexed.location);
    if (!read?.loads) return file;
    const entry = { ...read.entry, description: this.record.entry.description };
    if (JSON.stringify(entry) !== JSON.stringify(this.record.entry))
      this.record = { ...this.record, entry, bodySize: read.bodySize };
    return file;
  }

  #fileIn(tree: Tree, real: string, explicitOnly: boolean): SkillFile {
    const folder = rootFolder(tree, this.#indexed.location, real);
    const file = skillFileIn(folder, "SKILL.md", childRealPath(folder, "SKILL.md"), false);
    return { ...file, explicitOnly, givenName: this.#indexed.name };
  }
}
