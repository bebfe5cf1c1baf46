import type { Result } from "./run-contest.ts";
import { formatRatio, ratioOf } from "./tables.ts";

const LABELS_END = 350;
/** Where a tie lies. The axis runs from a tenth to a thousand times. */
const TIE = 475;
const DECADE = 115;
const ROW = 26;

/** An SVG of how many times better each figure is than its peer's, on the largest tree, on a log scale. */
export function drawChart(results: Result[]): string {
  const contested = results.filter(({ peer }) => peer);
  const rows = [...new Map(contested.map((each) => [`${each.work} (${each.peer?.name})`, each]))];
  const x = (ratio: number): number =>
    Math.round(TIE + DECADE * Math.log10(Math.max(0.1, Math.min(ratio, 1000))));
  const height = rows.length * ROW + 50;
  const ticks = [0.1, 1, 2, 10, 100, 1000].map(
    (ratio) =>
      `<path d="M${x(ratio)} 26V${height - 16}" stroke="#8884"/><text x="${x(ratio)}" y="18" text-anchor="middle">${ratio}x</text>`,
  );
  const bars = rows.map(([label, each], index) => {
    const y = 34 + index * ROW;
    const ratio = ratioOf(each);
    return [
      `<text x="${LABELS_END}" y="${y + 13}" text-anchor="end">${label.replaceAll("`", "")}</text>`,
      `<path d="M${TIE} ${y}H${x(ratio)}v17H${TIE}z" fill="${ratio < 1 ? "#b4530a" : "#0d8a7a"}"/>`,
      `<text x="${Math.max(TIE, x(ratio)) + 6}" y="${y + 13}">${formatRatio(ratio)}</text>`,
    ].join("");
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 ${height}" font-family="sans-serif" font-size="13" fill="#24292f">
<title>How many times better than each peer</title>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
${[...ticks, ...bars].join("\n")}
</svg>
`;
}
