// Without a conversation id, a skill that is added between two steps changes the text before a thinking block.
import Anthropic from "@anthropic-ai/sdk";
import { ChatAnthropic } from "@langchain/anthropic";
import { Skills } from "@skillspool/core";
import { LiveSkills, retryWithoutThinking } from "@skillspool/middleware";
import { langchainSkills } from "@skillspool/middleware/langchain";
import { createAgent, createMiddleware, tool } from "langchain";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { skillFiles, tree, write } from "../tree.ts";
import { thinkingClaude } from "./claude-thinking.ts";

const model = "claude-sonnet-5-5";
const apiKey = "-";

async function anthropicLoop({ url, skills, work, thinking }, stream) {
  const client = new Anthropic({ baseURL: url, apiKey });
  const messages = [{ role: "user", content: "Hi" }];
  for (;;) {
    const { system, messages: prepared } = await skills.prepare({ request: { messages } });
    const { content, stop_reason } = await retryWithoutThinking(
      (messages) => {
        const body = { model, max_tokens: 99, thinking, system, messages };
        return stream ? client.messages.stream(body).finalMessage() : client.messages.create(body);
      },
      { skills, messages: prepared, settings: thinking },
    );
    messages.push({ role: "assistant", content });
    if (stop_reason !== "tool_use") return messages;
    messages.push({
      role: "user",
      content: [{ type: "tool_result", tool_use_id: "c1", content: await work() }],
    });
  }
}

async function langchainLoop({ url, skills, work }, stream, fields) {
  const later = createMiddleware({ name: "Later", wrapModelCall: (request, handler) => handler(request) });
  const agent = createAgent({
    model: new ChatAnthropic({ model, apiKey, anthropicApiUrl: url, maxTokens: 99, ...fields }),
    tools: [tool(work, { name: "work", schema: z.object({ step: z.number() }) })],
    middleware: [langchainSkills(skills), later],
  });
  const input = { messages: [{ role: "user", content: "Hi" }] };
  if (!stream) return (await agent.invoke(input)).messages;
  let history = [];
  for await (const [mode, chunk] of await agent.stream(input, { streamMode: ["messages", "values"] }))
    if (mode === "values") history = chunk.messages;
  return history;
}

const LOOPS = [
  ["the Anthropic SDK", anthropicLoop],
  ["LangChain", (run, stream) => langchainLoop(run, stream, { thinking: run.thinking })],
  [
    "LangChain with standard content and invocationKwargs",
    (run, stream) =>
      langchainLoop(run, stream, { outputVersion: "v1", invocationKwargs: { thinking: run.thinking } }),
  ],
];

describe.each(LOOPS)("%s", (_, loop) => {
  describe.each([false, true])("stream: %s", (stream) => {
    async function start({ adds = true, thinking, refusesRetry } = {}) {
      const api = await thinkingClaude({ refusesRetry });
      const root = tree(skillFiles("pdf"));
      const retries = [];
      const onEvent = (event) => event.type === "retried" && retries.push(event);
      const skills = new LiveSkills(new Skills({ sources: [root] }), { onEvent });
      async function work() {
        if (!adds) return "ok";
        write(root, skillFiles("sql"));
        const systemText = () => skills.systemText({ request: { messages: [] } });
        await vi.waitFor(async () => expect(await systemText()).toContain("- sql:"), 30_000);
        return "ok";
      }
      return { ...api, retries, history: loop({ url: api.url, skills, work, thinking }, stream) };
    }

    test("the retry is accepted and reported once, and the history keeps its thinking", async () => {
      const { history, requests, statuses, retries } = await start();
      const messages = await history;
      expect(statuses).toEqual([200, 400, 200]);
      expect(retries).toHaveLength(1);
      const [, refused, retry] = requests;
      const call = refused.messages[1].content.find(({ type }) => type === "tool_use");
      const answer = { role: "assistant", content: [call] };
      expect(retry).toEqual({ ...refused, messages: refused.messages.with(1, answer) });
      expect(retry).not.toHaveProperty("thinking");
      expect(JSON.stringify(retry.system)).toContain("- sql:");
      expect(JSON.stringify(messages[1].content)).toContain("Hm.");
      expect(JSON.stringify(messages.at(-1).content)).toContain("Done.");
    });

    test("thinking is sent back when nothing changes", async () => {
      const { history, requests, statuses, retries } = await start({ adds: false });
      await history;
      expect(statuses).toEqual([200, 200]);
      expect(requests[1].messages[1].content[0].type).toBe("thinking");
      expect(retries).toEqual([]);
    });

    test("a second refusal reaches the caller", async () => {
      const { history, statuses } = await start({ refusesRetry: true });
      await expect(history).rejects.toThrow("bound to a different conversation");
      expect(statuses).toEqual([200, 400, 400]);
    });

    test("the application's own prefix_mismatch_behavior switches the retry off", async () => {
      const thinking = { type: "adaptive", block_binding: { prefix_mismatch_behavior: "error" } };
      const { history, requests, statuses, retries } = await start({ thinking });
      await expect(history).rejects.toThrow("bound to a different conversation");
      expect(requests[1].thinking).toEqual(thinking);
      expect(statuses).toEqual([200, 400]);
      expect(retries).toEqual([]);
    });
  });
});
