import { tracePath } from "../matching/match-skills.ts";
import type { SkillEntry } from "../model/skill.ts";
import { projectRoot } from "../node/fs.ts";

/** Whether a path activates a skill, and by which pattern. */
export interface MatchExplanation {
  path: string;
  matched: boolean;
  /** The first of the skill's patterns that matches the path. */
  pattern?: string;
  /** The `!` pattern that excludes the path. */
  excludedBy?: string;
  /** The explanation, for people to read. */
  message: string;
}

/**
 * Says which of a skill's patterns matches a path, or that none does. Absolute paths are relative to `cwd`.
 *
 * @example
 * ```ts
 * explainMatch({ globs: ["*.ts", "!*.test.ts"], alwaysApply: false }, "src/app.test.ts").message;
 * // "matches *.ts, but !*.test.ts excludes it"
 * ```
 */
export function explainMatch(
  { globs, alwaysApply, activate }: Pick<SkillEntry, "globs" | "alwaysApply" | "activate">,
  path: string,
  cwd: string = projectRoot("."),
): MatchExplanation {
  if (activate === false)
    return { path, matched: false, message: "does not match: its source is mounted with activate: false" };
  if (alwaysApply) return { path, matched: true, message: "matches, since the skill always applies" };
  if (globs.length === 0)
    return { path, matched: false, message: "does not match: the skill has no patterns" };
  const { pattern, excludedBy } = tracePath(globs, path, cwd);
  if (pattern === undefined) {
    return { path, matched: false, message: `matches none of the patterns: ${globs.join(", ")}` };
  }
  if (excludedBy === undefined) return { path, matched: true, pattern, message: `matches ${pattern}` };
  return {
    path,
    matched: false,
    pattern,
    excludedBy,
    message: `matches ${pattern}, but ${excludedBy} excludes it`,
  };
}
