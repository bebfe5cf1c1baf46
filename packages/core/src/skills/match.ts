import { matchSkills } from "../matching/match-skills.ts";
import type { SkillEntry } from "../model/skill.ts";
import type { View } from "./view.ts";

/** The skills that always apply, or whose globs match one of the paths. No paths match nothing. */
export async function match(view: View, paths: readonly string[]): Promise<SkillEntry[]> {
  return paths.length === 0 ? [] : matchSkills(view.skills, paths, view.settled.settings.cwd);
}
