import { IMAGE_NOT_SHOWN } from "@skillspool/core/adapter";
import { type SkillTool, toolContent } from "@skillspool/core/tools";
import type { Tool } from "ai";
import { type Message, mapParts, withField } from "./messages.ts";

type ModelOutput = Awaited<ReturnType<NonNullable<Tool["toModelOutput"]>>>;

/** How a model takes tool results. */
export interface ResultFormat {
  images: boolean;
  isVersion7: boolean;
}

/**
 * Returns what `execute` gives the SDK, which stores it in UI messages and sends it to the browser. A load is stored as
 * its page, since its data has the whole file. The SDK sends a string to the model as it is, so a string is cut here.
 */
export function toStoredResult(tool: SkillTool, result: unknown): unknown {
  if (tool.name !== "load_skill" && typeof result !== "string") return result;
  const content = toolContent(result);
  return content.type === "text" ? content.text : result;
}

/** Converts a stored result to what a model gets. */
export function toModelOutput(stored: unknown, { images, isVersion7 }: ResultFormat): ModelOutput {
  if (typeof stored === "string") return { type: "text", value: stored };
  const content = toolContent(stored, { images });
  if (content.type === "text") return { type: "text", value: content.text };
  const { data, mediaType } = content;
  // Version 7 warns of the image format of version 6.
  if (isVersion7)
    return { type: "content", value: [{ type: "file", data: { type: "data", data }, mediaType }] };
  return { type: "content", value: [{ type: "image-data", data, mediaType }] };
}

/**
 * Converts a stored result before the middleware has seen a model, as in `convertToModelMessages(messages, { tools })`.
 * An image is described, and is carried in options that providers ignore, for {@link withModelOutputs} to put back.
 */
export function toDeferredOutput(stored: unknown): ModelOutput {
  const content = typeof stored === "string" ? undefined : toolContent(stored);
  const output = toModelOutput(stored, { images: false, isVersion7: false });
  if (content?.type !== "image" || output.type !== "text") return output;
  return { ...output, providerOptions: { skillspool: { stored: Object(stored) } } };
}

/**
 * Returns a message in which the results of our tools are as the model first got them. Without `{ tools }`,
 * `convertToModelMessages` skips `toModelOutput`, and gives the stored result as JSON.
 */
export function withModelOutputs(message: Message, own: SkillTool[], format: ResultFormat): Message {
  return mapOutputs(message, own, (output) => {
    if (output.type === "json") return toModelOutput(output.value, format);
    const deferred = output.type === "text" ? output.providerOptions?.skillspool?.stored : undefined;
    return deferred === undefined ? output : toModelOutput(deferred, format);
  });
}

/** Returns a message with a line of text in place of each image that one of our tools read. */
export function withoutImages(message: Message, own: SkillTool[]): Message {
  return mapOutputs(message, own, (output) =>
    output.type === "content" ? { type: "text", value: IMAGE_NOT_SHOWN } : output,
  );
}

function mapOutputs(
  message: Message,
  own: SkillTool[],
  change: (output: ModelOutput) => ModelOutput,
): Message {
  if (message.role !== "tool" || !Array.isArray(message.content)) return message;
  const content = mapParts(message.content, (part) => {
    const isOwn = part.type === "tool-result" && own.some(({ name }) => name === part.toolName);
    return isOwn ? withField(part, "output", change(part.output)) : part;
  });
  return withField(message, "content", content);
}
