import type { SkillFile } from "../discovery/folder.ts";
import { readWhole } from "../discovery/read-record.ts";
import type { SkillRecord, WholeRecord } from "../discovery/record.ts";
import { affectsOneFile, MovedError } from "../discovery/tree.ts";
import { isError, toError, unreadable } from "../errors/diagnostic.ts";
import { sameState } from "../model/skill-source.ts";
import { type Source, StaleError } from "../sources/source.ts";

/**
 * Reads all of a SKILL.md as it is now.
 *
 * @throws The file's error if it does not load, which is also noted in its record.
 * @throws {@link StaleError} if an edit has removed, renamed, hidden or broken the skill, or changed what activates it.
 */
export async function readSkillFile(source: Source, record: SkillRecord): Promise<WholeRecord> {
  if (record.whole) return { ...record, whole: record.whole };
  const file = await openSkillFile(source, record);
  const whole = await readWhole(file, source.limits);
  // A remote source has compared the file with its index already.
  if (!whole || (source.kind !== "remote" && contradicts(whole, record))) {
    file.record = undefined;
    throw new StaleError(source, record);
  }
  record.readError = whole.diagnostics.find(isError);
  if (record.readError) throw toError(record.readError, [], whole.cause);
  return whole;
}

/** As `source.open`, with an error that names the file. */
export async function openSkillFile(source: Source, record: SkillRecord): Promise<SkillFile> {
  try {
    return await source.open(record);
  } catch (error) {
    if (!affectsOneFile(error)) throw error;
    record.readError = unreadable(record.entry.path, error);
    throw toError(record.readError, [], error.cause ?? error);
  }
}

function contradicts(whole: WholeRecord, scanned: SkillRecord): boolean {
  if (whole.cause !== undefined) return whole.cause instanceof MovedError;
  // A scan reads only headers, so a broken body shows it to be stale only if the file has changed since.
  if (!whole.loads) return !sameState(whole, scanned);
  const [now, before] = [whole.entry, scanned.entry];
  if (now.name !== before.name || now.modelInvocable !== before.modelInvocable) return true;
  return now.alwaysApply !== before.alwaysApply || now.globs.join() !== before.globs.join();
}
