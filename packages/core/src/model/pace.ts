/** A value, or a promise of one. */
export type Awaitable<T> = T | Promise<T>;

/** How many items are handled between pauses, and so how many calls a custom source gets at once. */
export const BATCH_SIZE = 32;

/** A timer that is set for longer fires at once. */
export const LONGEST_TIMER: number = 2 ** 31 - 1;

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
      const pending = mapBatch(items.slice(start, start + BATCH_SIZE), step);
      if (pending instanceof Promise) await pending;
      if (this.isDue()) await this.pause();
    }
  }
}

/** Starts `step` for all the items at once. It returns a promise only if a step did. */
export function mapBatch<T, R>(items: readonly T[], step: (item: T) => Awaitable<R>): Awaitable<R[]> {
  const results: Awaitable<R>[] = [];
  let waits = false;
  try {
    for (const item of items) {
      const result = step(item);
      waits ||= result instanceof Promise;
      results.push(result);
    }
  } catch (error) {
    // The steps that have begun may fail too, and must not be left without a handler.
    if (!waits) throw error;
    results.push(Promise.reject(error));
  }
  return waits ? (Promise.all(results) as Promise<R[]>) : (results as R[]);
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Repeats work that never rejects. It never keeps a process alive.
 *
 * @param work - Returns the milliseconds to wait before the next run, or nothing to stop.
 */
export function repeat(firstDelay: number, work: () => Promise<number | undefined>): void {
  const timer = setTimeout(async () => {
    const delay = await work();
    if (delay !== undefined) repeat(delay, work);
  }, firstDelay);
  // Outside Node, a timer is only a number.
  timer.unref?.();
}
