/** A value, or a promise of one. */
export type Awaitable<T> = T | Promise<T>;

/**
 * Long work, written once for synchronous and asynchronous callers. It yields wherever it may be paused, and
 * yields a promise when it must wait. Synchronous `fs` calls between pauses beat promises several times over.
 */
export type Task<T> = Generator<Promise<unknown> | undefined, T, void>;

const SLICE_MS = 10;

/** How many items are handled between pauses, and so how many requests a remote source gets at once. */
export const BATCH_SIZE = 32;

/** Runs a task, giving the event loop a turn about every 10 ms. */
export async function run<T>(task: Task<T>): Promise<T> {
  let deadline = Date.now() + SLICE_MS;
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    if (step.value) await step.value;
    if (Date.now() >= deadline) {
      await new Promise((resolve) => setImmediate(resolve));
      deadline = Date.now() + SLICE_MS;
    }
  }
}

/** Runs a task whose sources are all synchronous. */
export function runSync<T>(task: Task<T>): T {
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
  }
}

/** Applies `step` to each item, waiting for a batch at a time. */
export function* forEach<T>(items: readonly T[], step: (item: T) => Awaitable<void>): Task<void> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    yield startBatch(items, start, step);
  }
}

function startBatch<T>(
  items: readonly T[],
  start: number,
  step: (item: T) => Awaitable<void>,
): Promise<unknown> | undefined {
  const pending: Promise<void>[] = [];
  for (let index = start; index < Math.min(start + BATCH_SIZE, items.length); index++) {
    const result = step(items[index] as T);
    if (result instanceof Promise) pending.push(result);
  }
  return pending.length > 0 ? Promise.all(pending) : undefined;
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
