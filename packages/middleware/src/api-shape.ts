import type { MessageShape } from "@skillspool/core/adapter";
import { type Message, mapParts, mapResult, userTexts, WRITER, withField } from "./messages.ts";

/** The fields of a message, or of a part of one, that tie a tool's result to its call. */
interface Item extends Message {
  id?: string;
  name?: string;
  /** Chat Completions. */
  tool_calls?: { id?: string; function?: { name?: string } }[] | null;
  tool_call_id?: string;
  /** Responses. */
  call_id?: string;
  output?: unknown;
  /** Anthropic. */
  tool_use_id?: string;
}

/**
 * The shape of one request's messages in OpenAI's Chat Completions or Responses API, or Anthropic's Messages API.
 * Their results name only a call, so it learns the calls as it is shown the messages, in order.
 */
export function apiShape(): MessageShape<Message> {
  const loadIds = new Set<string | undefined>();
  /** Some providers use a call's id again, so a result that is shown a second time is known by itself. */
  const loads = new Set<Item>();
  function noteCall(id: string | undefined, name: string | undefined): void {
    if (name === "load_skill") loadIds.add(id);
    else loadIds.delete(id);
  }
  function mapLoads(item: Item, replace: (text: string) => string): Item {
    if (item.tool_calls) for (const call of item.tool_calls) noteCall(call.id, call.function?.name);
    if (item.type === "function_call" || item.type === "tool_use")
      noteCall(item.call_id ?? item.id, item.name);

    const key = item.type === "function_call_output" ? "output" : "content";
    const answered = key === "output" ? item.call_id : (item.tool_call_id ?? item.tool_use_id);
    if (answered !== undefined) {
      if (loadIds.has(answered)) loads.add(item);
      return loads.has(item) ? withField(item, key, mapResult(item[key], replace)) : item;
    }
    return Array.isArray(item.content)
      ? withField(
          item,
          "content",
          mapParts(item.content, (part) => mapLoads(part, replace)),
        )
      : item;
  }
  return { userTexts: personsTexts, resultIds, mapLoads, writer: WRITER };
}

function resultIds(item: Item): string[] {
  // Responses has many kinds of output, such as `function_call_output` and `shell_call_output`.
  const id = item.type?.endsWith("_output") ? item.call_id : item.tool_call_id;
  if (id !== undefined) return [id];
  if (item.role !== "user" || !Array.isArray(item.content)) return [];
  return item.content.flatMap((part: Item) => part.tool_use_id ?? []);
}

/** Anthropic's tool results have the role of a user, but no person wrote them. */
function personsTexts(item: Item): string[] | undefined {
  const texts = userTexts(item);
  return texts?.length === 0 && resultIds(item).length > 0 ? undefined : texts;
}
