import { childRealPath, rootFolder, type SkillFile, skillFileIn } from "../../discovery/folder.ts";
import { readWhole } from "../../discovery/read-record.ts";
import { type SkillRecord, toRecord } from "../../discovery/record.ts";
import { currentSideFile } from "../../discovery/side-files.ts";
import { run } from "../../discovery/task.ts";
import type { Tree } from "../../discovery/tree.ts";
import type { Diagnostic } from "../../errors/diagnostic.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import { encode } from "../../model/utf8.ts";
import { parseWhole } from "../../parse/read-bytes.ts";
import { SIDE_FILES } from "../../parse/side-files.ts";
import type { Artifact } from "./artifact.ts";
import { withoutDuplicateWarnings } from "./contents.ts";
import type { ContentsTree } from "./contents-tree.ts";

const POLICY = { kind: SIDE_FILES.policy, path: "/agents/openai.yaml", isUnwatched: false, facts: {} };

/** What an index says of a skill. */
export interface IndexedSkill {
  name: string;
  /** The skill's folder, as results show it. */
  location: string;
  /** The frontmatter keys that the index lists. */
  header: Record<string, unknown>;
  bodySize: number;
}

/** One skill of a site. Its record comes from the index, and is corrected once the skill has been downloaded. */
export class RemoteSkill {
  record: SkillRecord;
  readonly artifact: Artifact;
  /** The warnings about the skill's files, once it has been downloaded. */
  diagnostics: Diagnostic[] = [];
  readonly #indexed: IndexedSkill;
  readonly #limits: ResolvedLimits;
  /** Caches the SKILL.md of each download, so that the record is corrected from it only once. */
  readonly #skillFiles = new WeakMap<Tree, SkillFile>();

  /** @param emptyTree - The record's placeholder for the tree, which has not been downloaded yet. */
  constructor(indexed: IndexedSkill, artifact: Artifact, emptyTree: Tree, limits: ResolvedLimits) {
    this.artifact = artifact;
    this.#indexed = indexed;
    this.#limits = limits;
    // Parsed as frontmatter, the keys get the same checks and limits as those of a file.
    const lines = Object.entries(indexed.header).map(
      ([key, value]) => `${key.replace(/[^\w-]/g, "")}: ${JSON.stringify(value)}\n`,
    );
    const path = `${indexed.location}/SKILL.md`;
    const { header } = parseWhole(encode(`---\n${lines.join("")}---\n`), { path, limits });
    const file = this.#fileIn(emptyTree, `/${indexed.name}`, !header.modelInvocable);
    this.record = toRecord(file, path, header, { size: header.bodyStart + indexed.bodySize, version: 0 });
  }

  /** Returns the SKILL.md of a download, and updates the record with the globs and flags that other publishers' indexes lack. */
  async adoptDownload(tree: ContentsTree): Promise<SkillFile> {
    const cached = this.#skillFiles.get(tree);
    if (cached) return cached;
    const { location } = this.#indexed;
    const { facts } = await run(currentSideFile(rootFolder(tree, location, "/"), POLICY));
    const file = this.#fileIn(tree, "/", this.record.file.explicitOnly || facts.explicitOnly === true);
    const read = await readWhole(file, this.#limits);
    this.#skillFiles.set(tree, file);
    const diagnostics = tree.diagnosticsAt(location);
    if (facts.warning)
      diagnostics.push({ severity: "warning", ...facts.warning, path: location + POLICY.path });
    this.diagnostics = withoutDuplicateWarnings(diagnostics);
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
