import type { Caller } from "@skillspool/core/tools";
import type { BaseSkills } from "./base-skills.ts";
import type { Message } from "./messages.ts";

/** Claude's 400 has no code of its own. Bedrock, Vertex and gateways pass on its words, but not its form. */
const REFUSAL = "block is bound to a different conversation";

/** Anthropic's two types, that of the AI SDK and LangChain, and that of LangChain's Bedrock model. */
const THINKING_TYPES = new Set(["thinking", "redacted_thinking", "reasoning", "reasoning_content"]);

/** Anthropic's spelling, and the AI SDK's. */
const MISMATCH_SETTINGS = new Set(["prefix_mismatch_behavior", "prefixMismatchBehavior"]);

/** Options for {@link retryWithoutThinking}. */
interface RetryOptions<Item> extends Caller {
  /** Gets the `retried` event. */
  skills: Pick<BaseSkills, "report">;
  /** The messages for the first try. They are never changed. */
  messages: Item[];
  /** The request's `thinking` or `providerOptions`. A `prefix_mismatch_behavior` in them switches the retry off. */
  settings?: unknown;
  /** Returns a copy of a message with other content, for messages that are not plain objects. */
  withContent?: (message: Item, content: unknown[]) => Item;
}

/**
 * Calls `send` with the messages. If Claude refuses them because the text before a thinking block has changed, it reports
 * a `retried` event and calls `send` once more, without the thinking blocks. Any other error is thrown as it is.
 *
 * @example
 * ```ts
 * const reply = await retryWithoutThinking(
 *   (messages) => client.messages.create({ model, max_tokens, system, tools, messages }),
 *   { skills, messages },
 * );
 * ```
 */
export async function retryWithoutThinking<Item extends Message, Result>(
  send: (messages: Item[]) => PromiseLike<Result>,
  options: RetryOptions<Item>,
): Promise<Result> {
  const { skills, messages, settings, nodeName, conversation } = options;
  try {
    return await send(messages);
  } catch (error) {
    if (!isRefusal(error) || !messages.some(hasThinking) || setsMismatchBehavior(settings)) throw error;
  }
  await skills.report({ type: "retried", nodeName, ...(conversation === undefined ? {} : { conversation }) });
  return send(messages.flatMap((message) => withoutThinking(message, options)));
}

/** A wrapper may keep Claude's words only in its `cause`, and the AI SDK only in `responseBody`. */
function isRefusal(error: unknown, seen = new Set<unknown>()): boolean {
  if (seen.has(error)) return false;
  seen.add(error);
  const { message, responseBody, cause } = Object(error);
  const says = [message, responseBody].some((text) => typeof text === "string" && text.includes(REFUSAL));
  return says || isRefusal(cause, seen);
}

/** Each provider nests the setting under keys of its own, so any depth counts. */
function setsMismatchBehavior(settings: unknown): boolean {
  if (typeof settings !== "object" || settings === null) return false;
  return Object.entries(settings).some(([key, value]) =>
    MISMATCH_SETTINGS.has(key) ? Boolean(value) : setsMismatchBehavior(value),
  );
}

function hasThinking<Item extends Message>(message: Item): message is Item & { content: unknown[] } {
  return Array.isArray(message.content) && message.content.some(isThinking);
}

function isThinking(block: unknown): boolean {
  const { type, value } = Object(block);
  // LangChain's standard content wraps a block that it has no type for, such as `redacted_thinking`.
  return THINKING_TYPES.has(type === "non_standard" ? value?.type : type);
}

/** Returns no message if nothing would be left of it, since Claude refuses an empty one. */
function withoutThinking<Item extends Message>(message: Item, { withContent }: RetryOptions<Item>): Item[] {
  if (!hasThinking(message)) return [message];
  const content = message.content.filter((block) => !isThinking(block) && !isBlankText(block));
  // LangChain keeps tool calls beside the content.
  if (content.length === 0 && !Object(message).tool_calls?.length) return [];
  return [withContent ? withContent(message, content) : { ...message, content }];
}

function isBlankText(block: unknown): boolean {
  const { type, text } = Object(block);
  return type === "text" && String(text).trim() === "";
}
