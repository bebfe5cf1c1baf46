import type { Result } from "./run-contest.ts";
import { ratioOf } from "./tables.ts";

const LEFT = 380;
const DECADE = 130;
const ROW = 26;

/** An SVG of how many times better each figure is than its peer's, on the largest tree, on a log scale. */
export function drawChart(results: Result[]): string {
  const contested = results.filter(({ peer }) => peer);
  const rows = [...new Map(contested.map((each) => [each.work, each])).values()];
  const x = (ratio: number): number => Math.round(LEFT + DECADE * Math.log10(Math.min(ratio, 2000)));
  const height = rows.length * ROW + 50;
  const ticks = [1, 2, 10, 100, 1000].map(
    (ratio) =>
      `<path d="M${x(ratio)} 26V${height - 16}" stroke="#8884"/><text x="${x(ratio)}" y="18" text-anchor="middle">${ratio}x</text>`,
  );
  const bars = rows.map((each, index) => {
    const y = 34 + index * ROW;
    const ratio = ratioOf(each);
    const label = `${each.work} (${each.peer?.name})`.replaceAll("`", "");
    return [
      `<text x="${LEFT - 24}" y="${y + 13}" text-anchor="end">${label}</text>`,
      `<path d="M${LEFT} ${y}H${x(ratio)}v17H${LEFT}z" fill="#0d8a7a"/>`,
      `<text x="${Math.max(LEFT, x(ratio)) + 6}" y="${y + 13}">${ratio.toFixed(ratio < 20 ? 1 : 0)}x</text>`,
    ].join("");
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 ${height}" font-family="sans-serif" font-size="13" fill="#24292f">
<title>How many times better than each peer</title>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
${[...ticks, ...bars].join("\n")}
</svg>
`;
}
