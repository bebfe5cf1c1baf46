import { setTimeout as sleep } from "node:timers/promises";

const SECOND = 1000;
const IDLE_TIME = 40 * SECOND;

/** What one fresh process measured. */
export interface Sample {
  /** By what was measured. A label that ends in `MB` is memory, one in `%` is CPU, and the rest are times. */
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

/**
 * The median time of seven calls that come a second apart, as a model's do. Two before them are not counted: the
 * first scans, and the second sets up watchers.
 *
 * @param prepare - Runs a second before each call, and is not timed.
 */
export async function secondApart(
  work: () => unknown,
  prepare?: (round: number) => unknown,
): Promise<number> {
  const all: number[] = [];
  for (let round = 0; round < 9; round++) {
    await prepare?.(round);
    await sleep(SECOND);
    all.push((await timed(work))[0]);
  }
  return median(all.slice(2));
}

/** As `secondApart`, for several calls that take turns within each second, so that other load slows them alike. */
export async function interleaved(
  calls: Record<string, (round: number) => unknown>,
): Promise<Sample["figures"]> {
  const all = Object.entries(calls).map(([label, call]) => ({ label, call, times: [] as number[] }));
  for (let round = 0; round < 9; round++) {
    for (const { call, times } of all) {
      await sleep(SECOND / all.length);
      times.push((await timed(() => call(round)))[0]);
    }
  }
  return Object.fromEntries(all.map(({ label, times }) => [label, median(times.slice(2))]));
}

/** The times of some calls: each one's first, and the median of three later ones that come a second apart. */
export async function firstAndLater(calls: Record<string, (round: number) => unknown>): Promise<Sample> {
  const figures: Sample["figures"] = {};
  for (const [label, call] of Object.entries(calls)) {
    const times: number[] = [];
    for (let round = 0; round < 4; round++) {
      await sleep(SECOND);
      times.push((await timed(() => call(round)))[0]);
    }
    figures[`${label}, first`] = times.shift() ?? Number.NaN;
    figures[`${label}, later`] = median(times);
  }
  return { figures };
}

/**
 * The percentage of a core that a process uses while it is left alone, after three requests a second apart.
 *
 * @param cpuTime - The milliseconds of CPU that it has used so far.
 */
export async function idleShare(request: () => unknown, cpuTime: () => number): Promise<number> {
  for (let round = 0; round < 3; round++) {
    await request();
    await sleep(SECOND);
  }
  const before = cpuTime();
  const [elapsed] = await timed(() => sleep(IDLE_TIME));
  const used = cpuTime() - before;
  // Without a later use, whatever serves the requests could be collected while it idles.
  await request();
  return (100 * used) / elapsed;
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

/** Buffers are freed a moment after they are collected. */
export async function heldMegabytes(): Promise<number> {
  for (let round = 0; round < 3; round++)
    await new Promise((resolve) => setTimeout(resolve, 20, globalThis.gc?.()));
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
