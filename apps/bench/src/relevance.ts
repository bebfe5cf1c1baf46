import { readFileSync } from "node:fs";
import { Skills } from "@skillspool/core";
import { bm25 } from "./bm25.ts";
import { documents } from "./jobs/searching.ts";

/** Scores our search and plain BM25 by nDCG@10, on a file of `{ "query": …, "relevant": [names] }` lines. */
export async function measureRelevance(root: string, file: string): Promise<string> {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  const requests: { query: string; relevant: string[] }[] = lines.map((line) => JSON.parse(line));
  const skills = new Skills({ sources: [root], maxAge: Infinity });
  const baseline = bm25(documents((await skills.snapshot()).skills));
  let ours = 0;
  let plain = 0;
  for (const { query, relevant } of requests) {
    const found = (await skills.search(query)).map(({ name }) => name);
    ours += gain(found, relevant) / gain(relevant, relevant);
    plain += gain(baseline(query), relevant) / gain(relevant, relevant);
  }
  const points = (sum: number): string => ((100 * sum) / requests.length).toFixed(1);
  return `nDCG@10 over ${requests.length} requests: Skillspool ${points(ours)}, plain BM25 ${points(plain)}`;
}

function gain(ranked: string[], relevant: string[]): number {
  return ranked
    .slice(0, 10)
    .reduce((sum, name, rank) => sum + (relevant.includes(name) ? 1 / Math.log2(rank + 2) : 0), 0);
}
