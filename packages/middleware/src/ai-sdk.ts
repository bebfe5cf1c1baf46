/**
 * Skills for the Vercel AI SDK, 6 and 7.
 *
 * @module @skillspool/middleware/ai-sdk
 */
import { IMAGE_NOT_SHOWN } from "@skillspool/core/adapter";
import { type Caller, type SkillTool, toolContent, toolJsonSchema } from "@skillspool/core/tools";
import type { Tool } from "ai";
import type { AdapterOptions } from "./adapter-options.ts";
import { AI_SDK_SHAPE } from "./ai-sdk-shape.ts";
import type { BaseSkills } from "./base-skills.ts";
import { CallTokens, type Part, withProviderIds } from "./call-tokens.ts";
import { conversationOf, unknownCallerError } from "./conversation-option.ts";
import type { Sources } from "./live-skills.ts";
import { appendText, countLeadingSystem, type Message } from "./messages.ts";
import { toBaseSkills } from "./to-base-skills.ts";

/** The part of a model call's parameters that the middleware reads. */
export interface CallParams {
  prompt: Message[];
  /** With the headers, a way for `paths` and `conversation` to learn what the caller of `generateText` knows. */
  providerOptions?: Record<string, Record<string, unknown>>;
  headers?: Record<string, string | undefined>;
  tools?: { name: string; strict?: boolean; inputSchema?: unknown }[];
  toolChoice?: { type: string };
}

/** The part of a model that the middleware reads. */
interface CalledModel {
  specificationVersion: string;
  provider?: string;
  modelId?: string;
}

/** Options for {@link aiSdkSkills}. */
export interface AiSdkOptions extends AdapterOptions<CallParams> {
  /** This agent's name, which `nodes` requires. The SDK does not tell middleware which agent is calling. */
  node?: string;
}

/** What {@link aiSdkSkills} returns. */
export interface AiSdkSkills {
  /** For `wrapLanguageModel`. */
  middleware: {
    specificationVersion: "v3";
    transformParams<Params extends CallParams>(options: {
      params: Params;
      model?: CalledModel;
    }): Promise<Params>;
    wrapGenerate<Result extends { content: Part[] }>(options: {
      doGenerate(): PromiseLike<Result>;
      params: object;
    }): Promise<Result>;
    wrapStream<Result extends { stream: ReadableStream<Part> }>(options: {
      doStream(): PromiseLike<Result>;
      params: object;
    }): Promise<Result>;
  };
  /** For `generateText`, `streamText` or an agent. It is empty for a node that is not served. */
  tools: Record<string, Tool>;
}

/** The providers that put a tool's image in the request as an image. Others send its base64 as text. */
const TAKES_IMAGES = /(?:\.responses|anthropic\.messages|^google\.generative-ai|^google\.vertex\.chat)$/;
const GATEWAY_TAKES_IMAGES = /^(?:anthropic|google|openai)\//;

/**
 * Returns the middleware for `wrapLanguageModel`, and the tools to pass beside the wrapped model.
 *
 * @example
 * ```ts
 * const { middleware, tools } = aiSdkSkills("./skills");
 * const agent = { model: wrapLanguageModel({ model, middleware }), tools, stopWhen: stepCountIs(10) };
 * await generateText({ ...agent, prompt: "Write the release notes." });
 * ```
 */
export function aiSdkSkills(sources: Sources | BaseSkills, options: AiSdkOptions = {}): AiSdkSkills {
  const skills = toBaseSkills(sources, options);
  const { node: nodeName, placement = "append" } = options;
  if (nodeName === undefined && !skills.serves(undefined)) {
    throw new TypeError(
      'the AI SDK does not say which agent is calling, so with nodes, give node too: aiSdkSkills(skills, { node: "writer" }).',
    );
  }
  const offered = skills.serves(nodeName) ? [...skills.tools()] : [];
  // A tool is not told which model or version of the SDK is calling, so it goes by the last that the middleware saw.
  const last: LastModel = { images: options.images === true, isVersion7: false };
  const tokens = new CallTokens(offered);
  const markers = new WeakMap<object, (part: Part) => Part>();
  function callerOf(tool: SkillTool, input: unknown, toolCallId: string | undefined): Caller {
    if (typeof options.conversation !== "function") return { nodeName, conversation: options.conversation };
    const caller = tokens.callerOf(input, toolCallId);
    if (caller) return caller;
    throw unknownCallerError(
      tool.name,
      "the call is not as the model made it in this run. It may have been repaired, or approved in a later request.",
    );
  }
  function toAiTool(tool: SkillTool): Tool {
    return {
      description: tool.description,
      inputSchema: tokens.schema(tool),
      // The SDK hands what `execute` throws to the model as a tool error, and goes on.
      execute: async (input, call) =>
        tool.execute(input, { ...callerOf(tool, input, call?.toolCallId), signal: call?.abortSignal }),
      toModelOutput: (call) => toModelOutput(call, last),
    };
  }
  return {
    tools: Object.fromEntries(offered.map((tool) => [tool.name, toAiTool(tool)])),
    middleware: {
      specificationVersion: "v3",
      async transformParams({ params: given, model }) {
        const history = given.prompt.map(withProviderIds);
        if (!skills.serves(nodeName)) return { ...given, prompt: history };
        // Several models may share these tools, so images are kept in the history, and taken out of each request.
        last.images = options.images !== false;
        last.isVersion7 = model?.specificationVersion === "v4";
        const conversation = await conversationOf(options.conversation, given);
        const paths = await options.paths?.(given);
        const { system, messages } = await skills.prepare(
          { nodeName, conversation, request: { messages: history }, paths, history: options.history },
          AI_SDK_SHAPE,
        );
        const prompt =
          (options.images ?? takesImages(model))
            ? messages
            : messages.map((each) => withoutImages(each, offered));
        const tools = given.tools?.map((tool) => withStrictSchema(tool, offered));
        const params = {
          ...given,
          tools,
          prompt: system === undefined ? prompt : withSystem(prompt, system, placement),
        };
        if (typeof options.conversation === "function")
          markers.set(params, tokens.marker(given, { nodeName, conversation }));
        return params;
      },
      async wrapGenerate({ doGenerate, params }) {
        const result = await doGenerate();
        const mark = markers.get(params);
        return mark ? { ...result, content: result.content.map(mark) } : result;
      },
      async wrapStream({ doStream, params }) {
        const result = await doStream();
        const mark = markers.get(params);
        if (!mark) return result;
        const marking = new TransformStream<Part, Part>({
          transform: (part, controller) => controller.enqueue(mark(part)),
        });
        return { ...result, stream: result.stream.pipeThrough(marking) };
      },
    },
  };
}

function withSystem(prompt: Message[], text: string, placement: "append" | "separate"): Message[] {
  const at = countLeadingSystem(prompt);
  const last = placement === "append" ? prompt[at - 1] : undefined;
  if (last) return prompt.with(at - 1, { ...last, content: appendText(String(last.content), text) });
  return prompt.toSpliced(at, 0, { role: "system", content: text });
}

interface LastModel {
  images: boolean;
  isVersion7: boolean;
}

function toModelOutput(
  call: { toolCallId?: string; output?: unknown } | undefined,
  last: LastModel,
): ReturnType<NonNullable<Tool["toModelOutput"]>> {
  // Mastra passes the output itself.
  const isCall = call?.toolCallId !== undefined && "output" in call;
  const content = toolContent(isCall ? call.output : call, last);
  if (content.type === "text") return { type: "text", value: content.text };
  const { data, mediaType } = content;
  // Version 7 warns of the image format of version 6, which is also the one that Mastra reads.
  if (!isCall || !last.isVersion7)
    return { type: "content", value: [{ type: "image-data", data, mediaType }] };
  return { type: "content", value: [{ type: "file", data: { type: "data", data }, mediaType }] };
}

function takesImages({ provider = "", modelId = "" }: Partial<CalledModel> = {}): boolean {
  return provider === "gateway" ? GATEWAY_TAKES_IMAGES.test(modelId) : TAKES_IMAGES.test(provider);
}

function withoutImages(message: Message, own: SkillTool[]): Message {
  if (message.role !== "tool" || !Array.isArray(message.content)) return message;
  const content = message.content.map((part) => {
    const isImage = part.output?.type === "content" && own.some(({ name }) => name === part.toolName);
    return isImage ? { ...part, output: { type: "text", value: IMAGE_NOT_SHOWN } } : part;
  });
  return { ...message, content };
}

/** A strict mode refuses optional arguments. */
function withStrictSchema<Sent extends { name: string; strict?: boolean }>(
  sent: Sent,
  own: SkillTool[],
): Sent {
  const tool = sent.strict ? own.find(({ name }) => name === sent.name) : undefined;
  return tool ? { ...sent, inputSchema: toolJsonSchema(tool, { strict: true }) } : sent;
}
