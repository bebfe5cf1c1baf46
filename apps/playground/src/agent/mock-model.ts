import { MockLanguageModelV4 } from "ai/test";

export type Prompt = Parameters<MockLanguageModelV4["doGenerate"]>[0]["prompt"];
/** A tool to call, or the answer. */
export type Move = { tool: string; input: object } | string;

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** A model that does as `decide` says, given the prompt and the names of the tools. */
export function mockModel(decide: (prompt: Prompt, tools: string[]) => Move): MockLanguageModelV4 {
  return new MockLanguageModelV4({
    async doGenerate({ prompt, tools = [] }) {
      const move = decide(
        prompt,
        tools.map(({ name }) => name),
      );
      const isAnswer = typeof move === "string";
      return {
        content: [
          isAnswer
            ? { type: "text", text: move }
            : {
                type: "tool-call",
                toolCallId: crypto.randomUUID(),
                toolName: move.tool,
                input: JSON.stringify(move.input),
              },
        ],
        finishReason: { unified: isAnswer ? "stop" : "tool-calls", raw: undefined },
        usage,
        warnings: [],
      };
    },
  });
}

/** A message as the text that a model reads in it. */
export function textOf({ content }: Prompt[number]): string {
  if (typeof content === "string") return content;
  const texts = content.map((part) => {
    if (part.type === "tool-call") return `${part.toolName} ${JSON.stringify(part.input)}`;
    if (part.type !== "tool-result") return "text" in part ? part.text : `[${part.type}]`;
    return "value" in part.output && typeof part.output.value === "string" ? part.output.value : "[an image]";
  });
  return texts.join("");
}
