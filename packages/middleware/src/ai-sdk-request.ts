import { type SkillTool, toolJsonSchema } from "@skillspool/core/tools";
import { appendText, countLeadingSystem, type Message } from "./messages.ts";

/** The providers that put a tool's image in the request as an image. Others send its base64 as text. */
const TAKES_IMAGES = /(?:\.responses|anthropic\.messages|^google\.generative-ai|^google\.vertex\.chat)$/;
const GATEWAY_TAKES_IMAGES = /^(?:anthropic|google|openai)\//;

/** The part of a model that the middleware reads. */
export interface CalledModel {
  specificationVersion: string;
  provider?: string;
  modelId?: string;
}

export function withSystem(prompt: Message[], text: string, placement: "append" | "separate"): Message[] {
  const at = countLeadingSystem(prompt);
  const last = placement === "append" ? prompt[at - 1] : undefined;
  if (last) return prompt.with(at - 1, { ...last, content: appendText(String(last.content), text) });
  return prompt.toSpliced(at, 0, { role: "system", content: text });
}

export function takesImages({ provider = "", modelId = "" }: Partial<CalledModel> = {}): boolean {
  return provider === "gateway" ? GATEWAY_TAKES_IMAGES.test(modelId) : TAKES_IMAGES.test(provider);
}

/** A strict mode refuses optional arguments. */
export function withStrictSchema<Sent extends { name: string; strict?: boolean }>(
  sent: Sent,
  own: SkillTool[],
): Sent {
  const tool = sent.strict ? own.find(({ name }) => name === sent.name) : undefined;
  return tool ? { ...sent, inputSchema: toolJsonSchema(tool, { strict: true }) } : sent;
}
