import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { drawChart } from "./chart.ts";
import { CONTESTS } from "./contests.ts";
import { measureRelevance } from "./relevance.ts";
import { type Result, runContest } from "./run-contest.ts";
import { formatTables } from "./tables.ts";
import { writeGlobSkills, writeSkills } from "./trees.ts";

const HELP = `bench [--root DIR]… [--sizes 20,1000,10000] [--only ID,…] [--runs 7] [--chart FILE.svg]
bench --root DIR --queries FILE.jsonl

  --root     A real tree, with one folder for each skill, in place of the generated ones
  --only     ${CONTESTS.map(({ id }) => id).join(", ")}
  --queries  Scores search on { "query", "relevant" } lines, in place of timing`;

const { values } = parseArgs({
  options: {
    root: { type: "string", multiple: true },
    sizes: { type: "string", default: "20,1000,10000" },
    only: { type: "string" },
    runs: { type: "string", default: "7" },
    chart: { type: "string" },
    queries: { type: "string" },
    help: { type: "boolean", short: "h" },
  },
});
const fromUser = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
const roots = values.root?.map(fromUser);
const contests = CONTESTS.filter(({ id }) => values.only?.split(",").includes(id) ?? true);

function countSkills(root: string): string {
  return readdirSync(root).length.toLocaleString("en");
}

function benchmark(scratch: string): Result[] {
  const generate = (count: number, write: typeof writeSkills): { name: string; root: string } => {
    const root = join(scratch, `${write.name}-${count}`);
    write(root, count);
    return { name: count.toLocaleString("en"), root };
  };
  const trees =
    roots?.map((root) => ({ name: countSkills(root), root })) ??
    values.sizes.split(",").map((size) => generate(Number(size), writeSkills));
  return contests.flatMap((contest) =>
    (contest.onGlobs ? [generate(1000, writeGlobSkills)] : trees).flatMap((tree) => {
      console.error(`${contest.id} on ${tree.name}…`);
      return runContest(contest, tree, Math.min(Number(values.runs), contest.slow ? 3 : Infinity));
    }),
  );
}

if (values.help || contests.length === 0) console.log(HELP);
else if (values.queries) console.log(await measureRelevance(roots?.[0] ?? ".", fromUser(values.queries)));
else {
  const scratch = mkdtempSync(join(tmpdir(), "skillspool-bench-"));
  try {
    const results = benchmark(scratch);
    console.log(
      `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Medians: ratio, ours / peer.\n`,
    );
    console.log(formatTables(results));
    if (values.chart) writeFileSync(fromUser(values.chart), drawChart(results));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
