// What the manual's examples import as their model.
import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { setTracingDisabled } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { MockLanguageModelV4 } from "ai/test";

const input = { name: "release-notes" };

/** Each model loads a skill, and then answers. Where it can, it fails if the list or the skill did not reach it. */
export function answerTo(request: unknown): string | undefined {
  const text = JSON.stringify(request);
  if (!text.includes("- release-notes: ")) throw new Error("the model got no list");
  return text.includes("Write for the person") ? "Here are the notes." : undefined;
}

export const model = new MockLanguageModelV4({
  async doGenerate({ prompt }) {
    const text = answerTo(prompt);
    return {
      content: [
        text
          ? { type: "text", text }
          : { type: "tool-call", toolCallId: "1", toolName: "load_skill", input: JSON.stringify(input) },
      ],
      finishReason: { unified: text ? "stop" : "tool-calls", raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    };
  },
});

export const chatModel = fakeModel()
  .respond(new AIMessage({ content: "", tool_calls: [{ id: "1", name: "load_skill", args: input }] }))
  .respond((messages) => new AIMessage(answerTo(messages) ?? ""));

setTracingDisabled(true);
export const agentModel = new ScriptedModel([
  [functionCall("load_skill", input, { callId: "1" })],
  [assistantMessage("Here are the notes.")],
]);

export const modelName = "mock";
