/**
 * The tools that a model uses to find, load and read skills. Each is defined once, for every framework.
 *
 * @module @skillspool/core/tools
 */

export type { Caller, ToolCall } from "../model/workspace.ts";
export { type FoundSkills, searchSkillsTool } from "./find-skills.ts";
export type { ImageType } from "./image-type.ts";
export { type LoadedSkill, loadSkillTool } from "./load-skill.ts";
export { type AssetResult, readSkillAssetTool } from "./read-skill-asset.ts";
export { type SkillTool, type ToolJsonSchema, type ToolOptions, toolJsonSchema } from "./skill-tool.ts";
export { skillTools } from "./skill-tools.ts";
export { type ToolContent, toolContent } from "./tool-content.ts";
