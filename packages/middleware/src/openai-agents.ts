/**
 * Skills for the OpenAI Agents SDK.
 *
 * @module @skillspool/middleware/openai-agents
 */
import { type CallModelInputFilter, type CallModelInputFilterArgs, type Tool, tool } from "@openai/agents";
import { type SkillTool, toolContent, toolJsonSchema } from "@skillspool/core/tools";
import { type AdapterOptions, checkSkills } from "./adapter-options.ts";
import type { BaseSkills } from "./base-skills.ts";
import { appendText } from "./messages.ts";

/** What {@link openaiAgentsSkills} gives. */
export interface OpenAIAgentsSkills {
  /** For each `Agent`. They are switched off for an agent that is not served. */
  tools: Tool[];
  /** For `run` or a `Runner`. */
  callModelInputFilter: CallModelInputFilter;
}

/**
 * Gives the tools for an `Agent` and the filter for `run`. `nodes` names agents. The skills are always appended to
 * the instructions, whatever the `placement`, because a session would store a separate message.
 */
export function openaiAgentsSkills(
  skills: BaseSkills,
  options: AdapterOptions<CallModelInputFilterArgs> = {},
): OpenAIAgentsSkills {
  checkSkills(skills);
  return {
    tools: [...skills.tools()].map((each) => toAgentTool(each, skills)),
    async callModelInputFilter(args) {
      const { modelData, agent } = args;
      if (!skills.serves(agent.name)) return modelData;
      const paths = await options.paths?.(args);
      const text = await skills.systemText({
        nodeName: agent.name,
        request: { messages: modelData.input },
        paths,
      });
      return text === undefined
        ? modelData
        : { ...modelData, instructions: appendText(modelData.instructions, text) };
    },
  };
}

function toAgentTool(skillTool: SkillTool, skills: BaseSkills): Tool {
  return tool({
    name: skillTool.name,
    description: skillTool.description,
    // Strict mode has no optional arguments. The tool checks its own input.
    strict: false,
    parameters: { ...toolJsonSchema(skillTool), additionalProperties: true },
    isEnabled: ({ agent }) => skills.serves(agent.name),
    errorFunction: (_context, error) => `Error: ${error instanceof Error ? error.message : String(error)}`,
    async execute(input) {
      const content = toolContent(await skillTool.execute(input));
      if (content.type === "text") return content.text;
      return { type: "image", image: `data:${content.mediaType};base64,${content.data}` };
    },
  });
}
