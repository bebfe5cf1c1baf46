import type { SkillFile } from "../discovery/folder.ts";
import { isRecent } from "../discovery/read-record.ts";
import { toSkill } from "../discovery/record.ts";
import { affectsOneFile } from "../discovery/tree.ts";
import type { Skill, SkillEntry } from "../model/skill.ts";
import { type FileState, sameState } from "../model/skill-source.ts";
import { openSkillFile, readSkillFile } from "../skills/read-skill-file.ts";
import type { View } from "../skills/view.ts";

/** Something that was worked out from a file. It holds for as long as the file has `state`, if that is known. */
export interface Kept<T> {
  value: T;
  state: FileState | undefined;
}

/** Gives `last` if the file is unchanged, and otherwise what `derive` makes of it, which also says what state it read. */
export async function keptOrNew<T>(
  last: Kept<T> | undefined,
  now: FileState | undefined,
  derive: () => Promise<[T, read: FileState]>,
): Promise<Kept<T>> {
  if (last?.state && now && sameState(last.state, now)) return last;
  // A file that is very new could change again and keep its state.
  const mayLast = now !== undefined && !isRecent(now);
  const [value, { size, version, changedAt }] = await derive();
  const state = { size, version, changedAt };
  return { value, state: mayLast && sameState(now, state) ? state : undefined };
}

/**
 * Gives a function that derives something from a skill, and reads the SKILL.md again only when that has changed, or
 * when it is told to `reread`.
 */
export function perSkillFile<T>(
  derive: (skill: Skill) => T,
): (view: View, name: string, options?: { reread: boolean }) => Promise<T> {
  const derived = new WeakMap<SkillEntry, Kept<T>>();
  return async (view, name, options) => {
    const { entry, record, mount } = view.get(name);
    const last = options?.reread ? undefined : derived.get(entry);
    const kept = await keptOrNew(
      last,
      await currentState(await openSkillFile(mount.source, record)),
      async () => {
        const whole = await readSkillFile(mount.source, record);
        return [derive(toSkill(whole, entry.name)), whole];
      },
    );
    derived.set(entry, kept);
    return kept.value;
  };
}

/** If it cannot be had, reading the file finds out why. */
async function currentState({ folder, real }: SkillFile): Promise<FileState | undefined> {
  try {
    return await folder.tree.stat(real);
  } catch (error) {
    if (affectsOneFile(error)) return undefined;
    throw error;
  }
}
