import type { SkillFile } from "../discovery/folder.ts";
import { isRecent } from "../discovery/read-record.ts";
import { affectsOneFile } from "../discovery/tree.ts";
import type { Skill, SkillEntry } from "../model/skill.ts";
import { type FileState, sameState } from "../model/skill-source.ts";
import { openSkillFile, readSkillFile } from "./read-skill-file.ts";
import { skillAsListed, type View } from "./view.ts";

/** A value derived from a file. It is valid for as long as the file has `state`, if that is known. */
export interface Cached<T> {
  value: T;
  state: FileState | undefined;
}

/** Returns `last` if the file is unchanged. Otherwise it calls `derive`, which returns a value and the state that it read. */
export async function cachedOrNew<T>(
  last: Cached<T> | undefined,
  now: FileState | undefined,
  derive: () => Promise<[T, read: FileState]>,
): Promise<Cached<T>> {
  if (last?.state && now && sameState(last.state, now)) return last;
  // A file that is very new could change again and keep its state.
  const isCacheable = now !== undefined && !isRecent(now);
  const [value, { size, version, changedAt }] = await derive();
  const state = { size, version, changedAt };
  return { value, state: isCacheable && sameState(now, state) ? state : undefined };
}

/**
 * Returns a function that derives something from a skill, and reads the SKILL.md again only when that has changed, or
 * when it is told to `reread`.
 */
export function perSkillFile<T>(
  derive: (skill: Skill) => T,
): (view: View, name: string, options?: { reread: boolean }) => Promise<T> {
  const derived = new WeakMap<SkillEntry, Cached<T>>();
  return async (view, name, options) => {
    const { entry, record, mount } = view.get(name);
    const last = options?.reread ? undefined : derived.get(entry);
    const cached = await cachedOrNew(
      last,
      await currentState(await openSkillFile(mount.source, record)),
      async () => {
        const whole = await readSkillFile(mount.source, record);
        return [derive(skillAsListed({ entry, record, mount }, whole)), whole];
      },
    );
    derived.set(entry, cached);
    return cached.value;
  };
}

/** Returns `undefined` if `stat` fails for this file. Reading the file then reports the cause. */
async function currentState({ folder, real }: SkillFile): Promise<FileState | undefined> {
  try {
    return await folder.tree.stat(real);
  } catch (error) {
    if (affectsOneFile(error)) return undefined;
    throw error;
  }
}
