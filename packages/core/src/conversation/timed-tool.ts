import type { ToolCall } from "../model/workspace.ts";
import { nameInHandle } from "../prompt/handle.ts";
import { skillName } from "../tools/load-skill.ts";
import type { SkillTool } from "../tools/skill-tool.ts";
import type { SkillsEvent } from "./skills-event.ts";

/** Returns a tool that reports each of its calls, whether it succeeds or fails. */
export function timedTool(
  tool: SkillTool,
  report: (event: SkillsEvent, call: ToolCall) => Promise<void>,
): SkillTool {
  const { name, description, inputSchema } = tool;
  const takesSkill = inputSchema.shape.name === skillName;
  return {
    name,
    description,
    inputSchema,
    async execute(input, call = {}) {
      const start = performance.now();
      const given: unknown = takesSkill ? Object(input).name : undefined;
      // A handle opens a hidden skill, so it stays out of logs.
      const about = typeof given === "string" ? { skill: nameInHandle(given) ?? given } : {};
      let failure: { error: unknown } | undefined;
      try {
        return await tool.execute(input, call);
      } catch (error) {
        failure = { error };
        throw error;
      } finally {
        await report({ type: "tool", tool: name, ...about, ...failure, ms: performance.now() - start }, call);
      }
    },
  };
}
