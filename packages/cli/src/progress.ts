const PROGRESS_AFTER_MS = 300;

/** Shows a count on a terminal, once the work has taken a moment. */
export function progress(verb: string): ((done: number, total: number) => void) | undefined {
  if (!process.stderr.isTTY) return undefined;
  let next = Date.now() + PROGRESS_AFTER_MS;
  return (done, total) => {
    if (done === total) process.stderr.write("\r\x1b[K");
    else if (Date.now() >= next) {
      next = Date.now() + 100;
      process.stderr.write(`\r${verb} ${done} of ${total}…`);
    }
  };
}
