import type { MessageShape } from "@skillspool/core/adapter";
import type { ToolCall } from "@skillspool/core/tools";

/** The least that Skillspool asks of a message, so that any SDK's own message type fits. */
export interface Message {
  role?: string;
  content?: unknown;
  /** For items that are not messages, such as tool calls, in APIs that mix them. */
  type?: string | null;
}

/** The message that carries the skills. */
export interface SystemMessage {
  role: "system";
  content: string;
}

/** A request to a model. It may have any other fields. */
export interface ModelRequest {
  messages: readonly Message[];
}

/** A request that is about to go to a model. */
export interface ModelContext<Request extends ModelRequest = { messages: Message[] }> extends ToolCall {
  request: Request;
  /** The files being worked on. They activate the skills whose globs match. */
  paths?: string[] | undefined;
  /** With `server`, the provider holds the history, and `messages` may be its newest part alone. */
  history?: "server" | undefined;
}

/** The request to send instead. Its other fields are kept. */
export interface Replacement<Request extends ModelRequest = { messages: Message[] }> {
  request: Omit<Request, "messages"> & { messages: (Request["messages"][number] | SystemMessage)[] };
}

/** A request's system text, if it gets any, and the messages to send in place of its own. */
export interface Prepared<Item = Message> {
  system: string | undefined;
  messages: Item[];
}

/** How many system messages a conversation starts with. `developer` is OpenAI's name for one. */
export function countLeadingSystem(messages: readonly Message[]): number {
  const first = messages.findIndex(({ role }) => role !== "system" && role !== "developer");
  return first === -1 ? messages.length : first;
}

export function appendText(existing: string | undefined, text: string): string {
  return existing ? `${existing}\n\n${text}` : text;
}

/** The text parts of a message's content, whether that is a string or a list of parts. */
export function textsOf(content: unknown): string[] {
  if (Array.isArray(content)) return content.filter(isTextPart).map(({ text }) => text);
  return typeof content === "string" ? [content] : [];
}

/** Content with more text at its end. A list keeps its parts as they are, since they may carry cache markers. */
export function withText(content: unknown, text: string): unknown {
  if (!Array.isArray(content)) return appendText(String(content), text);
  return [...content, { type: content.find(isTextPart)?.type ?? "text", text: `\n\n${text}` }];
}

/** A tool's result with its text replaced, if it is one text. It is the same value if that does not change. */
export function mapResult(content: unknown, replace: (text: string) => string): unknown {
  if (typeof content === "string") return replace(content);
  if (Array.isArray(content))
    return content.length === 1 ? mapParts(content, (part) => mapResult(part, replace)) : content;
  return isTextPart(content) ? withField(content, "text", replace(content.text)) : content;
}

/** It gives the list itself if no part changes. */
export function mapParts<Part>(parts: Part[], change: (part: Part) => Part): Part[] {
  const changed = parts.map(change);
  return changed.some((part, index) => part !== parts[index]) ? changed : parts;
}

/** It gives the object itself if the field has that value already. */
export function withField<Item extends object>(item: Item, key: string, value: unknown): Item {
  return Reflect.get(item, key) === value ? item : { ...item, [key]: value };
}

/** Returns the text parts of a user message, as the shapes of all the APIs read them. */
export function userTexts({ role, content }: Message): string[] | undefined {
  return role === "user" ? textsOf(content) : undefined;
}

/** Writes user messages for the APIs whose content may be a string. */
export const WRITER: NonNullable<MessageShape<Message>["writer"]> = {
  append: (message, text) => ({ ...message, content: withText(message.content, text) }),
  userMessage: (content) => ({ role: "user", content }),
};

function isTextPart(part: unknown): part is { type: string; text: string } {
  const { type, text } = Object(part);
  return (type === "text" || type === "input_text") && typeof text === "string";
}
