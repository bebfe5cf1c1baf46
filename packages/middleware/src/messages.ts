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
export interface ModelContext<Request extends ModelRequest = { messages: Message[] }> {
  /** The name of the agent or graph node that makes it. */
  nodeName?: string | undefined;
  request: Request;
  /** The files being worked on. They activate the skills whose globs match. */
  paths?: string[] | undefined;
}

/** The request to send instead. Its other fields are kept. */
export interface Replacement<Request extends ModelRequest = { messages: Message[] }> {
  request: Omit<Request, "messages"> & { messages: (Request["messages"][number] | SystemMessage)[] };
}

/** How many system messages a conversation starts with. `developer` is OpenAI's name for one. */
export function countLeadingSystem(messages: readonly Message[]): number {
  const first = messages.findIndex(({ role }) => role !== "system" && role !== "developer");
  return first === -1 ? messages.length : first;
}

/** The text of the first user message, whether it is a string or a list of parts. */
export function firstUserText(messages: readonly Message[]): string {
  const content = messages.find(({ role }) => role === "user")?.content;
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.flatMap((part) => (typeof part?.text === "string" ? part.text : [])).join("\n");
}

export function appendText(existing: string | undefined, text: string): string {
  return existing ? `${existing}\n\n${text}` : text;
}
