/**
 * Finds, lists, searches, loads and matches Agent Skills, and reads their assets in a sandbox.
 *
 * @module @skillspool/core
 */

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
export type { Limits } from "./model/limits.ts";
export type { Locate } from "./model/locate.ts";
export type { Awaitable } from "./model/pace.ts";
export type { Asset, SearchResult, Skill, SkillEntry, SkillInfo } from "./model/skill.ts";
export type {
  FileContent,
  FileState,
  SkillSource,
  SourceCallOptions,
  SourceEntry,
} from "./model/skill-source.ts";
export { terminalText } from "./model/terminal-text.ts";
export { type CatalogOptions, type RenderedCatalog, renderCatalog } from "./prompt/render-catalog.ts";
export type {
  GivenMount as Mount,
  GivenSource as Source,
  MountOptions,
  SkillFilter,
  SkillsOptions,
} from "./skills/options.ts";
export type { SkillOutput, SkillRequest } from "./skills/requests.ts";
export { SkillCatalog } from "./skills/skill-catalog.ts";
export { LIVE_MAX_AGE, Skills } from "./skills/skills.ts";
export type { Snapshot } from "./skills/snapshot.ts";
export { type EmbeddedSource, embedded } from "./sources/custom/embedded.ts";
export type { PackedSkills } from "./sources/custom/packed.ts";
export {
  type StandardSourcesOptions,
  standardLocations,
  standardSources,
} from "./sources/folder/standard-sources.ts";
export type { PublishedSource } from "./sources/source.ts";
