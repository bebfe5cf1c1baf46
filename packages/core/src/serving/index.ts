/**
 * What the MCP server is built on. It promises users nothing, and may change in any release.
 *
 * @module @skillspool/core/adapter/serving
 */
export { ServedSkills, type ServingOptions } from "./served-skills.ts";
