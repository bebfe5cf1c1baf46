import { readFileSync } from "node:fs";
import { type SkillEntry, Skills } from "@skillspool/core";
import { bm25 } from "../bm25.ts";
import { heldMegabytes, type Job, longestStall, timed, typical } from "../sample.ts";

const QUERIES = 40;

async function open(
  root: string,
): Promise<{ skills: Skills; entries: readonly SkillEntry[]; query: (round: number) => string }> {
  const skills = new Skills({ sources: [root], maxAge: Infinity });
  const entries = (await skills.snapshot()).skills;
  // Requests of a sentence or two: the descriptions of skills spread over the library.
  const query = (round: number): string =>
    entries[(round * 7919) % entries.length]?.description.slice(0, 200) ?? "";
  return { skills, entries, query };
}

export function* documents(entries: readonly SkillEntry[]): Iterable<SkillEntry & { text: string }> {
  for (const entry of entries) yield { ...entry, text: readFileSync(entry.path, "utf8") };
}

export const search: Job = async (root) => {
  const { skills, query } = await open(root);
  const before = await heldMegabytes();
  const [build, stall] = await timed(() => longestStall(() => skills.search(query(0))));
  const held = (await heldMegabytes()) - before;
  const perQuery = await typical(QUERIES, (round) => skills.search(query(round)));
  return { figures: { build, stall, query: perQuery, "held MB": held } };
};

export const plainBm25: Job = async (root) => {
  const { entries } = await open(root);
  return { figures: { build: (await timed(() => bm25(documents(entries))))[0] } };
};

export const miniSearch: Job = async (root) => {
  const { default: MiniSearch } = await import("minisearch");
  const { entries, query } = await open(root);
  const index = new MiniSearch({ idField: "name", fields: ["name", "description", "text"] });
  for (const document of documents(entries)) index.add(document);
  return { figures: { query: await typical(QUERIES, (round) => index.search(query(round)).slice(0, 10)) } };
};
