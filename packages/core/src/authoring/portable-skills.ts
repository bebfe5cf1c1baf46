import type { SkillEntry } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import { portableName } from "./portable.ts";

/** A skill under a name that every client accepts. */
export interface Portable {
  name: string;
  skill: SkillEntry;
}

/**
 * Assigns each skill its portable name, and says why some get none. In a clash, a skill that needs no renaming wins.
 */
export function portableSkills(skills: readonly SkillEntry[]): {
  /** Sorted by name. */
  byName: Map<string, Portable>;
  leftOut: { skill: SkillEntry; reason: string }[];
} {
  const all = skills.map((skill) => ({ name: portableName(skill), skill }));
  const isRenamed = ({ name, skill }: Portable): number => Number(name !== skill.name);
  const byName = new Map<string, Portable>();
  const leftOut: { skill: SkillEntry; reason: string }[] = [];
  for (const portable of all.sort((a, b) => compareText(a.name, b.name) || isRenamed(a) - isRenamed(b))) {
    const { name, skill } = portable;
    const owner = byName.get(name);
    if (name === "") leftOut.push({ skill, reason: "its name has no ASCII letter or digit" });
    else if (owner)
      leftOut.push({ skill, reason: `its portable name, ${name}, is taken by ${owner.skill.path}` });
    else byName.set(name, portable);
  }
  return { byName, leftOut };
}
