import { type Diagnostic, errorAt, isError } from "../errors/diagnostic.ts";
import type { Skill, SkillEntry } from "../model/skill.ts";
import { detach } from "../model/text.ts";
import type { Fences } from "../parse/fences.ts";
import { readFrontmatter } from "../parse/frontmatter.ts";
import type { Header, Parsed } from "../parse/header.ts";
import type { SkillFile } from "./folder.ts";
import type { TreeFileState } from "./tree.ts";

/**
 * What was read from a SKILL.md, with the state that the file had then; a size of -1 means that it could not be
 * opened. A scan returns the same object for as long as the file is unchanged.
 */
export interface SkillRecord extends TreeFileState {
  readonly file: SkillFile;
  /** For a file that does not load, as much as could be read. */
  readonly entry: SkillEntry;
  readonly loads: boolean;
  /** Whether the name comes from the header rather than the folder. */
  readonly named: boolean;
  /** The name of the plugin that it belongs to. */
  readonly plugin: string | undefined;
  /** Whether the file is a page about skills: it is spelt `skill.md` or `Skill.md`, and has no sign of a header. */
  readonly isPage: boolean;
  /** About how many bytes follow the header. */
  readonly bodySize: number;
  readonly diagnostics: readonly Diagnostic[];
  /** All the file's bytes, while it is so new that another edit could leave its size and times the same. */
  recentBytes: Uint8Array | undefined;
  /** Why the last read of the whole file failed, if it did. A scan reads only the header. */
  readError: Diagnostic | undefined;
  /** The parsed file, if it was read whole. Of the records in a view, only those of a `SkillCatalog` have it. */
  whole: Parsed | undefined;
}

/** The record of a file that was read whole. */
export interface WholeRecord extends SkillRecord {
  whole: Parsed;
  /** The error with which opening the file failed, if it did. */
  cause?: unknown;
}

const NONE: readonly Diagnostic[] = [];

export function toRecord(file: SkillFile, path: string, header: Header, state: TreeFileState): SkillRecord {
  const { name: folderName, location } = file.folder;
  const named = header.name !== "";
  const entry: SkillEntry = {
    name:
      file.givenName ??
      (named && header.name === folderName ? folderName : detach(header.name || folderName.normalize())),
    description: detach(header.description),
    path,
    rootPath: location,
    globs: header.globs,
    alwaysApply: header.alwaysApply,
    modelInvocable: header.modelInvocable && !file.explicitOnly,
    userInvocable: header.userInvocable,
  };
  if (header.whenToUse) entry.whenToUse = detach(header.whenToUse);
  if (header.argumentHint) entry.argumentHint = detach(header.argumentHint);
  if (file.isPluginRoot) entry.isPluginRoot = true;
  const diagnostics = named && header.diagnostics.length === 0 ? NONE : withNameCheck(header, entry);
  return {
    file,
    entry,
    loads: diagnostics === NONE || !diagnostics.some(isError),
    named,
    plugin: file.plugin,
    isPage: header.isProse && file.name !== "SKILL.md",
    bodySize: state.size - header.bodyStart,
    diagnostics,
    size: state.size,
    version: state.version,
    changedAt: state.changedAt,
    isHardLinked: state.isHardLinked,
    recentBytes: undefined,
    readError: undefined,
    whole: undefined,
  };
}

/**
 * Returns the skill of a file that loads.
 *
 * @param name - The name that it is listed under, which may have a prefix.
 */
export function toSkill({ entry, whole }: WholeRecord, name: string = entry.name): Skill {
  const { text, fences, header } = whole;
  let frontmatter: Record<string, unknown> | undefined;
  return {
    ...entry,
    name,
    content: text,
    body: text.slice(header.bodyStart),
    // Parsing YAML costs several times more than all the rest, and few callers look.
    get frontmatter() {
      frontmatter ??= readFrontmatter(text, fences as Fences, entry);
      return frontmatter;
    },
    set frontmatter(value) {
      frontmatter = value;
    },
  };
}

function withNameCheck(header: Header, { name, path }: SkillEntry): Diagnostic[] {
  const isExplained = header.diagnostics.some(
    (each) => isError(each) || (each.code === "name-too-long" && name !== ""),
  );
  if (header.name !== "" || isExplained) return header.diagnostics;
  const message = `the frontmatter has no name. Add a line such as "name: ${name || "deploy"}".`;
  const severity = name === "" ? "error" : "warning";
  return [...header.diagnostics, { ...errorAt(path, "no-name", message), severity, line: 1, column: 1 }];
}
