import { type Awaitable, BATCH_SIZE, mapBatch, Pace } from "../model/pace.ts";

/**
 * A scan, written once for `SkillCatalog`, which cannot wait, and `Skills`, which must not hold the event loop. It
 * yields wherever it may be paused, and yields a promise when it must wait. Synchronous `fs` calls between pauses
 * beat promises several times over.
 */
export type Task<T> = Generator<Promise<unknown> | undefined, T, void>;

/** Runs a task, giving the event loop its turns. */
export async function run<T>(task: Task<T>): Promise<T> {
  const pace = new Pace();
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    if (step.value) await step.value;
    if (pace.isDue()) await pace.pause();
  }
}

/** Runs a task straight through. */
export function runSync<T>(task: Task<T>): T {
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    if (step.value) {
      // The error below is the one that counts, whatever becomes of the calls that have begun.
      step.value.catch(() => undefined);
      throw new TypeError("this source answers with promises, so it cannot be read at once. Use Skills.");
    }
  }
}

/** Applies `step` to each item, waiting for a batch at a time. */
export function* forEach<T>(items: readonly T[], step: (item: T) => Awaitable<void>): Task<void> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    const pending = mapBatch(items.slice(start, start + BATCH_SIZE), step);
    yield pending instanceof Promise ? pending : undefined;
  }
}

/** The `await` of a task. */
export function* wait<T>(value: Awaitable<T>): Task<T> {
  if (!(value instanceof Promise)) return value;
  const results: T[] = [];
  yield value.then((result) => results.push(result));
  return results[0] as T;
}

/** Like `Promise.then`, but stays synchronous when the value is already there. */
export function andThen<T, R>(value: Awaitable<T>, next: (value: T) => Awaitable<R>): Awaitable<R> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** Like `Promise.catch`, but stays synchronous when `work` is. */
export function orElse<T>(work: () => Awaitable<T>, recover: (error: unknown) => T): Awaitable<T> {
  try {
    const result = work();
    return result instanceof Promise ? result.catch(recover) : result;
  } catch (error) {
    return recover(error);
  }
}
