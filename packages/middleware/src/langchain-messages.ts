import { type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import type { MessageShape } from "@skillspool/core/adapter";
import type { BaseSkills } from "./base-skills.ts";
import {
  type Message,
  type ModelContext,
  mapResult,
  type Prepared,
  userTexts,
  WRITER,
  withField,
} from "./messages.ts";

/** A LangChain message, in the form that `prepare` reads. */
interface Wrapped extends Message {
  original?: BaseMessage;
}

const SHAPE: MessageShape<Wrapped> = {
  userTexts,
  resultIds: ({ original }) => (ToolMessage.isInstance(original) ? [original.tool_call_id] : []),
  writer: WRITER,
  mapLoads: (message, replace) =>
    message.role === "tool" && message.original?.name === "load_skill"
      ? withField(message, "content", mapResult(message.content, replace))
      : message,
};

/** As `BaseSkills.prepare`, for LangChain's message objects. */
export async function prepareMessages(
  skills: BaseSkills,
  history: BaseMessage[],
  context: Omit<ModelContext, "request">,
): Promise<Prepared<BaseMessage>> {
  const { system, messages } = await skills.prepare(
    { ...context, request: { messages: history.map(wrap) } },
    SHAPE,
  );
  return { system, messages: messages.map(unwrap) };
}

function wrap(original: BaseMessage): Wrapped {
  return { role: original.type === "human" ? "user" : original.type, content: original.content, original };
}

function unwrap({ original, content }: Wrapped): BaseMessage {
  if (!original) return new HumanMessage(String(content));
  if (content === original.content) return original;
  const { contentBlocks: _, ...fields } = original.lc_kwargs;
  return Reflect.construct(original.constructor, [{ ...fields, id: original.id, content }]);
}
