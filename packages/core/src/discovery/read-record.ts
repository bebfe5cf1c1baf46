import { sameDiagnostics, unreadable } from "../errors/diagnostic.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import type { Awaitable } from "../model/pace.ts";
import { type FileState, sameState } from "../model/skill-source.ts";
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
  let record: SkillRecord | undefined;
  try {
    if (before && !before.recentBytes) {
      const state = yield* wait(file.folder.tree.stat(file.real));
      if (state && sameState(before, state)) return before;
    }
    record = yield* readHead(file, limits, startedAt);
  } catch (error) {
    if (!affectsOneFile(error)) throw error;
    const path = locationOf(file);
    record = toRecord(file, path, emptyHeader([unreadable(path, error)]), UNOPENED);
  }
  if (!record) return undefined;
  const result = before && isSameRecord(before, record) ? before : record;
  if (!isRecent(record, startedAt)) result.recentBytes = undefined;
  return result;
}

/** Reads as much of a file as its header takes, or all of a file that changed too recently for its state to be trusted. */
function* readHead(
  file: SkillFile,
  limits: ResolvedLimits,
  startedAt: number,
): Task<SkillRecord | undefined> {
  const { tree, enclosingSkill, boundary } = file.folder;
  const place = { path: locationOf(file), limits };
  // Whoever owns these folders could swap one for a symlink, to have someone else's header listed.
  const isUntrusted = enclosingSkill !== undefined || boundary !== undefined;
  let length = file.record?.recentBytes ? limits.skillBytes : FIRST_READ;
  while (true) {
    const content = yield* wait(
      isUntrusted
        ? tree.readPinned(file.real, limits.skillBytes, length)
        : tree.read(file.real, length, scratch),
    );
    if (!content) return undefined;
    const { bytes, size } = content;
    if (size > limits.skillBytes)
      return toRecord(file, place.path, emptyHeader([fileTooLarge(place)]), content);
    const isWhole = length >= limits.skillBytes;
    const isSettled = !isRecent(content, startedAt);
    // A file that ends early may have shrunk since its size was taken.
    const parsed =
      (isSettled || isWhole) && parseHead(bytes, bytes.length < length ? bytes.length : size, place);
    if (parsed) {
      const record = toRecord(file, place.path, parsed.header, content);
      if (isWhole) record.recentBytes = bytes.slice();
      return record;
    }
    length = isSettled ? limits.frontmatterBytes + 1 : limits.skillBytes;
  }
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
    const content = yield* wait(file.folder.tree.readPinned(file.real, limits.skillBytes));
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
export function isRecent({ changedAt }: FileState, readAt: number = Date.now()): boolean {
  if (changedAt === undefined) return false;
  const tick = changedAt % 1000 === 0 ? 2000 : 20;
  return changedAt > readAt - tick && changedAt < Date.now() + tick;
}
