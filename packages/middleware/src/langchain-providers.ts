import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { IMAGE_NOT_SHOWN } from "@skillspool/core/adapter";
import { type SkillTool, toolJsonSchema } from "@skillspool/core/tools";
import type { ModelRequest } from "langchain";

/** What is read of a chat model. LangChain has no common way to ask any of it. */
interface ChatModel {
  _llmType?(): string;
  /** Of a model that was given by name. */
  _getModelInstance?(): Promise<ChatModel>;
  /** Of a model that was given a configuration. */
  bound?: ChatModel;
  /** Of `ChatOpenAI` and its subclasses. */
  _useResponsesApi?(options: object): boolean;
  supportsStrictToolCalling?: boolean;
  defaultOptions?: { strict?: boolean };
}

/**
 * Changes a request's copy to what its provider accepts of our tools: their schemas, and their images.
 *
 * @param own - Our tools, by the LangChain tools that stand for them.
 */
export async function fitToProvider(
  request: ModelRequest,
  own: Map<unknown, SkillTool>,
  images: boolean | undefined,
): Promise<ModelRequest> {
  const model = await unwrap(request.model as ChatModel);
  const names = new Set([...own.values()].map(({ name }) => name));
  const keepsImages = images ?? (model._llmType?.() === "anthropic" || usesResponses(model));
  return {
    ...request,
    messages: keepsImages
      ? request.messages
      : request.messages.map((message) => withoutImage(message, names)),
    tools: isStrict(request, model)
      ? request.tools.map((tool) => toStrictTool(own.get(tool)) ?? tool)
      : request.tools,
  };
}

async function unwrap(model: ChatModel): Promise<ChatModel> {
  const inner = model.bound ?? (await model._getModelInstance?.());
  return inner ? unwrap(inner) : model;
}

function usesResponses(model: ChatModel): boolean {
  return model._useResponsesApi?.({}) ?? /OpenAIResponses$/.test(model.constructor.name);
}

/** `ChatOpenAI` makes every tool strict when there is a response schema, and OpenAI then refuses optional arguments. */
function isStrict({ responseFormat, modelSettings }: ModelRequest, model: ChatModel): boolean {
  const asked =
    responseFormat ??
    modelSettings?.strict ??
    model.defaultOptions?.strict ??
    model.supportsStrictToolCalling;
  return "supportsStrictToolCalling" in model && Boolean(asked);
}

/** A middleware may not swap one tool object for another, but it may send a definition in OpenAI's own form. */
function toStrictTool(tool: SkillTool | undefined): Record<string, unknown> | undefined {
  if (!tool) return undefined;
  const { name, description } = tool;
  return {
    type: "function",
    function: { name, description, parameters: toolJsonSchema(tool, { strict: true }) },
  };
}

function withoutImage(message: BaseMessage, names: Set<string>): BaseMessage {
  if (
    !ToolMessage.isInstance(message) ||
    !names.has(message.name ?? "") ||
    typeof message.content === "string"
  )
    return message;
  if (!message.content.some(({ type }) => type === "image_url")) return message;
  const { id, name, status, tool_call_id } = message;
  return new ToolMessage({ id, name, status, tool_call_id, content: IMAGE_NOT_SHOWN });
}
