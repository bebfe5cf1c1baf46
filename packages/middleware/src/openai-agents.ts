/**
 * Skills for the OpenAI Agents SDK.
 *
 * @module @skillspool/middleware/openai-agents
 */
import {
  type CallModelInputFilter,
  type CallModelInputFilterArgs,
  OpenAIResponsesModel,
  type Tool,
  tool,
} from "@openai/agents";
import { type SkillTool, toolContent, toolJsonSchema } from "@skillspool/core/tools";
import { type AdapterOptions, checkSkills } from "./adapter-options.ts";
import type { BaseSkills } from "./base-skills.ts";
import { appendText } from "./messages.ts";

const IMAGE_IF_SHOWN = "It is an image. If none follows, it cannot be shown to this model in a tool result.";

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
    tools: [...skills.tools()].map((each) => toAgentTool(each, skills, options.images)),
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

function toAgentTool(skillTool: SkillTool, skills: BaseSkills, images: boolean | undefined): Tool {
  // A call is not told its agent, but each turn first asks whether the tool is enabled for that agent.
  const models = new WeakMap<object, unknown>();
  return tool({
    name: skillTool.name,
    description: skillTool.description,
    // Strict mode has no optional arguments. The tool checks its own input.
    strict: false,
    parameters: { ...toolJsonSchema(skillTool), additionalProperties: true },
    isEnabled({ agent, runContext }) {
      models.set(runContext, agent.model);
      return skills.serves(agent.name);
    },
    errorFunction: (_context, error) => `Error: ${error instanceof Error ? error.message : String(error)}`,
    async execute(input, runContext) {
      const model = runContext && models.get(runContext);
      const isByName = typeof model === "string";
      const result = await skillTool.execute(input);
      const content = toolContent(result, {
        images: images ?? (isByName || model instanceof OpenAIResponsesModel),
      });
      if (content.type === "text") return content.text;
      const image = { type: "image", image: `data:${content.mediaType};base64,${content.data}` };
      // A name means Responses unless the run says otherwise. For Chat Completions the SDK then sends only the text.
      return isByName && !images ? [{ type: "text", text: IMAGE_IF_SHOWN }, image] : image;
    },
  });
}
