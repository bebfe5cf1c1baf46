/**
 * Skills for the Vercel AI SDK, 6 and 7.
 *
 * @module @skillspool/middleware/ai-sdk
 */
import type { Locate } from "@skillspool/core";
import type { Caller, SkillTool } from "@skillspool/core/tools";
import type { Tool } from "ai";
import type { AdapterOptions } from "./adapter-options.ts";
import { type CalledModel, takesImages, withStrictSchema, withSystem } from "./ai-sdk-request.ts";
import {
  type ResultFormat,
  toDeferredOutput,
  toModelOutput,
  toStoredResult,
  withModelOutputs,
  withoutImages,
} from "./ai-sdk-results.ts";
import { AI_SDK_SHAPE } from "./ai-sdk-shape.ts";
import type { BaseSkills } from "./base-skills.ts";
import { CallTokens, type Part, withProviderIds } from "./call-tokens.ts";
import { conversationOf, unknownCallerError } from "./conversation-option.ts";
import type { Sources } from "./live-skills.ts";
import type { Message } from "./messages.ts";
import { retryWithoutThinking } from "./thinking.ts";
import { toBaseSkills } from "./to-base-skills.ts";

/** The part of a model call's parameters that the middleware reads. */
export interface CallParams {
  prompt: Message[];
  /** With the headers, a way for `paths` and `conversation` to learn what the caller of `generateText` knows. */
  providerOptions?: Record<string, Record<string, unknown>>;
  headers?: Record<string, string | undefined>;
  tools?: { name: string; strict?: boolean; inputSchema?: unknown }[];
  toolChoice?: { type: string };
  abortSignal?: AbortSignal;
}

/** Options for {@link aiSdkSkills}. */
export interface AiSdkOptions extends AdapterOptions<CallParams> {
  /** This agent's name, which `nodes` requires. The SDK does not tell middleware which agent is calling. */
  node?: string;
  /**
   * With `true`, the model is told skills' real folders, for tools of your own that read or run them there. By default
   * it gets `skill://` URIs, since `useChat` sends tool calls and results to the browser. `locate` and `workspace` win.
   */
  serverPaths?: boolean;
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
    wrapGenerate<Params extends CallParams, Result extends { content: Part[] }>(options: {
      model: { doGenerate(params: Params): PromiseLike<Result> };
      params: Params;
    }): Promise<Result>;
    wrapStream<Params extends CallParams, Result extends { stream: ReadableStream<Part> }>(options: {
      model: { doStream(params: Params): PromiseLike<Result> };
      params: Params;
    }): Promise<Result>;
  };
  /** For `generateText`, `streamText` or an agent. It is empty for a node that is not served. */
  tools: Record<string, Tool>;
}

/** What `transformParams` learned of a request that it returned. */
interface PreparedCall {
  caller: Caller;
  /** Adds the caller's tokens to the answer. It is absent where the conversation's id is fixed. */
  mark: ((part: Part) => Part) | undefined;
}

/** The tools accept these URIs as paths. */
const toSkillUri: Locate = (name, path) => `skill://${name}/${path}`;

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
  const locate = options.serverPaths ? undefined : toSkillUri;
  const { node: nodeName, placement = "append" } = options;
  if (nodeName === undefined && !skills.serves(undefined)) {
    throw new TypeError(
      'the AI SDK does not say which agent is calling, so with nodes, give node too: aiSdkSkills(skills, { node: "writer" }).',
    );
  }
  const offered = skills.serves(nodeName) ? [...skills.tools()] : [];
  // A tool is not told which model or version of the SDK is calling, so it goes by the last that the middleware saw.
  let lastFormat: ResultFormat | undefined =
    options.images === undefined ? undefined : { images: options.images, isVersion7: false };
  const tokens = new CallTokens(offered);
  const preparedCalls = new WeakMap<object, PreparedCall>();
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
      async execute(input, call) {
        const caller = callerOf(tool, input, call?.toolCallId);
        return toStoredResult(
          tool,
          await tool.execute(input, { ...caller, signal: call?.abortSignal, locate }),
        );
      },
      toModelOutput(call) {
        // Mastra passes the result itself, and reads the image format of version 6.
        const isCall = call?.toolCallId !== undefined && "output" in call;
        const stored = isCall ? call.output : call;
        if (!lastFormat) return toDeferredOutput(stored);
        return toModelOutput(stored, { ...lastFormat, isVersion7: isCall && lastFormat.isVersion7 });
      },
    };
  }
  /** Sends a request, and sends it again if Claude refuses its thinking blocks. */
  async function send<Params extends CallParams, Result>(
    params: Params,
    callModel: (params: Params) => PromiseLike<Result>,
  ): Promise<Result> {
    const prepared = preparedCalls.get(params);
    if (!prepared) return callModel(params);
    return retryWithoutThinking((prompt) => callModel({ ...params, prompt }), {
      ...prepared.caller,
      skills,
      messages: params.prompt,
      settings: params.providerOptions,
    });
  }
  return {
    tools: Object.fromEntries(offered.map((tool) => [tool.name, toAiTool(tool)])),
    middleware: {
      specificationVersion: "v3",
      async transformParams({ params: given, model }) {
        const history = given.prompt.map(withProviderIds);
        if (!skills.serves(nodeName)) return { ...given, prompt: history };
        // Several models may share these tools, so images are kept in the history, and taken out of each request.
        const format = { images: options.images !== false, isVersion7: model?.specificationVersion === "v4" };
        lastFormat = format;
        const request = { messages: history.map((each) => withModelOutputs(each, offered, format)) };
        const caller = { nodeName, conversation: await conversationOf(options.conversation, given) };
        const paths = await options.paths?.(given);
        const { system, messages } = await skills.prepare(
          { ...caller, request, paths, history: options.history, signal: given.abortSignal, locate },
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
        const mark = typeof options.conversation === "function" ? tokens.marker(given, caller) : undefined;
        preparedCalls.set(params, { caller, mark });
        return params;
      },
      async wrapGenerate({ model, params }) {
        const result = await send(params, (sent) => model.doGenerate(sent));
        const mark = preparedCalls.get(params)?.mark;
        return mark ? { ...result, content: result.content.map(mark) } : result;
      },
      async wrapStream({ model, params }) {
        const result = await send(params, (sent) => model.doStream(sent));
        const mark = preparedCalls.get(params)?.mark;
        if (!mark) return result;
        const marking = new TransformStream<Part, Part>({
          transform: (part, controller) => controller.enqueue(mark(part)),
        });
        return { ...result, stream: result.stream.pipeThrough(marking) };
      },
    },
  };
}
