import type { Skills, Snapshot } from "@skillspool/core";

/** Gives a function that derives something from the current skills, once for each state of them. */
export function perSnapshot<T>(skills: Skills, derive: (snapshot: Snapshot) => T): () => Promise<T> {
  let last: { snapshot: Snapshot; value: T } | undefined;
  return async () => {
    const snapshot = await skills.snapshot();
    if (last?.snapshot !== snapshot) last = { snapshot, value: derive(snapshot) };
    return last.value;
  };
}
