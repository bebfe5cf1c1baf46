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
import type { MessageShape } from "@skillspool/core/adapter";
import { type SkillTool, toolContent, toolJsonSchema } from "@skillspool/core/tools";
import type { AdapterOptions } from "./adapter-options.ts";
import { AgentConversations } from "./agent-conversations.ts";
import type { BaseSkills } from "./base-skills.ts";
import type { Sources } from "./live-skills.ts";
import { type Message, mapResult, userTexts, withField } from "./messages.ts";
import { toBaseSkills } from "./to-base-skills.ts";

const IMAGE_IF_SHOWN = "It is an image. If none follows, it cannot be shown to this model in a tool result.";

/** It has no writer, since a session would store a message that was added or changed. */
const SHAPE: MessageShape<Message & { name?: string; callId?: string; output?: unknown }> = {
  userTexts,
  resultIds: ({ type, callId }) =>
    callId !== undefined && /_(?:result|output)$/.test(type ?? "") ? [callId] : [],
  mapLoads: (item, replace) =>
    item.type === "function_call_result" && item.name === "load_skill"
      ? withField(item, "output", mapResult(item.output, replace))
      : item,
};

/** What {@link openaiAgentsSkills} returns. */
export interface OpenAIAgentsSkills {
  /** For each `Agent`. They are switched off for an agent that is not served. */
  tools: Tool[];
  /** For `run` or a `Runner`. */
  callModelInputFilter: CallModelInputFilter;
}

/**
 * Returns the tools for an `Agent` and the filter for `run`. `nodes` names agents. The skills are always appended to
 * the instructions, whatever the `placement`, and so are commands, suggestions and updates, because a
 * session would store a message that was added or changed.
 *
 * @example
 * ```ts
 * const { tools, callModelInputFilter } = openaiAgentsSkills("./skills");
 * await run(new Agent({ name: "writer", tools }), "Write the release notes.", { callModelInputFilter });
 * ```
 */
export function openaiAgentsSkills(
  sources: Sources | BaseSkills,
  options: AdapterOptions<CallModelInputFilterArgs> = {},
): OpenAIAgentsSkills {
  const skills = toBaseSkills(sources, options);
  const conversations = new AgentConversations(options.conversation);
  return {
    tools: [...skills.tools()].map((each) => toAgentTool(each, skills, conversations, options.images)),
    async callModelInputFilter(args) {
      const { modelData, agent } = args;
      if (!skills.serves(agent.name)) return modelData;
      const conversation = await conversations.ofRequest(args);
      const paths = await options.paths?.(args);
      const { system, messages } = await skills.prepare(
        {
          nodeName: agent.name,
          conversation,
          request: { messages: modelData.input },
          paths,
          history: options.history,
        },
        SHAPE,
      );
      const texts = [modelData.instructions, system].filter(Boolean);
      return {
        input: messages,
        instructions: texts.length > 0 ? texts.join("\n\n") : modelData.instructions,
      };
    },
  };
}

function toAgentTool(
  skillTool: SkillTool,
  skills: BaseSkills,
  conversations: AgentConversations,
  images: boolean | undefined,
): Tool {
  // `execute` is not told its agent, but a guardrail is, and both get the same call object.
  const agents = new WeakMap<object, CallModelInputFilterArgs["agent"]>();
  return tool({
    name: skillTool.name,
    description: skillTool.description,
    // Strict mode has no optional arguments. The tool checks its own input.
    strict: false,
    parameters: { ...toolJsonSchema(skillTool), additionalProperties: true },
    isEnabled({ agent, runContext }) {
      conversations.addRun(runContext);
      return skills.serves(agent.name);
    },
    inputGuardrails: [
      {
        name: "skillspool_caller",
        async run({ agent, toolCall }) {
          agents.set(toolCall, agent);
          return { behavior: { type: "allow" } };
        },
      },
    ],
    errorFunction: (_context, error) => `Error: ${error instanceof Error ? error.message : String(error)}`,
    async execute(input, runContext, details) {
      const agent = agents.get(Object(details?.toolCall));
      const { name: nodeName, model } = agent ?? {};
      const conversation = await conversations.ofCall(skillTool.name, agent, runContext);
      const isByName = typeof model === "string";
      const result = await skillTool.execute(input, { nodeName, conversation, signal: details?.signal });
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
