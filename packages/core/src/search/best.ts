import type { SkillInfo } from "../model/skill.ts";
import { compareText } from "../model/text.ts";

/** A skill with its score. */
export interface Scored<Skill> {
  skill: Skill;
  score: number;
}

export function highest(scores: Float64Array): number {
  let best = 0;
  for (let skill = 0; skill < scores.length; skill++) best = Math.max(best, scores[skill] ?? 0);
  return best;
}

/** Returns the top `limit` skills with a positive score, with ties ordered by name. It avoids sorting every skill. */
export function bestOf<Skill extends SkillInfo>(
  skills: readonly Skill[],
  scores: Float64Array,
  limit: number,
): Scored<Skill>[] {
  let best: Scored<Skill>[] = [];
  let cutoff = Number.MIN_VALUE;
  const trim = (): void => {
    best = best.sort((a, b) => b.score - a.score || compareText(a.skill.name, b.skill.name)).slice(0, limit);
    cutoff = best[limit - 1]?.score ?? cutoff;
  };
  for (let position = 0; position < scores.length; position++) {
    const score = scores[position] ?? 0;
    const skill = score >= cutoff ? skills[position] : undefined;
    if (!skill) continue;
    best.push({ skill, score });
    if (best.length >= 2 * limit) trim();
  }
  trim();
  return best;
}
