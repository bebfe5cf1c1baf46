// What the manual's examples import as their model.
import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { setTracingDisabled } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { simulateStreamingMiddleware, wrapLanguageModel } from "ai";
import { MockLanguageModelV4 } from "ai/test";

const input = { name: "release-notes" };

/** Each model loads a skill, and then answers. Where it can, it fails if the list or the skill did not reach it. */
export function answerTo(request: unknown): string | undefined {
  const text = JSON.stringify(request);
  if (!text.includes("- release-notes: ")) throw new Error("the model got no list");
  return text.includes("Write for the person") ? "Here are the notes." : undefined;
}

type Request = Parameters<MockLanguageModelV4["doGenerate"]>[0];
/** A tool to call, or the answer. */
type Move = { toolName: string; input: object } | string;

/** Carries out the skill for CSV files. Its name, its folder, its command and the answer all come from the request. */
function profile(table: string, { prompt, tools }: Request): Move {
  const [loaded, ran] = prompt
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .map((part) => ("output" in part && "value" in part.output ? String(part.output.value) : ""));
  if (loaded === undefined) {
    const name = /^- (\S+): .*CSV/m.exec(String(prompt[0]?.content))?.[1];
    if (!name) throw new Error("the model got no list");
    return { toolName: "load_skill", input: { name } };
  }
  if (ran === undefined) {
    const folder = /^Folder: (.+)/m.exec(loaded)?.[1];
    const [, program, script] = /Run `(\S+) (\S+)/.exec(loaded) ?? [];
    if (!folder || !script || !tools?.some(({ name }) => name === "bash"))
      throw new Error(`the model cannot carry this out: ${loaded}`);
    return {
      toolName: "bash",
      input: { command: `${program} "${folder}/${script}" <<'END'\n${table}\nEND` },
    };
  }
  const withGaps = [...ran.matchAll(/^\| (\w+) \| \w+ \| [1-9]/gm)].map(([, column]) => column);
  return withGaps.length > 0 ? `Columns with gaps: ${withGaps.join(", ")}.` : ran;
}

function nextMove(request: Request): Move {
  const [part] = request.prompt.findLast((message) => message.role === "user")?.content ?? [];
  const table = part?.type === "text" ? /^Profile .*\n([\s\S]+)/.exec(part.text)?.[1] : undefined;
  if (table) return profile(table, request);
  return answerTo(request.prompt) ?? { toolName: "load_skill", input };
}

const generating = new MockLanguageModelV4({
  async doGenerate(request) {
    const move = nextMove(request);
    const isAnswer = typeof move === "string";
    const toolCallId = String(request.prompt.length);
    return {
      content: [
        isAnswer
          ? { type: "text", text: move }
          : { type: "tool-call", toolCallId, toolName: move.toolName, input: JSON.stringify(move.input) },
      ],
      finishReason: { unified: isAnswer ? "stop" : "tool-calls", raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    };
  },
});

export const model = wrapLanguageModel({ model: generating, middleware: simulateStreamingMiddleware() });

export const chatModel = fakeModel()
  .respond(new AIMessage({ content: "", tool_calls: [{ id: "1", name: "load_skill", args: input }] }))
  .respond((messages) => new AIMessage(answerTo(messages) ?? ""));

setTracingDisabled(true);
export const agentModel = new ScriptedModel([
  [functionCall("load_skill", input, { callId: "1" })],
  [assistantMessage("Here are the notes.")],
]);

export const modelName = "mock";
