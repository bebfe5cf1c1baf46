import { execFileSync } from "node:child_process";
import { WORKER } from "./commands.ts";
import type { Contest } from "./contests.ts";
import { median, type Sample } from "./sample.ts";

/** One figure of ours on one tree, with the peer's if there is one. */
export interface Result {
  work: string;
  tree: string;
  unit: "ms" | "MB" | "%";
  ours: number;
  peer?: { name: string; value: number };
}

/** A peer may cut a description at `#`, which is a fault of its own, but it must otherwise agree. */
const TOLERATED_SHARE = 0.01;

/** Runs ours and the peers in turn, each in a fresh process, after one round that warms the file cache. */
export function runContest(contest: Contest, tree: { name: string; root: string }, runs: number): Result[] {
  const { id, group, ours, rows, once, collects } = contest;
  const samples = new Map([ours, ...(rows ?? []).map(({ job }) => job)].map((job) => [job, [] as Sample[]]));
  const flags = collects ? ["--expose-gc"] : [];
  const [firstRound, lastRound] = once ? [1, 1] : [0, runs];
  for (let round = firstRound; round <= lastRound; round++) {
    for (const [job, all] of samples) {
      const args = [...flags, WORKER, group, job, tree.root];
      const out = execFileSync(process.execPath, args, {
        encoding: "utf8",
        maxBuffer: 2 ** 30,
        stdio: "pipe",
      });
      if (round > 0) all.push(JSON.parse(out.trimEnd().split("\n").at(-1) ?? ""));
    }
  }

  const [first] = samples.get(ours) ?? [];
  for (const [job, [sample]] of samples) checkAnswer(`${id}: ${job}`, first?.answer ?? [], sample?.answer);
  const figureOf = (job: string, figure: string): number =>
    median((samples.get(job) ?? []).map(({ figures }) => figures[figure] ?? Number.NaN));
  const result = (work: string, figure: string): Result => {
    return { work, tree: tree.name, unit: unitOf(figure), ours: figureOf(ours, figure) };
  };
  if (!rows) return Object.keys(first?.figures ?? {}).map((figure) => result(`${id}: ${figure}`, figure));
  return rows.map(({ work, figure, peer, job, peerFigure = figure }) => ({
    ...result(work, figure),
    peer: { name: peer, value: figureOf(job, peerFigure) },
  }));
}

function unitOf(figure: string): Result["unit"] {
  return (["MB", "%"] as const).find((unit) => figure.endsWith(unit)) ?? "ms";
}

function checkAnswer(label: string, ours: string[], theirs: string[] | undefined): void {
  if (!theirs) return;
  const known = new Set(ours);
  const differing = theirs.filter((line) => !known.has(line));
  if (theirs.length === 0 || differing.length > theirs.length * TOLERATED_SHARE) {
    throw new Error(
      `${label} gave other answers (${differing.length} of ${theirs.length}), such as: ${differing[0]}`,
    );
  }
  // Peers drop skills, but matching must agree in full.
  if (label.startsWith("match") && theirs.length !== ours.length)
    throw new Error(`${label} matched fewer skills`);
}
