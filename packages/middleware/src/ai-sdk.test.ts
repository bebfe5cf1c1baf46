import * as v7 from "ai";
import * as v7Test from "ai/test";
import * as v6 from "ai-v6";
import * as v6Test from "ai-v6/test";
import { describe, expect, test } from "vitest";
import {
  CALLS,
  expectAnswers,
  expectOneStableList,
  LIST_END,
  laterPaths,
  liveSkills,
} from "../test/library.ts";
import { aiSdkSkills } from "./ai-sdk.ts";
import { BaseSkills } from "./base-skills.ts";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

function mockModel(Mock, calls) {
  const prompts = [];
  const step = ({ prompt, tools }) => {
    const [toolName, input] = calls[prompts.push({ prompt, tools }) - 1] ?? [];
    const call = toolName && {
      type: "tool-call",
      toolCallId: `c${prompts.length}`,
      toolName,
      input: JSON.stringify(input),
    };
    return { call, finishReason: { unified: call ? "tool-calls" : "stop" } };
  };
  const model = new Mock({
    async doGenerate(options) {
      const { call, finishReason } = step(options);
      return { content: [call ?? { type: "text", text: "Done." }], finishReason, usage, warnings: [] };
    },
    async doStream(options) {
      const { call, finishReason } = step(options);
      const text = [
        { type: "text-start", id: "t" },
        { type: "text-delta", id: "t", delta: "Done." },
        { type: "text-end", id: "t" },
      ];
      return {
        stream: ReadableStream.from([...(call ? [call] : text), { type: "finish", finishReason, usage }]),
      };
    },
  });
  return { model, prompts };
}

describe.each([
  ["7", v7, v7Test.MockLanguageModelV4],
  ["6", v6, v6Test.MockLanguageModelV3],
])("ai %s", (_, ai, Mock) => {
  describe.each(["generateText", "streamText"])("%s", (method) => {
    async function converse(skills, options, calls, turns) {
      const { model, prompts } = mockModel(Mock, calls);
      const { middleware, tools } = aiSdkSkills(skills, options);
      const messages = [];
      for (const content of turns) {
        messages.push({ role: "user", content });
        const wrapped = ai.wrapLanguageModel({ model, middleware });
        const result = await ai[method]({
          model: wrapped,
          tools,
          system: "Be brief.",
          messages,
          stopWhen: ai.stepCountIs(10),
        });
        expect(await result.text).toBe("Done.");
        messages.push(...((await result.responseMessages) ?? (await result.response).messages));
      }
      return { prompts, messages };
    }

    test("an agent gets one stable list, uses the tools, survives their errors and stores nothing", async () => {
      const options = { node: "main", paths: laterPaths(), images: true };
      const { prompts, messages } = await converse(liveSkills({ nodes: ["main"] }), options, CALLS, [
        "Hi",
        "Again",
      ]);
      expectOneStableList(
        prompts.map(({ prompt }) => prompt[0].content),
        prompts,
      );
      const outputs = prompts
        .at(-1)
        .prompt.filter(({ role }) => role === "tool")
        .map(({ content }) => content[0].output);
      expect(prompts[0].tools[1].inputSchema).toMatchObject({ type: "object", required: ["name", "path"] });
      expectAnswers(outputs);
      expect(outputs.map(({ type }) => type)).toEqual([
        "text",
        "text",
        "error-text",
        "error-text",
        "content",
      ]);
      expect(JSON.stringify(messages)).not.toContain(LIST_END);
    });

    test("another node gets neither list nor tools", async () => {
      const { prompts } = await converse(liveSkills({ nodes: ["main"] }), { node: "other" }, [], ["Hi"]);
      expect(JSON.stringify(prompts)).not.toContain("skill");
    });

    test("the middleware gets the run's abort signal", async () => {
      const signals = [];
      class Listening extends BaseSkills {
        tools = () => [];
        render({ signal }) {
          signals.push(signal);
          return "";
        }
      }
      const { middleware } = aiSdkSkills(new Listening());
      const model = ai.wrapLanguageModel({ model: mockModel(Mock, []).model, middleware });
      const run = new AbortController();
      const result = await ai[method]({ model, prompt: "Hi", abortSignal: run.signal });
      await result.text;
      run.abort();
      expect(signals.map((signal) => signal?.aborted)).toEqual([true]);
    });

    test("the list can have a message of its own", async () => {
      const { prompts } = await converse(liveSkills(), { placement: "separate" }, [], ["Hi"]);
      expect(prompts[0].prompt).toMatchObject([
        { content: "Be brief." },
        { role: "system", content: expect.stringContaining(LIST_END) },
        { role: "user" },
      ]);
    });
  });
});
