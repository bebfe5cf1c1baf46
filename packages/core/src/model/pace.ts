/** A value, or a promise of one. */
export type Awaitable<T> = T | Promise<T>;

/** How many items are handled between pauses, and so how many calls a custom source gets at once. */
export const BATCH_SIZE = 32;

const SLICE_MS = 10;

export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Keeps long work from holding the event loop. Use it as `if (pace.isDue()) await pace.pause()`. */
export class Pace {
  #sliceStart = Date.now();

  isDue(): boolean {
    return Math.abs(Date.now() - this.#sliceStart) >= SLICE_MS;
  }

  async pause(): Promise<void> {
    await nextTurn();
    this.#sliceStart = Date.now();
  }

  /** Applies `step` to each item, a batch at a time, and pauses between batches when that is due. */
  async each<T>(items: readonly T[], step: (item: T) => Awaitable<void>): Promise<void> {
    for (let start = 0; start < items.length; start += BATCH_SIZE) {
      const pending = startBatch(items, start, step);
      if (pending) await pending;
      if (this.isDue()) await this.pause();
    }
  }
}

/** Applies `step` to the batch that begins at `start`. It gives a promise only if a step did. */
export function startBatch<T>(
  items: readonly T[],
  start: number,
  step: (item: T) => Awaitable<void>,
): Promise<unknown> | undefined {
  const pending: Promise<void>[] = [];
  try {
    for (let index = start; index < Math.min(start + BATCH_SIZE, items.length); index++) {
      const result = step(items[index] as T);
      if (result instanceof Promise) pending.push(result);
    }
  } catch (error) {
    // The steps that have begun may fail too, and must not be left without a handler.
    if (pending.length === 0) throw error;
    pending.push(Promise.reject(error));
  }
  return pending.length > 0 ? Promise.all(pending) : undefined;
}
