import { unreadable } from "../errors/diagnostic.ts";
import type { ResolvedLimits } from "../limits.ts";
import { fileTooLarge, parseHead } from "../parse/read-bytes.ts";
import { readPinned } from "../sandbox/pinned.ts";
import { Directory, FIRST_READ } from "../sources/directory.ts";
import type { FileContent, FileState } from "../sources/skill-source.ts";
import { type Awaitable, andThen, forEach, type Task } from "../tasks/task.ts";
import { type Found, locationOf, pathInSource, realPathOf } from "./folder.ts";
import { brokenFile, type SkillFile, toSkillFile } from "./skill-file.ts";

/**
 * Reads only as much of a file as its header takes. Whatever goes wrong is among the result's diagnostics.
 *
 * @param length - From `limits.skillBytes` up, it reads the whole file and keeps it as `recent`.
 */
export function readHead(found: Found, limits: ResolvedLimits, length = FIRST_READ): Awaitable<SkillFile> {
  const { source, enclosingSkill } = found.folder;
  try {
    // A skill could swap one of its own folders for a link, to have someone else's header listed.
    const pinned = enclosingSkill !== undefined && source instanceof Directory;
    const content = pinned
      ? readPinned(realPathOf(found), limits.skillBytes, length)
      : source.read(pathInSource(found), length);
    return content instanceof Promise
      ? readLater(found, limits, length, content)
      : toHead(found, limits, length, content);
  } catch (cause) {
    return cannotRead(found, cause);
  }
}

/** Reads the headers of files that no scan keeps track of. */
export function* readHeads(all: Found[], limits: ResolvedLimits): Task<SkillFile[]> {
  const files: SkillFile[] = [];
  const add = (file: SkillFile): void => void files.push(file);
  yield* forEach(all, (found) => andThen(readHead(found, limits), add));
  return files;
}

/** File clocks tick every 1 to 16 ms or, on the file systems that give whole seconds, every 2 s. */
export function isRecent({ changedAt }: FileState): boolean {
  if (changedAt === undefined) return false;
  const age = Math.abs(Date.now() - changedAt);
  return age < 20 || (age < 2000 && changedAt % 1000 === 0);
}

function cannotRead(found: Found, cause: unknown): SkillFile {
  return brokenFile(found, unreadable(locationOf(found), cause));
}

function readLater(
  found: Found,
  limits: ResolvedLimits,
  length: number,
  content: Promise<FileContent>,
): Promise<SkillFile> {
  return content
    .then((each) => toHead(found, limits, length, each))
    .catch((cause) => cannotRead(found, cause));
}

function toHead(
  found: Found,
  limits: ResolvedLimits,
  length: number,
  content: FileContent,
): Awaitable<SkillFile> {
  const { bytes, size } = content;
  const file = { path: locationOf(found), limits };
  if (size > limits.skillBytes) return brokenFile(found, fileTooLarge(file), content);
  const whole = length >= limits.skillBytes;
  if (!whole && isRecent(content)) return readHead(found, limits, limits.skillBytes);

  // A file that ends early may have shrunk since its size was taken.
  const parsed = parseHead(bytes, bytes.length < length ? bytes.length : size, file);
  if (!parsed) return readHead(found, limits, limits.frontmatterBytes + 1);
  const head = toSkillFile(found, file.path, parsed.header, content);
  if (whole) head.recent = new Uint8Array(bytes);
  return head;
}
