import { type Awaitable, BATCH_SIZE, mapBatch, type Pace } from "../model/pace.ts";

/**
 * Work that is written once for `SkillCatalog`, which is synchronous, and for `Skills`, which must not block the event
 * loop. A bare `yield` marks a place where the work may be paused, and `yield* wait(value)` is its `await`.
 */
export type Task<T> = Generator<Promise<unknown> | undefined, T, unknown>;

/**
 * Runs a task. It returns a promise only if the task had to wait or was paused.
 *
 * @param pace - Decides when to pause for the event loop. Without it, the task is never paused.
 */
export function run<T>(task: Task<T>, pace?: Pace, first = task.next()): Awaitable<T> {
  let step = first;
  while (!step.done) {
    const pending = step.value ?? (pace?.isDue() ? pace.pause() : undefined);
    if (pending) {
      return pending.then(
        (value) => run(task, pace, task.next(value)),
        (error) => run(task, pace, task.throw(error)),
      );
    }
    step = task.next();
  }
  return step.value;
}

/** The `await` of a task. */
export function* wait<T>(value: Awaitable<T>): Task<T> {
  return value instanceof Promise ? ((yield value) as T) : value;
}

/** The `Promise.all` of a task: runs `step` for each item, a batch at a time, and returns the results in order. */
export function* all<T, R>(items: readonly T[], step: (item: T) => Task<R>): Task<R[]> {
  const results: R[] = [];
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    const batch = mapBatch(items.slice(start, start + BATCH_SIZE), (item) => run(step(item)));
    results.push(...(yield* wait(batch)));
    yield;
  }
  return results;
}

/** A loop of cheap steps offers a pause after this many. */
export const STEPS_PER_YIELD = 4096;

/** A stable sort that pauses: `Array.sort` alone holds the event loop too long on 100,000 names. */
export function* sorted<T>(items: readonly T[], compare: (a: T, b: T) => number): Task<T[]> {
  if (items.length <= STEPS_PER_YIELD) {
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
    if (merged.length % STEPS_PER_YIELD === 0) yield;
  }
  return merged.concat(left.slice(l), right.slice(r));
}
