import { Offer } from "../conversation/offer.ts";
import { SkillError } from "../errors/errors.ts";
import type { Skills } from "../skills/skills.ts";
import type { LoadedSkill } from "../tools/load-skill.ts";
import { type SkillTool, toolJsonSchema } from "../tools/skill-tool.ts";
import { toolContent } from "../tools/tool-content.ts";
import { type ChatMessage, chat, type ModelOptions } from "./chat-client.ts";

/** Returns the names of the skills that are chosen for a request. It may stop once `wanted` is among them. */
export type Choose = (query: string, wanted: string) => Promise<string[]>;

/** Enough to search a few times, and to load a wrong skill before the right one. */
const MAX_STEPS = 6;

/** Returns a `Choose` that asks a model, with the catalog and the tools that `LiveSkills` would provide. */
export async function modelChoice(skills: Skills, model: ModelOptions, signal: AbortSignal): Promise<Choose> {
  const offer = new Offer(skills, {});
  const own = offer.tools;
  const tools = own.map((tool) => ({
    type: "function",
    function: { name: tool.name, description: tool.description, parameters: toolJsonSchema(tool) },
  }));
  const system = await offer.systemText({ messages: [] }, { userTexts: () => undefined });

  return async (query, wanted) => {
    const messages: ChatMessage[] = [
      { role: "system", content: system },
      { role: "user", content: query },
    ];
    const loaded = new Set<string>();
    for (let step = 0; step < MAX_STEPS && !loaded.has(wanted); step++) {
      const message = await chat(model, { messages, tools }, signal);
      if (!message.tool_calls?.length) break;
      messages.push(message);
      for (const { id, function: call } of message.tool_calls) {
        const { text, result } = await answer(
          own.find(({ name }) => name === call.name),
          call.arguments,
        );
        if (call.name === "load_skill" && result) loaded.add((result as LoadedSkill).name);
        messages.push({ role: "tool", tool_call_id: id, content: text });
      }
    }
    return [...loaded];
  };
}

async function answer(
  tool: SkillTool | undefined,
  input: string,
): Promise<{ text: string; result?: unknown }> {
  if (!tool) return { text: "Error: there is no such tool." };
  try {
    const result = await tool.execute(JSON.parse(input));
    const content = toolContent(result, { images: false });
    return { text: content.type === "text" ? content.text : "", result };
  } catch (error) {
    if (error instanceof SkillError || error instanceof SyntaxError)
      return { text: `Error: ${error.message}` };
    throw error;
  }
}
