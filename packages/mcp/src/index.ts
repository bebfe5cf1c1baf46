/**
 * Serves skills to MCP hosts.
 *
 * @module @skillspool/mcp
 */
export { type ServerFactory, type SkillsServerOptions, skillsServerFactory } from "./server/factory.ts";
