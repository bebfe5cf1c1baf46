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
  /** Of `ChatAnthropic`. */
  thinking?: unknown;
  invocationKwargs?: { thinking?: unknown };
  /** Of `ChatBedrockConverse`. */
  additionalModelRequestFields?: unknown;
}

/**
 * Changes a request's copy to what its provider accepts of our tools: their schemas, and their images.
 *
 * A later middleware may send the messages to another model, unseen from here. So by default the messages have no
 * images, and the request's own model puts them back if it takes them.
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
  const takesImages = images ?? (model._llmType?.() === "anthropic" || usesResponses(model));
  const originals: ToolMessage[] = [];
  const messages = request.messages.map((message) => {
    if (images || !isImageResult(message, names)) return message;
    originals.push(message);
    return withoutImage(message);
  });
  return {
    ...request,
    model: takesImages && originals.length > 0 ? restoringImages(request.model, originals) : request.model,
    messages,
    tools: isStrict(request, model)
      ? request.tools.map((tool) => toStrictTool(own.get(tool)) ?? tool)
      : request.tools,
  };
}

/** Returns each place where an application can give Claude its `thinking` settings. */
export async function thinkingSettings({ model, modelSettings }: ModelRequest): Promise<unknown[]> {
  const { thinking, invocationKwargs, additionalModelRequestFields } = await unwrap(model as ChatModel);
  return [
    thinking,
    invocationKwargs?.thinking,
    additionalModelRequestFields,
    modelSettings?.additionalModelRequestFields,
  ];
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

function isImageResult(message: BaseMessage, toolNames: Set<string>): message is ToolMessage {
  return (
    ToolMessage.isInstance(message) &&
    toolNames.has(message.name ?? "") &&
    Array.isArray(message.content) &&
    message.content.some(({ type }) => type === "image_url")
  );
}

function withoutImage({ id, name, status, tool_call_id }: ToolMessage): ToolMessage {
  return new ToolMessage({ id, name, status, tool_call_id, content: IMAGE_NOT_SHOWN });
}

/** A result that a later middleware has rewritten, such as one that it cleared, does not get its image back. */
function withImage(message: unknown, originals: ToolMessage[]): unknown {
  if (!ToolMessage.isInstance(message) || message.content !== IMAGE_NOT_SHOWN) return message;
  const original = originals.find(
    ({ id, tool_call_id }) => id === message.id && tool_call_id === message.tool_call_id,
  );
  return original ?? message;
}

/**
 * Returns a model that puts the images back into the messages that it is invoked with. It is a proxy, since later
 * middleware read the model's class, name and fields.
 */
function restoringImages<Model extends object>(model: Model, originals: ToolMessage[]): Model {
  const restore = (input: unknown): unknown =>
    Array.isArray(input) ? input.map((message) => withImage(message, originals)) : input;
  return new Proxy(model, {
    get(_model, key) {
      const value = Object(model)[key];
      if (key === "bound" && value) return restoringImages(value, originals);
      if (typeof value !== "function" || key === "constructor") return value;
      // A method that uses private fields fails if it is called on the proxy.
      const method = value.bind(model);
      if (key === "bindTools") return (...args: unknown[]) => restoringImages(method(...args), originals);
      if (key === "invoke") return (input: unknown, config: unknown) => method(restore(input), config);
      return method;
    },
  });
}
