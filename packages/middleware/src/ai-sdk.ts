/**
 * Skills for the Vercel AI SDK, 6 and 7.
 *
 * @module @skillspool/middleware/ai-sdk
 */
import { IMAGE_NOT_SHOWN, type MessageShape, uncheckedSchema } from "@skillspool/core/adapter";
import { type SkillTool, toolContent, toolJsonSchema } from "@skillspool/core/tools";
import type { Tool } from "ai";
import type { AdapterOptions } from "./adapter-options.ts";
import type { BaseSkills } from "./base-skills.ts";
import type { Sources } from "./live-skills.ts";
import {
  appendText,
  countLeadingSystem,
  type Message,
  mapParts,
  USER_MESSAGES,
  withField,
} from "./messages.ts";
import { PendingLoads } from "./pending-loads.ts";
import { toBaseSkills } from "./to-base-skills.ts";

/** The part of a model call's parameters that the middleware reads. */
export interface CallParams {
  prompt: Message[];
  /** With the headers, a way for `paths` and `conversation` to learn what the caller of `generateText` knows. */
  providerOptions?: Record<string, Record<string, unknown>>;
  headers?: Record<string, string | undefined>;
  tools?: { name: string; strict?: boolean }[];
}

/** The part of a model that the middleware reads. */
interface CalledModel {
  specificationVersion: string;
  provider?: string;
  modelId?: string;
}

/** The fields of a part of a model's answer that the middleware reads. */
interface Part {
  type: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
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

const SHAPE: MessageShape<Message> = {
  ...USER_MESSAGES,
  mapLoads(message, replace) {
    if (message.role !== "tool" || !Array.isArray(message.content)) return message;
    const content = mapParts(message.content, (part) =>
      part.toolName === "load_skill" && part.output?.type === "text"
        ? withField(part, "output", withField(part.output, "value", replace(part.output.value)))
        : part,
    );
    return withField(message, "content", content);
  },
};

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
  const loads = new PendingLoads();
  const conversations = new WeakMap<object, string | undefined>();
  const expectLoad = (params: object, { type, toolCallId: id, toolName: tool, input }: Part): void => {
    if (type === "tool-call")
      loads.expect({ nodeName, conversation: conversations.get(params) }, { id, tool, input });
  };
  return {
    tools: Object.fromEntries(offered.map((tool) => [tool.name, toAiTool(tool, last, loads)])),
    middleware: {
      specificationVersion: "v3",
      async transformParams({ params: given, model }) {
        if (!skills.serves(nodeName)) return given;
        // Several models may share these tools, so images are kept in the history, and taken out of each request.
        last.images = options.images !== false;
        last.isVersion7 = model?.specificationVersion === "v4";
        const conversation = await options.conversation?.(given);
        const paths = await options.paths?.(given);
        const { system, messages } = await skills.prepare(
          { nodeName, conversation, request: { messages: given.prompt }, paths },
          SHAPE,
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
        conversations.set(params, conversation);
        return params;
      },
      async wrapGenerate({ doGenerate, params }) {
        const result = await doGenerate();
        for (const part of result.content) expectLoad(params, part);
        return result;
      },
      async wrapStream({ doStream, params }) {
        const result = await doStream();
        if (conversations.get(params) === undefined) return result;
        const watcher = new TransformStream<Part, Part>({
          transform(part, controller) {
            expectLoad(params, part);
            controller.enqueue(part);
          },
        });
        return { ...result, stream: result.stream.pipeThrough(watcher) };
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

/** The SDK hands what `execute` throws to the model as a tool error, and goes on. */
function toAiTool(tool: SkillTool, last: LastModel, loads: PendingLoads): Tool {
  return {
    description: tool.description,
    inputSchema: uncheckedSchema(tool),
    execute: (input, call) =>
      tool.execute(input, { ...loads.take(call?.toolCallId, input), signal: call?.abortSignal }),
    toModelOutput(call) {
      // Mastra passes the output itself.
      const isCall = call?.toolCallId !== undefined && "output" in call;
      const content = toolContent(isCall ? call.output : call, last);
      if (content.type === "text") return { type: "text", value: content.text };
      const { data, mediaType } = content;
      // Version 7 warns of the image format of version 6, which is also the one that Mastra reads.
      if (!isCall || !last.isVersion7)
        return { type: "content", value: [{ type: "image-data", data, mediaType }] };
      return { type: "content", value: [{ type: "file", data: { type: "data", data }, mediaType }] };
    },
  };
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
