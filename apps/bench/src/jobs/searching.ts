import { readFileSync } from "node:fs";
import { type SkillEntry, Skills } from "@skillspool/core";
import { bm25 } from "../bm25.ts";
import { heldMegabytes, type Job, type Sample, timed, typical } from "../sample.ts";

const QUERIES = 40;

/** Gives a different request for each round. */
type Texts = (round: number) => string;

async function open(
  root: string,
): Promise<{ skills: Skills; entries: readonly SkillEntry[]; query: Texts; task: Texts }> {
  const skills = new Skills({ sources: [root], maxAge: Infinity });
  const entries = (await skills.snapshot()).skills;
  const entryFor = (round: number): SkillEntry => entries[(round * 7919) % entries.length] as SkillEntry;
  // A sentence or two of a description, and a page of a body.
  const query: Texts = (round) => entryFor(round).description.slice(0, 200);
  const task: Texts = (round) => readFileSync(entryFor(round).path, "utf8").slice(-2000);
  return { skills, entries, query, task };
}

export function* documents(entries: readonly SkillEntry[]): Iterable<SkillEntry & { text: string }> {
  for (const entry of entries) yield { ...entry, text: readFileSync(entry.path, "utf8") };
}

export const search: Job = async (root) => {
  const { skills, query, task } = await open(root);
  const before = await heldMegabytes();
  const [build] = await timed(() => skills.search(query(0)));
  const held = (await heldMegabytes()) - before;
  const queries = await timeQueries((text) => skills.search(text), query, task);
  return { figures: { build, "held MB": held, ...queries } };
};

export const plainBm25: Job = async (root) => {
  const { entries, query, task } = await open(root);
  const before = await heldMegabytes();
  const [build, find] = await timed(() => bm25(documents(entries)));
  const held = (await heldMegabytes()) - before;
  return { figures: { build, "held MB": held, ...(await timeQueries(find, query, task)) } };
};

async function timeQueries(
  find: (text: string) => unknown,
  query: Texts,
  task: Texts,
): Promise<Sample["figures"]> {
  const tasks = Array.from({ length: QUERIES }, (_, round) => task(round));
  return {
    query: await typical(QUERIES, (round) => find(query(round))),
    task: await typical(QUERIES, (round) => find(tasks[round] ?? "")),
  };
}
