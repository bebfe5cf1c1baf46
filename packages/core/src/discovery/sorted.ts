import type { Task } from "./task.ts";

const CHUNK = 4096;

/** A stable sort that pauses: `Array.sort` alone holds the event loop too long on 100,000 names. */
export function* sorted<T>(items: readonly T[], compare: (a: T, b: T) => number): Task<T[]> {
  if (items.length <= CHUNK) {
    yield;
    return items.toSorted(compare);
  }
  const middle = items.length >> 1;
  const left = yield* sorted(items.slice(0, middle), compare);
  const right = yield* sorted(items.slice(middle), compare);
  if (compare(left.at(-1) as T, right[0] as T) <= 0) return left.concat(right);

  const merged: T[] = [];
  let l = 0;
  let r = 0;
  while (l < left.length && r < right.length) {
    merged.push((compare(left[l] as T, right[r] as T) <= 0 ? left[l++] : right[r++]) as T);
    if (merged.length % CHUNK === 0) yield;
  }
  return merged.concat(left.slice(l), right.slice(r));
}
