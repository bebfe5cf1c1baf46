/** Background work rests this many times as long as it takes, which keeps it under 2% of a core. */
const REST_PER_WORK = 70;

/**
 * Repeats work that never rejects, with at least `interval` ms between runs, until the function that it gives is
 * called. It never keeps a process alive.
 */
export function repeat(interval: number, work: () => Promise<void>): () => void {
  let stopped = false;
  let lastCost = 0;
  let timer = setTimeout(runOnce, interval).unref();

  async function runOnce(): Promise<void> {
    const start = Date.now();
    await work();
    const cost = Math.max(0, Date.now() - start);
    // One slow run may only have waited behind other work, so it takes two to slow the pace.
    const rest = Math.max(interval, REST_PER_WORK * Math.min(cost, lastCost));
    lastCost = cost;
    if (!stopped) timer = setTimeout(runOnce, rest).unref();
  }

  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
