import { sameDiagnostics, unreadable } from "../errors/diagnostic.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import type { Awaitable } from "../model/pace.ts";
import { type FileContent, type FileState, sameState } from "../model/skill-source.ts";
import { emptyHeader } from "../parse/header.ts";
import { failed, fileTooLarge, parseHead, parseWhole } from "../parse/read-bytes.ts";
import { locationOf, type SkillFile } from "./folder.ts";
import { type SkillRecord, toRecord, type WholeRecord } from "./record.ts";
import { run, type Task, wait } from "./task.ts";
import { affectsOneFile } from "./tree.ts";

/** Enough for the header of nearly every real skill. */
const FIRST_READ = 2048;
/** A synchronous tree reads into this buffer, which is parsed before the next read begins. */
const scratch = new Uint8Array(FIRST_READ);
const UNOPENED: FileState = { size: -1, version: 0 };

/** Returns a SKILL.md's last record if the file is unchanged, a new record if it changed, and nothing if it is gone. */
export function* currentRecord(file: SkillFile, limits: ResolvedLimits): Task<SkillRecord | undefined> {
  const before = file.record;
  const startedAt = Date.now();
  // Until a read gives a record, this is the number of bytes to read next.
  let record: SkillRecord | number = before?.recentBytes ? limits.skillBytes : FIRST_READ;
  try {
    if (before && !before.recentBytes) {
      const state = yield* wait(file.folder.tree.stat(file.real));
      if (state && sameState(before, state)) return before;
    }
    while (typeof record === "number") {
      const reading: Awaitable<FileContent | undefined> = readStart(file, record, limits);
      // This runs for every skill, so it does without the generator that `wait` would make.
      const content: FileContent | undefined = reading instanceof Promise ? yield* wait(reading) : reading;
      if (!content) return undefined;
      record = toHeadRecord(file, content, record, limits, startedAt);
    }
  } catch (error) {
    if (!affectsOneFile(error)) throw error;
    const path = locationOf(file);
    record = toRecord(file, path, emptyHeader([unreadable(path, error)]), UNOPENED);
  }
  const result = before && isSameRecord(before, record) ? before : record;
  if (result.recentBytes && !isRecent(record, startedAt)) result.recentBytes = undefined;
  return result;
}

function readStart(
  { folder, real }: SkillFile,
  length: number,
  limits: ResolvedLimits,
): Awaitable<FileContent | undefined> {
  // Whoever owns these folders could swap one for a symlink, to have someone else's header listed.
  const isUntrusted = folder.enclosingSkill !== undefined || folder.boundary !== undefined;
  return isUntrusted
    ? folder.tree.readVerified(real, limits.skillBytes, length)
    : folder.tree.read(real, length, scratch);
}

/**
 * Returns the record for the first `length` bytes of a file, or how many bytes to read instead: those of a long header,
 * or all of a file that changed too recently for its state to be trusted.
 */
function toHeadRecord(
  file: SkillFile,
  content: FileContent,
  length: number,
  limits: ResolvedLimits,
  readAt: number,
): SkillRecord | number {
  const { bytes, size } = content;
  const place = { path: locationOf(file), limits };
  if (size > limits.skillBytes)
    return toRecord(file, place.path, emptyHeader([fileTooLarge(place)]), content);
  const isWhole = length >= limits.skillBytes;
  if (!isWhole && isRecent(content, readAt)) return limits.skillBytes;
  // A file that ends early may have shrunk since its size was taken.
  const parsed = parseHead(bytes, bytes.length < length ? bytes.length : size, place);
  if (!parsed) return limits.frontmatterBytes + 1;
  const record = toRecord(file, place.path, parsed.header, content);
  if (isWhole) record.recentBytes = bytes.slice();
  return record;
}

function isSameRecord(before: SkillRecord, now: SkillRecord): boolean {
  if (!sameState(before, now) || !sameDiagnostics(before.diagnostics, now.diagnostics)) return false;
  const [old, bytes] = [before.recentBytes, now.recentBytes];
  return old?.length === bytes?.length && (old?.every((byte, index) => byte === bytes?.[index]) ?? true);
}

/** Reads and decodes all of a SKILL.md. It returns nothing if the file is gone. */
export function readWhole(file: SkillFile, limits: ResolvedLimits): Awaitable<WholeRecord | undefined> {
  return run(readAll(file, limits));
}

function* readAll(file: SkillFile, limits: ResolvedLimits): Task<WholeRecord | undefined> {
  const place = { path: locationOf(file), limits };
  try {
    const content = yield* wait(file.folder.tree.readVerified(file.real, limits.skillBytes));
    if (!content) return undefined;
    const whole =
      content.size > limits.skillBytes ? failed(fileTooLarge(place)) : parseWhole(content.bytes, place);
    return { ...toRecord(file, place.path, whole.header, content), whole };
  } catch (error) {
    if (!affectsOneFile(error)) throw error;
    const whole = failed(unreadable(place.path, error));
    return { ...toRecord(file, place.path, whole.header, UNOPENED), whole, cause: error.cause ?? error };
  }
}

/**
 * Whether a file could be edited again and keep its state. File clocks tick every 1 to 16 ms or, on the file systems
 * that store whole seconds, every 2 s.
 *
 * @param readAt - When the read of the file began.
 */
export function isRecent({ changedAt }: Pick<FileState, "changedAt">, readAt: number = Date.now()): boolean {
  if (changedAt === undefined) return false;
  const tick = changedAt % 1000 === 0 ? 2000 : 20;
  return changedAt > readAt - tick && changedAt < Date.now() + tick;
}
