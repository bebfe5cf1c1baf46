import { type Diagnostic, isError, toError, unreadable } from "../errors/diagnostic.ts";
import type { ResolvedLimits } from "../limits.ts";
import { readFrontmatter } from "../parse/frontmatter.ts";
import type { Parsed } from "../parse/header.ts";
import { failed, fileTooLarge, parseWhole } from "../parse/read-bytes.ts";
import { readPinned } from "../sandbox/pinned.ts";
import type { Skill } from "../skill.ts";
import { Directory } from "../sources/directory.ts";
import { type Awaitable, andThen, orElse } from "../tasks/task.ts";
import { type Found, locationOf, pathInSource, realPathOf } from "./folder.ts";
import { NO_STATE, type SkillFile, toSkillFile } from "./skill-file.ts";

/** A SKILL.md that has been read whole. `parsed.text` is its content. */
export interface WholeFile extends SkillFile {
  parsed: Parsed;
  /** What kept it from being read, if anything did. */
  cause: unknown;
}

/** Reads and decodes all of a file. Whatever goes wrong is among the result's diagnostics. */
export function readWhole(found: Found, limits: ResolvedLimits): Awaitable<WholeFile> {
  const { source } = found.folder;
  const { skillBytes } = limits;
  const file = { path: locationOf(found), limits };
  const toWhole = (parsed: Parsed, cause?: unknown): WholeFile =>
    Object.assign(toSkillFile(found, file.path, parsed.header, NO_STATE), { parsed, cause });
  return orElse(
    () =>
      andThen(
        source instanceof Directory
          ? readPinned(realPathOf(found), skillBytes)
          : source.read(pathInSource(found), skillBytes),
        ({ size, bytes }) =>
          toWhole(size > skillBytes ? failed(fileTooLarge(file)) : parseWhole(bytes, file)),
      ),
    (cause) => toWhole(failed(unreadable(file.path, cause)), cause),
  );
}

/** @throws The file's error, if it does not load. */
export function toSkill({ entry, parsed, diagnostics, cause }: WholeFile): Skill {
  const { text, fences, header } = parsed;
  const error = diagnostics.find(isError);
  if (error || !fences) throw toError(error as Diagnostic, [], cause);
  let frontmatter: Record<string, unknown> | undefined;
  return {
    ...entry,
    content: text,
    body: text.slice(header.bodyStart),
    // Parsing YAML costs several times more than all the rest, and few callers look.
    get frontmatter() {
      frontmatter ??= readFrontmatter(text, fences, entry);
      return frontmatter;
    },
    set frontmatter(value) {
      frontmatter = value;
    },
  };
}
