/**
 * Puts the list of skills into model requests, and gives the model the tools to use them.
 *
 * @module @skillspool/middleware
 */

export type { ConversationMemory, SkillsEvent } from "@skillspool/core/adapter";
export { type SkillTool, toolContent, toolJsonSchema } from "@skillspool/core/tools";
export type { AdapterOptions } from "./adapter-options.ts";
export { BaseSkills } from "./base-skills.ts";
export { FilesystemSkills } from "./filesystem-skills.ts";
export { LiveSkills, type LiveSkillsOptions, type Sources } from "./live-skills.ts";
export type {
  Message,
  ModelContext,
  ModelRequest,
  Prepared,
  Replacement,
  SystemMessage,
} from "./messages.ts";
export { retryWithoutThinking } from "./thinking.ts";
