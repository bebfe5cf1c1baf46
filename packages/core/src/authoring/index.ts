/**
 * For tools that help people write skills: validation, repair, explanations and the portable form.
 *
 * @module @skillspool/core/authoring
 */
export { createSkill } from "./create-skill.ts";
export type { FileChange } from "./diff/diff-file.ts";
export { diffSkills, type SkillChange } from "./diff/diff-skills.ts";
export type { SkillStatus } from "./diff/versions.ts";
export type { PathOptions } from "./each-file.ts";
export { explainMatch, type MatchExplanation } from "./explain-match.ts";
export { type Candidate, type Explanation, explainSkill, type SkillState } from "./explain-skill.ts";
export type { Fact, FactKind } from "./facts/fact.ts";
export { type InspectedSkill, inspectSkills } from "./facts/inspect-skills.ts";
export type { Finding } from "./finding.ts";
export { portableName, portableText } from "./portable.ts";
export { type Repair, type RepairReport, repairPaths } from "./repair-paths.ts";
export { type Validation, validatePaths, validateSkills } from "./validate-paths.ts";
export { repairText, type TextOptions, validateText } from "./validate-text.ts";
