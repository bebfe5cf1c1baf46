import type { Result } from "./run-contest.ts";

export function figure(value: number): string {
  return Number(value.toPrecision(value < 1 ? 2 : 3)).toLocaleString("en", { maximumFractionDigits: 4 });
}

export function ratioOf({ ours, peer }: Result): number {
  return (peer?.value ?? Number.NaN) / ours;
}

export function formatRatio(ratio: number): string {
  return `${ratio.toFixed(ratio < 20 ? 1 : 0)}x`;
}

/** Markdown tables with a column for each tree: first the contests, then the figures that have no peer. */
export function formatTables(results: Result[]): string {
  const contested = results.filter(({ peer }) => peer);
  const alone = results.filter(({ peer }) => !peer);
  const versus = (each: Result): string =>
    `**${formatRatio(ratioOf(each))}** ${figure(each.ours)} / ${figure(each.peer?.value ?? 0)}`;
  return [
    table(
      contested,
      ["Work", "Against"],
      ({ work, unit, peer }) => `${work}, ${unit} | ${peer?.name}`,
      versus,
    ),
    table(
      alone,
      ["Work, in ms unless MB or %"],
      ({ work }) => work,
      ({ ours }) => figure(ours),
    ),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function table(
  results: Result[],
  heads: string[],
  labelOf: (each: Result) => string,
  cell: (each: Result) => string,
): string {
  if (results.length === 0) return "";
  const trees = [...new Set(results.map(({ tree }) => tree))];
  const rows = [...new Set(results.map(labelOf))].map((label) => {
    const found = trees.map((tree) => results.find((each) => each.tree === tree && labelOf(each) === label));
    return [label, ...found.map((each) => (each ? cell(each) : ""))];
  });
  const header = [...heads, ...trees];
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
