/**
 * Repeats work that never rejects, until the function that it gives is called. It never keeps a process alive.
 *
 * @param rest - Gives the milliseconds to wait before each run.
 */
export function repeat(rest: () => number, work: () => Promise<void>): () => void {
  let stopped = false;
  let timer = setTimeout(runOnce, rest()).unref();

  async function runOnce(): Promise<void> {
    await work();
    if (!stopped) timer = setTimeout(runOnce, rest()).unref();
  }

  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
