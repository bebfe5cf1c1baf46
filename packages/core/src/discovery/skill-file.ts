import { type Diagnostic, errorAt, isError, toError, unreadable } from "../errors/diagnostic.ts";
import type { ResolvedLimits } from "../limits.ts";
import { readFrontmatter } from "../parse/frontmatter.ts";
import { emptyHeader, type Header, type Parsed } from "../parse/header.ts";
import { failed, fileTooLarge, parseHead, parseWhole } from "../parse/read-bytes.ts";
import { readPinned } from "../sandbox/pinned.ts";
import type { Skill, SkillEntry } from "../skill.ts";
import { Directory, joinNative } from "../sources/directory.ts";
import { childPath } from "../sources/skill-source.ts";
import { type Awaitable, andThen, forEach, orElse, type Task } from "../tasks/task.ts";
import { detach } from "../text.ts";
import { childLocation, type Found } from "./folder.ts";

/** A SKILL.md whose header has been read. */
export interface SkillFile {
  found: Found;
  /** For a file that does not load, as much as could be read. */
  entry: SkillEntry;
  loads: boolean;
  /** Whether the name comes from the header rather than the folder. */
  named: boolean;
  diagnostics: readonly Diagnostic[];
}

/** A SKILL.md that has been read whole. `parsed.text` is its content. */
export interface WholeFile extends SkillFile {
  parsed: Parsed;
  /** What kept it from being read, if anything did. */
  cause?: unknown;
}

/** Enough for the header of nearly every real skill. */
const FIRST_READ = 2048;
const NONE: readonly Diagnostic[] = [];

export function pathInSource({ folder, name }: Found): string {
  return childPath(folder.path, name);
}

export function locationOf(found: Found): string {
  return childLocation(found.folder, found.name);
}

export function realPathOf({ folder, name, target }: Found): string {
  return target ?? joinNative(folder.real, name);
}

/** Reads only as much of a file as its header takes. */
export function readHead(
  found: Found,
  size: number,
  limits: ResolvedLimits,
  length = FIRST_READ,
): Awaitable<SkillFile> {
  const file = { path: locationOf(found), limits };
  if (size > limits.skillBytes) return brokenFile(found, fileTooLarge(file));
  return andThen(readStart(found, Math.min(length, size)), (bytes) => {
    // A file that ends early may have shrunk since its size was taken.
    const parsed = parseHead(bytes, bytes.length < length ? bytes.length : size, file);
    return parsed
      ? toSkillFile(found, file.path, parsed.header)
      : readHead(found, size, limits, limits.frontmatterBytes + 1);
  });
}

/** Reads the headers of files that no scan keeps track of. */
export function* readHeads(all: Found[], limits: ResolvedLimits): Task<SkillFile[]> {
  const files: SkillFile[] = [];
  yield* forEach(all, (found) => {
    const read = (): Awaitable<SkillFile> =>
      andThen(found.folder.source.stat(pathInSource(found)), (state) =>
        readHead(found, state?.size ?? 0, limits),
      );
    const file = orElse(read, (cause) => brokenFile(found, unreadable(locationOf(found), cause)));
    return andThen(file, (each) => void files.push(each));
  });
  return files;
}

/** Reads all of a file's bytes, or none if it is over the limit. */
export function readBytes(found: Found, { skillBytes }: ResolvedLimits): Awaitable<Uint8Array | undefined> {
  const { source } = found.folder;
  if (source instanceof Directory) return readPinned(realPathOf(found), skillBytes);
  return source.read(pathInSource(found), skillBytes + 1);
}

/** Reads and decodes all of a file. Whatever goes wrong is among the result's diagnostics. */
export function readWhole(found: Found, limits: ResolvedLimits): Awaitable<WholeFile> {
  const file = { path: locationOf(found), limits };
  const fail = (diagnostic: Diagnostic, cause?: unknown): WholeFile => {
    return { ...brokenFile(found, diagnostic), parsed: failed(diagnostic), cause };
  };
  return orElse(
    () =>
      andThen(readBytes(found, limits), (bytes) => {
        if (!bytes) return fail(fileTooLarge(file));
        const parsed = parseWhole(bytes, file);
        return { ...toSkillFile(found, file.path, parsed.header), parsed };
      }),
    (cause) => fail(unreadable(file.path, cause), cause),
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
    globs: [...entry.globs],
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

export function brokenFile(found: Found, diagnostic: Diagnostic): SkillFile {
  return toSkillFile(found, diagnostic.path, emptyHeader([diagnostic]));
}

export function toSkillFile(found: Found, path: string, header: Header): SkillFile {
  const { folder } = found;
  const named = header.name !== "";
  const entry: SkillEntry = {
    name: header.name === folder.name ? folder.name : detach(header.name || folder.name.normalize()),
    description: detach(header.description),
    path,
    rootPath: folder.location,
    globs: header.globs,
    alwaysApply: header.alwaysApply,
    modelInvocable: header.modelInvocable,
    userInvocable: header.userInvocable,
  };
  if (named && header.diagnostics.length === 0)
    return { found, entry, loads: true, named, diagnostics: NONE };
  const diagnostics =
    named || header.diagnostics.some(isError) ? header.diagnostics : [...header.diagnostics, noName(entry)];
  return { found, entry, loads: !diagnostics.some(isError), named, diagnostics };
}

function noName({ name, path }: SkillEntry): Diagnostic {
  const message = `the frontmatter has no name. Add a line such as "name: ${name || "deploy"}".`;
  return {
    ...errorAt(path, "no-name", message),
    severity: name === "" ? "error" : "warning",
    line: 1,
    column: 1,
  };
}

function readStart(found: Found, length: number): Awaitable<Uint8Array> {
  const { source, enclosingSkill } = found.folder;
  // A skill could swap one of its own folders for a link, to have someone else's header listed.
  if (enclosingSkill !== undefined && source instanceof Directory) {
    return readPinned(realPathOf(found), Infinity, length) as Uint8Array;
  }
  return source.read(pathInSource(found), length);
}
