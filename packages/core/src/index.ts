/**
 * Finds, lists, searches, loads and matches Agent Skills, and reads their assets in a sandbox.
 *
 * @module @skillspool/core
 */

export type { Locate } from "./conversation/locate.ts";
export { type CatalogOptions, type RenderedCatalog, renderCatalog } from "./conversation/render-catalog.ts";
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
export type { SkillOutput, SkillRequest } from "./library/actions.ts";
export type { MountOptions } from "./library/mounts.ts";
export type { Snapshot } from "./library/snapshot.ts";
export type { Limits } from "./model/limits.ts";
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
export { type StandardSourcesOptions, standardLocations, standardSources } from "./node/standard-sources.ts";
export { SkillCatalog } from "./skills/skill-catalog.ts";
export { LIVE_MAX_AGE, type Mount, Skills, type SkillsOptions, type Source } from "./skills/skills.ts";
export { type EmbeddedSource, embedded } from "./sources/embedded.ts";
export type { PackedSkills } from "./sources/packed.ts";
export type { PublishedSource } from "./sources/provider.ts";
