/**
 * Repeats work that never rejects, until the function that it gives is called. It never keeps a process alive.
 *
 * @param rest - Gives the milliseconds to wait before each run.
 */
export function repeat(rest: () => number, work: () => Promise<void>): () => void {
  let stopped = false;
  let timer = start();

  /** Outside Node, a timer is only a number. */
  function start(): ReturnType<typeof setTimeout> {
    const started = setTimeout(runOnce, rest());
    started.unref?.();
    return started;
  }

  async function runOnce(): Promise<void> {
    await work();
    if (!stopped) timer = start();
  }

  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
