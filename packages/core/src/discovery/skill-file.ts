import { type Diagnostic, errorAt, isError } from "../errors/diagnostic.ts";
import { emptyHeader, type Header } from "../parse/header.ts";
import type { SkillEntry } from "../skill.ts";
import type { FileState } from "../sources/skill-source.ts";
import { detach } from "../text.ts";
import type { Found } from "./folder.ts";

/** A SKILL.md whose header has been read, with the state that it had then. A size of -1 means that it has none. */
export interface SkillFile extends FileState {
  found: Found;
  /** For a file that does not load, as much as could be read. */
  entry: SkillEntry;
  loads: boolean;
  /** Whether the name comes from the header rather than the folder. */
  named: boolean;
  diagnostics: readonly Diagnostic[];
  /** All of its bytes, while it is so new that it could change again within one tick of its clock. */
  recent: Uint8Array | undefined;
}

export const NO_STATE: FileState = { size: -1, version: 0 };
const NONE: readonly Diagnostic[] = [];

export function toSkillFile(found: Found, path: string, header: Header, state: FileState): SkillFile {
  const { name: folderName, location } = found.folder;
  const named = header.name !== "";
  const entry: SkillEntry = {
    name: named && header.name === folderName ? folderName : detach(header.name || folderName.normalize()),
    description: detach(header.description),
    path,
    rootPath: location,
    globs: header.globs,
    alwaysApply: header.alwaysApply,
    modelInvocable: header.modelInvocable,
    userInvocable: header.userInvocable,
  };
  const diagnostics = named && header.diagnostics.length === 0 ? NONE : withNameCheck(header, entry);
  const loads = diagnostics === NONE || !diagnostics.some(isError);
  const { size, version, changedAt } = state;
  return { found, entry, loads, named, diagnostics, size, version, changedAt, recent: undefined };
}

export function brokenFile(found: Found, diagnostic: Diagnostic, state = NO_STATE): SkillFile {
  return toSkillFile(found, diagnostic.path, emptyHeader([diagnostic]), state);
}

function withNameCheck(header: Header, { name, path }: SkillEntry): Diagnostic[] {
  if (header.name !== "" || header.diagnostics.some(isError)) return header.diagnostics;
  const message = `the frontmatter has no name. Add a line such as "name: ${name || "deploy"}".`;
  const severity = name === "" ? "error" : "warning";
  return [...header.diagnostics, { ...errorAt(path, "no-name", message), severity, line: 1, column: 1 }];
}
