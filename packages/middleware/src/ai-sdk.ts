/**
 * Skills for the Vercel AI SDK, 6 and 7.
 *
 * @module @skillspool/middleware/ai-sdk
 */
import { IMAGE_NOT_SHOWN, uncheckedSchema } from "@skillspool/core/adapter";
import { type SkillTool, toolContent, toolJsonSchema } from "@skillspool/core/tools";
import type { Tool } from "ai";
import { type AdapterOptions, checkSkills } from "./adapter-options.ts";
import type { BaseSkills } from "./base-skills.ts";
import { appendText, countLeadingSystem, type Message } from "./messages.ts";

/** The part of a model call's parameters that the middleware reads. */
export interface CallParams {
  prompt: Message[];
  tools?: { name: string; strict?: boolean }[];
}

/** The part of a model that the middleware reads. */
export interface CalledModel {
  specificationVersion: string;
  provider?: string;
  modelId?: string;
}

/** Options for {@link aiSdkSkills}. */
export interface AiSdkOptions extends AdapterOptions<CallParams> {
  /** This agent's name, to check against `nodes`. The SDK does not tell middleware which agent is calling. */
  node?: string;
}

/** What {@link aiSdkSkills} gives. */
export interface AiSdkSkills {
  /** For `wrapLanguageModel`. */
  middleware: {
    specificationVersion: "v3";
    transformParams<Params extends CallParams>(options: {
      params: Params;
      model?: CalledModel;
    }): Promise<Params>;
  };
  /** For `generateText`, `streamText` or an agent. It is empty for a node that is not served. */
  tools: Record<string, Tool>;
}

/** The providers that put a tool's image in the request as an image. Others send its base64 as text. */
const TAKES_IMAGES = /(?:\.responses|anthropic\.messages|^google\.generative-ai|^google\.vertex\.chat)$/;
const GATEWAY_TAKES_IMAGES = /^(?:anthropic|google|openai)\//;

/** Gives the middleware for `wrapLanguageModel`, and the tools to pass beside the wrapped model. */
export function aiSdkSkills(skills: BaseSkills, options: AiSdkOptions = {}): AiSdkSkills {
  checkSkills(skills);
  const { node: nodeName, placement = "append" } = options;
  const offered = skills.serves(nodeName) ? [...skills.tools()] : [];
  // A tool is not told which model or version of the SDK is calling, so it goes by the last that the middleware saw.
  const caller: Caller = { images: options.images === true, isVersion7: false };
  return {
    tools: Object.fromEntries(offered.map((tool) => [tool.name, toAiTool(tool, caller)])),
    middleware: {
      specificationVersion: "v3",
      async transformParams({ params: given, model }) {
        if (!skills.serves(nodeName)) return given;
        // Several models may share these tools, so images are kept in the history, and taken out of each request.
        caller.images = options.images !== false;
        caller.isVersion7 = model?.specificationVersion === "v4";
        const params = { ...given, tools: given.tools?.map((tool) => withStrictSchema(tool, offered)) };
        if (!(options.images ?? takesImages(model)))
          params.prompt = params.prompt.map((message) => withoutImages(message, offered));
        const { prompt } = params;
        const paths = await options.paths?.(params);
        const text = await skills.systemText({ nodeName, request: { messages: prompt }, paths });
        if (text === undefined) return params;
        const at = countLeadingSystem(prompt);
        const last = placement === "append" ? prompt[at - 1] : undefined;
        return {
          ...params,
          prompt: last
            ? prompt.with(at - 1, { ...last, content: appendText(String(last.content), text) })
            : prompt.toSpliced(at, 0, { role: "system", content: text }),
        };
      },
    },
  };
}

interface Caller {
  images: boolean;
  isVersion7: boolean;
}

/** The SDK hands what `execute` throws to the model as a tool error, and goes on. */
function toAiTool(tool: SkillTool, caller: Caller): Tool {
  return {
    description: tool.description,
    inputSchema: uncheckedSchema(tool),
    execute: (input) => tool.execute(input),
    toModelOutput(call) {
      // Mastra passes the output itself.
      const isCall = call?.toolCallId !== undefined && "output" in call;
      const content = toolContent(isCall ? call.output : call, caller);
      if (content.type === "text") return { type: "text", value: content.text };
      const { data, mediaType } = content;
      // Version 7 warns of the image format of version 6, which is also the one that Mastra reads.
      if (!isCall || !caller.isVersion7)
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
