/**
 * Finds, lists, searches, loads and matches Agent Skills, and reads their assets in a sandbox.
 *
 * @module @skillspool/core
 */
export { SkillCatalog } from "./catalog/skill-catalog.ts";
export { type Diagnostic, formatDiagnostic } from "./errors/diagnostic.ts";
export {
  InvalidActionError,
  InvalidSourceError,
  type InvalidSourceReason,
  PathTraversalError,
  SkillConflictError,
  SkillError,
  type SkillErrorOptions,
  SkillFormatError,
  SkillLimitError,
  SkillNotFoundError,
} from "./errors/errors.ts";
export type { Limits } from "./limits.ts";
export { type RenderedActive, renderActiveSkills } from "./prompt/render-active.ts";
export { type CatalogOptions, type RenderedCatalog, renderCatalog } from "./prompt/render-catalog.ts";
export { terminalText } from "./prompt/terminal-text.ts";
export type { Asset, Skill, SkillEntry, SkillInfo } from "./skill.ts";
export type { SearchResult, SkillOutput, SkillRequest } from "./skills/actions.ts";
export type { Snapshot } from "./skills/settle.ts";
export { LIVE_MAX_AGE, Skills, type SkillsOptions } from "./skills/skills.ts";
export { embedded } from "./sources/embedded.ts";
export type { FileContent, FileState, SkillSource, SourceEntry } from "./sources/skill-source.ts";
export {
  type StandardSourcesOptions,
  standardLocations,
  standardSources,
} from "./sources/standard-sources.ts";
export type { Awaitable } from "./tasks/task.ts";
