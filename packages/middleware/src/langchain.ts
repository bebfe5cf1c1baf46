/**
 * Skills for LangChain's `createAgent`.
 *
 * @module @skillspool/middleware/langchain
 */
import {
  AIMessage,
  type BaseMessage,
  SystemMessage,
  type ToolCall,
  ToolMessage,
} from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import {
  DynamicStructuredTool,
  type StructuredToolInterface,
  ToolInputParsingException,
  type ToolRunnableConfig,
} from "@langchain/core/tools";
import { SkillError } from "@skillspool/core";
import { type SkillTool, toolContent } from "@skillspool/core/tools";
import { type AgentMiddleware, createMiddleware, type ModelRequest } from "langchain";
import type { AdapterOptions } from "./adapter-options.ts";
import type { BaseSkills } from "./base-skills.ts";
import { conversationOf, unknownCallerError } from "./conversation-option.ts";
import { prepareMessages } from "./langchain-messages.ts";
import { fitToProvider, thinkingSettings } from "./langchain-providers.ts";
import type { Sources } from "./live-skills.ts";
import { countLeadingSystem, withText } from "./messages.ts";
import { retryWithoutThinking } from "./thinking.ts";
import { toBaseSkills } from "./to-base-skills.ts";

/** What the `conversation` callback gets: the part of a model request that its tool calls have too. */
type ConversationRequest = Pick<ModelRequest, "runtime" | "state" | "messages">;

/** Options for {@link langchainSkills}. */
type LangchainOptions = AdapterOptions<ModelRequest, ConversationRequest>;

/**
 * Returns a middleware for `createAgent`, which brings its tools with it. `nodes` names agents, by the `name` given
 * to `createAgent`, or the nearest outer graph's nodes that run them.
 *
 * @example
 * ```ts
 * const agent = createAgent({ model, middleware: [langchainSkills("./skills")] });
 * ```
 */
export function langchainSkills(
  sources: Sources | BaseSkills,
  options: LangchainOptions = {},
): AgentMiddleware {
  const skills = toBaseSkills(sources, options);
  const tools = [...skills.tools()].map((each) => toLangchainTool(each, skills, options));
  const own = new Map<unknown, SkillTool>([...skills.tools()].map((tool, index) => [tools[index], tool]));
  return createMiddleware({
    name: "Skillspool",
    tools,
    async wrapModelCall(given, handler) {
      const nodeName = nodeNameOf(skills, AsyncLocalStorageProviderSingleton.getRunnableConfig());
      if (!skills.serves(nodeName))
        return handler({ ...given, tools: given.tools.filter((each) => !own.has(each)) });
      const { runtime } = given;
      const state = wholeState(given);
      const conversation = await conversationOf(options.conversation, {
        runtime,
        state,
        messages: state.messages,
      });
      const paths = await options.paths?.({ ...given, state });
      const fitted = await fitToProvider(given, own, options.images);
      const context = { nodeName, conversation, paths, history: options.history, signal: runtime.signal };
      const { system, messages } = await prepareMessages(skills, fitted.messages, context);
      const prepared = { ...fitted, messages };
      const request = system === undefined ? prepared : withSystem(prepared, system, options);
      return retryWithoutThinking(async (messages) => handler({ ...request, messages }), {
        skills,
        nodeName,
        conversation,
        messages: request.messages,
        settings: await thinkingSettings(given),
        withContent: answerWithContent,
      });
    },
  });
}

/**
 * LangChain shows a middleware only the state fields that it declares. The model node's input has them all. It is read
 * as LangGraph's `getCurrentTaskInput` reads it, since an application need not depend on that package.
 */
function wholeState({ runtime, state }: ModelRequest): ModelRequest["state"] {
  const { __pregel_scratchpad: scratchpad } = Object(runtime.configurable);
  return stateWith(scratchpad?.currentTaskInput, state.messages);
}

/** The state as callbacks see it. `jumpTo` is LangChain's routing, which only some nodes are given. */
function stateWith(state: unknown, messages: BaseMessage[]): ModelRequest["state"] {
  const { jumpTo: _, ...fields } = Object(state);
  return { ...fields, messages };
}

function answerWithContent(answer: BaseMessage, content: unknown[]): AIMessage {
  const { id, name, tool_calls, additional_kwargs, response_metadata } = answer as AIMessage;
  const fields = { id, name, tool_calls, additional_kwargs, response_metadata };
  return new AIMessage({ ...fields, content: content as AIMessage["content"] });
}

/** System text may be in `systemMessage`, which is sent first, or in the `leading` messages. */
function withSystem(request: ModelRequest, text: string, { placement }: LangchainOptions): ModelRequest {
  const { messages, systemMessage } = request;
  const leading = countLeadingSystem(messages.map(({ type }) => ({ role: type })));
  if (placement === "separate")
    return { ...request, messages: messages.toSpliced(leading, 0, new SystemMessage(text)) };
  const last = messages[leading - 1];
  return last
    ? { ...request, messages: messages.with(leading - 1, appended(last, text)) }
    : { ...request, systemMessage: appended(systemMessage, text) };
}

/** Inside `createAgent`, `langgraph_node` is always `model_request`; the outer node shows in the namespace. */
function nodeNameOf(skills: BaseSkills, config: RunnableConfig | undefined): string | undefined {
  const { lc_agent_name: agent, langgraph_checkpoint_ns: namespace } = config?.metadata ?? {};
  const nodes = String(namespace ?? "")
    .split("|")
    .filter((part) => part.includes(":"));
  const names = [agent, nodes.at(-2)?.split(":")[0]].filter((name) => typeof name === "string");
  return names.find((name) => skills.serves(name)) ?? names[0];
}

function appended({ content, additional_kwargs, name }: BaseMessage, text: string): SystemMessage {
  const joined = content.length === 0 ? text : (withText(content, text) as SystemMessage["content"]);
  return new SystemMessage({ content: joined, additional_kwargs, name });
}

function toLangchainTool(
  skillTool: SkillTool,
  skills: BaseSkills,
  options: LangchainOptions,
): StructuredToolInterface {
  const { name, description, inputSchema: schema } = skillTool;
  async function call(input: unknown, config: ToolRunnableConfig): Promise<ToolMessage> {
    const answer = (status: "success" | "error", content: ToolMessage["content"]): ToolMessage =>
      new ToolMessage({ name, status, content, tool_call_id: config.toolCall?.id ?? "" });
    const nodeName = nodeNameOf(skills, config);
    // A tool that was hidden from the model still runs if the model calls it.
    if (!skills.serves(nodeName)) return answer("error", `${name} is not available to this agent.`);
    try {
      const conversation = await conversationOfCall(name, config, options);
      const result = await skillTool.execute(input, { nodeName, conversation, signal: config.signal });
      const content = toolContent(result, options);
      if (content.type === "text") return answer("success", content.text);
      const url = `data:${content.mediaType};base64,${content.data}`;
      return answer("success", [{ type: "image_url", image_url: { url } }]);
    } catch (error) {
      // Thrown errors end the run once some middleware wraps tool calls.
      if (error instanceof SkillError) return answer("error", error.message);
      throw error;
    }
  }
  return new SelfCheckingTool({
    name,
    description,
    schema,
    func: (input, _run, config) => call(input, config ?? {}),
  });
}

/** Asks the callback again, with what the call's own request had. That also works in a run that was resumed elsewhere. */
async function conversationOfCall(
  toolName: string,
  config: ToolRunnableConfig,
  { conversation }: LangchainOptions,
): Promise<string | undefined> {
  if (typeof conversation !== "function") return conversation;
  const { state, context, store, configurable, writer, interrupt, signal } = Object(config);
  if (!state?.messages) throw unknownCallerError(toolName, "it was called outside an agent.");
  const history: BaseMessage[] = state.messages;
  const answerAt = history.findLastIndex(({ type }) => type === "ai");
  const messages = history.slice(0, answerAt);
  const runtime = { context, store, configurable, writer, interrupt, signal };
  return conversation({ runtime, state: stateWith(state, messages), messages });
}

/** LangChain answers bad input with a stack trace. This lets the tool answer it, in words for a model. */
class SelfCheckingTool extends DynamicStructuredTool {
  override async invoke(input: ToolCall, config?: ToolRunnableConfig): Promise<never> {
    try {
      return (await super.invoke(input, config)) as never;
    } catch (error) {
      if (!(error instanceof ToolInputParsingException)) throw error;
      return this.func(input.args, undefined, {
        ...config,
        toolCall: input,
      } as ToolRunnableConfig) as Promise<never>;
    }
  }
}
