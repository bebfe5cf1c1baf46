/** What one fresh process measured. */
export interface Sample {
  /** By what was measured. A label that ends in `MB` is memory; the others are milliseconds. */
  figures: Record<string, number>;
  /** What the work produced, so that ours and a peer's can be compared. */
  answer?: string[];
}

/** Measures something about the skills in a folder. It imports what it needs, and nothing else is loaded. */
export type Job = (root: string) => Promise<Sample>;

export async function timed<T>(work: () => T | Promise<T>): Promise<[milliseconds: number, result: T]> {
  const start = process.hrtime.bigint();
  const result = await work();
  return [Number(process.hrtime.bigint() - start) / 1e6, result];
}

/** The median time of repeated work. */
export async function typical(times: number, work: (round: number) => unknown): Promise<number> {
  const all: number[] = [];
  for (let round = 0; round < times; round++) all.push((await timed(() => work(round)))[0]);
  return median(all);
}

/** The longest that the event loop waited for a turn while the work ran. */
export async function longestStall(work: () => Promise<unknown>): Promise<number> {
  let longest = 0;
  let last = performance.now();
  const tick = (): void => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  await work();
  clearInterval(timer);
  tick();
  return longest;
}

export function peakMegabytes(): number {
  return process.resourceUsage().maxRSS / 1024;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
