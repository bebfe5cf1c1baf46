import { uncheckedSchema } from "@skillspool/core/adapter";
import type { Caller, SkillTool } from "@skillspool/core/tools";
import { type Message, mapParts, withField } from "./messages.ts";

const MAX_TOKENS = 10_000;
const INPUT_KEY = "skillspoolToken";
const ID_SUFFIX = /_skillspool([0-9a-f]{32})$/;

/** The fields of a part of a model's answer that belong to a tool call. */
export interface Part {
  type: string;
  /** The call's id, in the parts that stream its input. */
  id?: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  providerExecuted?: boolean;
}

/** The part of a request that says which tools the model may call. */
export interface ToolParams {
  tools?: { name: string; inputSchema?: unknown }[];
  toolChoice?: { type: string };
}

/**
 * Carries a request's caller to the tool calls in its answer. The AI SDK tells a tool only its call's id and input,
 * and both can be equal in two conversations. So each call gets a random token, which works once.
 *
 * The AI SDK validates an input before it stores or streams it, so the token goes in the input, and our schema removes
 * it. Mastra stores the input first, so there the token goes at the end of the call's id: see {@link withProviderIds}.
 */
export class CallTokens {
  readonly #toolNames: Set<string>;
  readonly #callersByToken = new Map<string, Caller>();
  readonly #callersByInput = new WeakMap<object, Caller>();
  /** The JSON Schemas that {@link schema} returned. The AI SDK puts these very objects in a request, and Mastra copies them. */
  readonly #jsonSchemas = new WeakSet<object>();

  constructor(tools: SkillTool[]) {
    this.#toolNames = new Set(tools.map(({ name }) => name));
  }

  /** Returns a tool's input schema, which accepts any value and removes the token from it. */
  schema(tool: SkillTool): ReturnType<typeof uncheckedSchema> {
    const standard = uncheckedSchema(tool)["~standard"];
    const describe: typeof standard.jsonSchema.input = (options) => {
      const jsonSchema = standard.jsonSchema.input(options);
      this.#jsonSchemas.add(jsonSchema);
      return jsonSchema;
    };
    const validate = (value: unknown): { value: unknown } => {
      const input = Object(value);
      const caller = this.#redeem(input[INPUT_KEY]);
      if (caller) {
        // A copy would not do: the SDK puts the original in an approval request if the two differ.
        delete input[INPUT_KEY];
        this.#callersByInput.set(input, caller);
      }
      return { value };
    };
    return { "~standard": { ...standard, validate, jsonSchema: { input: describe, output: describe } } };
  }

  /** Returns a function that adds tokens to the parts of one answer to this request, given in order. */
  marker({ tools = [], toolChoice }: ToolParams, caller: Caller): (part: Part) => Part {
    // The SDK does not validate a call of a tool that it did not offer, so a token would stay in its input.
    const offered = toolChoice?.type === "none" ? [] : tools.filter(({ name }) => this.#toolNames.has(name));
    const markedIds = new Map<string | undefined, string>();
    return (part) => {
      const tool = part.providerExecuted ? undefined : offered.find(({ name }) => name === part.toolName);
      if (tool && this.#jsonSchemas.has(Object(tool.inputSchema)))
        return part.type === "tool-call" ? this.#markInput(part, caller) : part;

      const key = part.type.startsWith("tool-input-") ? "id" : "toolCallId";
      const id = part[key];
      if (tool && !markedIds.has(id)) markedIds.set(id, `${id}_skillspool${this.#issue(caller)}`);
      const markedId = markedIds.get(id);
      if (part.type === "tool-call") markedIds.delete(id);
      return markedId === undefined ? part : { ...part, [key]: markedId };
    };
  }

  /** Returns the caller of a call that is about to run, if it had a valid token. */
  callerOf(input: unknown, toolCallId = ""): Caller | undefined {
    return this.#callersByInput.get(Object(input)) ?? this.#redeem(ID_SUFFIX.exec(toolCallId)?.[1]);
  }

  #markInput(part: Part, caller: Caller): Part {
    const input = parseObject(String(part.input));
    if (!input) return part;
    return { ...part, input: JSON.stringify({ ...input, [INPUT_KEY]: this.#issue(caller) }) };
  }

  #issue(caller: Caller): string {
    const token = crypto.randomUUID().replaceAll("-", "");
    this.#callersByToken.set(token, caller);
    // A call may never run, as when its run is aborted, so the oldest token makes room.
    if (this.#callersByToken.size > MAX_TOKENS)
      this.#callersByToken.delete(this.#callersByToken.keys().next().value as string);
    return token;
  }

  #redeem(token: string | undefined): Caller | undefined {
    if (token === undefined) return undefined;
    const caller = this.#callersByToken.get(token);
    this.#callersByToken.delete(token);
    return caller;
  }
}

/** Returns a message whose calls and results have the ids that the provider gave them, without tokens. */
export function withProviderIds(message: Message): Message {
  if (!Array.isArray(message.content)) return message;
  const content = mapParts<Part>(message.content, (part) =>
    withField(part, "toolCallId", part.toolCallId?.replace(ID_SUFFIX, "")),
  );
  return withField(message, "content", content);
}

/** Returns nothing for text that is not a JSON object, or that the SDK's parser refuses and would quote in its error. */
function parseObject(json: string): object | undefined {
  let touchesPrototype = false;
  try {
    const value = JSON.parse(json.trim() || "{}", (key, item) => {
      if (key === "__proto__" || (key === "constructor" && Object.hasOwn(Object(item), "prototype")))
        touchesPrototype = true;
      return item;
    });
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    return isObject && !touchesPrototype ? value : undefined;
  } catch {
    return undefined;
  }
}
