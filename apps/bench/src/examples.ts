import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type SkillEntry, Skills } from "@skillspool/core";

/** A skill to call for, with one of its assets. */
export interface Example extends SkillEntry {
  asset: string;
}

const SKILLS_TRIED = 200;

/** Gives a different skill for each round, so that no call is answered from what the last one left. */
export async function examplesIn(root: string): Promise<(round: number) => Example> {
  const skills = new Skills({ sources: [root] }).forModel({ maxAge: Infinity });
  const all = (await skills.snapshot()).skills
    .filter(({ userInvocable }) => userInvocable)
    .slice(0, SKILLS_TRIED);
  const examples = await Promise.all(
    all.map(async (skill) => ({ ...skill, asset: (await skills.listAssets(skill.name))[0] ?? "SKILL.md" })),
  );
  const withAssets = examples.filter(({ asset }) => asset !== "SKILL.md");
  const chosen = withAssets.length > 0 ? withAssets : examples;
  return (round) => {
    const example = chosen[round % chosen.length];
    if (!example) throw new Error("the tree has no skills");
    return example;
  };
}

export async function inScratch<T>(work: (scratch: string) => Promise<T>): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), "skillspool-bench-"));
  try {
    return await work(scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
