import { basename } from "node:path";
import { createAnthropic } from "@ai-sdk/anthropic";
import { aiSdkSkills } from "@skillspool/middleware/ai-sdk";
import * as ai from "ai";
import { expect, test, vi } from "vitest";
import {
  APP_TOOLS,
  CHAT_CALLS,
  chatLibrary,
  storedAnswer,
} from "../../packages/middleware/test/chat-calls.ts";
import { claudeApi, toolResultsIn } from "./claude-api.ts";

vi.stubEnv("MASTRA_TELEMETRY_DISABLED", "1");

const userSays = (id) => ({ id, role: "user", parts: [{ type: "text", text: "Go on." }] });

async function setUp() {
  const root = chatLibrary();
  const api = await claudeApi(CHAT_CALLS.map(([name, input]) => ({ name, input })));
  const claude = createAnthropic({ baseURL: api.url, apiKey: "-" })("claude-sonnet-5-5");
  function newAgent() {
    const { middleware, tools } = aiSdkSkills(root, { tools: APP_TOOLS, conversation: () => "chat" });
    return { model: ai.wrapLanguageModel({ model: claude, middleware }), tools };
  }
  return { root, api, newAgent };
}

function expectSameResults({ accepted, refused }) {
  expect(accepted).toHaveLength(CHAT_CALLS.length + 2);
  const [first, second] = accepted
    .slice(-2)
    .map((body) => toolResultsIn(body).map((each) => JSON.stringify(each)));
  expect(first).toEqual(CHAT_CALLS.map(([, , part]) => expect.stringContaining(part)));
  expect(second).toEqual(first);
  expect(refused).toHaveLength(0);
}

test.each([
  ["without", false],
  ["with", true],
])("Claude accepts the second turn of a useChat route %s { tools }", async (_, passesTools) => {
  const { root, api, newAgent } = await setUp();
  const messages = [];
  for (const id of ["u1", "u2"]) {
    messages.push(userSays(id));
    const { model, tools } = newAgent();
    const history = await ai.convertToModelMessages(messages, passesTools ? { tools } : {});
    const result = ai.streamText({ model, tools, messages: history, stopWhen: ai.stepCountIs(20) });
    messages.push(await storedAnswer(ai.readUIMessageStream({ stream: result.toUIMessageStream() })));
  }
  expectSameResults(api);
  expect(JSON.stringify(messages)).not.toContain(basename(root));
});

test("Claude accepts the second turn of a Mastra agent that is given UI messages", async () => {
  const { Agent } = await import("@mastra/core/agent");
  const { root, api, newAgent } = await setUp();
  let messages = [];
  for (const id of ["u1", "u2"]) {
    const agent = new Agent({ id: "main", name: "main", instructions: "Be brief.", ...newAgent() });
    const result = await agent.stream([...messages, userSays(id)], { maxSteps: 20 });
    await result.consumeStream();
    messages = JSON.parse(JSON.stringify(result.messageList.get.all.aiV6.ui()));
  }
  expectSameResults(api);
  expect(JSON.stringify(messages)).not.toContain(basename(root));
});
