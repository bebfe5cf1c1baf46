import type { MessageShape } from "@skillspool/core/adapter";
import { type Message, mapParts, userTexts, WRITER, withField } from "./messages.ts";

/** The shape of the messages in the AI SDK's prompts. */
export const AI_SDK_SHAPE: MessageShape<Message> = {
  userTexts,
  resultIds: ({ role, content }) =>
    role === "tool" && Array.isArray(content) ? content.flatMap((part) => part.toolCallId ?? []) : [],
  writer: { ...WRITER, userMessage: (text) => ({ role: "user", content: [{ type: "text", text }] }) },
  mapLoads(message, replace) {
    if (message.role !== "tool" || !Array.isArray(message.content)) return message;
    const content = mapParts(message.content, (part) =>
      part.toolName === "load_skill" && part.output?.type === "text"
        ? withField(part, "output", withField(part.output, "value", replace(part.output.value)))
        : part,
    );
    return withField(message, "content", content);
  },
};
