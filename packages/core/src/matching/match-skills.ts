import { Pace } from "../model/pace.ts";
import type { SkillEntry } from "../model/skill.ts";
import { GlobMatcher } from "./glob.ts";
import { PathIndex } from "./path-index.ts";
import { splitNegation } from "./pattern.ts";

/** Returns the skills that always apply, or that one of the paths activates. */
export async function matchSkills(
  skills: readonly SkillEntry[],
  paths: readonly string[],
  cwd: string,
): Promise<SkillEntry[]> {
  const pace = new Pace();
  const index = new PathIndex(cwd);
  const matcher = new GlobMatcher(index);
  await pace.each(skills, ({ globs }) => {
    for (const pattern of globs) matcher.prepare(pattern);
  });
  await pace.each(paths, (path) => index.add(path));
  const matched: SkillEntry[] = [];
  await pace.each(skills, (skill) => {
    if (skill.alwaysApply || (skill.globs.length > 0 && matcher.matches(skill.globs))) matched.push(skill);
  });
  return matched;
}

/** Returns the first pattern that matches a path, and the first `!` pattern that matches it. */
export function tracePath(
  patterns: readonly string[],
  path: string,
  cwd: string,
): { pattern: string | undefined; excludedBy: string | undefined } {
  const index = new PathIndex(cwd);
  const matcher = new GlobMatcher(index);
  for (const pattern of patterns) matcher.prepare(splitNegation(pattern).positive);
  index.add(path);
  const first = (negated: boolean): string | undefined =>
    patterns.find((pattern) => {
      const parts = splitNegation(pattern);
      return parts.negated === negated && matcher.matches([parts.positive]);
    });
  return { pattern: first(false), excludedBy: first(true) };
}
