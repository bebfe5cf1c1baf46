// Other middleware may change the model or the messages after ours has seen them.
import { ChatAnthropic } from "@langchain/anthropic";
import { ToolMessage } from "@langchain/core/messages";
import { RunnableBinding } from "@langchain/core/runnables";
import { ChatOpenAI } from "@langchain/openai";
import { embedded, Skills } from "@skillspool/core";
import { langchainSkills } from "@skillspool/middleware/langchain";
import {
  anthropicPromptCachingMiddleware,
  createAgent,
  createMiddleware,
  initChatModel,
  modelFallbackMiddleware,
} from "langchain";
import { expect, test } from "vitest";
import { PNG, skillText } from "../tree.ts";
import { mockApi } from "./api.ts";

const IMAGE = PNG.toString("base64");
const claudeFields = (anthropicApiUrl) => ({ apiKey: "-", anthropicApiUrl, maxTokens: 99, maxRetries: 0 });
const claude = (url, more) =>
  new ChatAnthropic({ model: "claude-sonnet-4-5", ...claudeFields(url), ...more });
const chatCompletions = (baseURL) =>
  new ChatOpenAI({ model: "gpt-4.1", apiKey: "-", configuration: { baseURL } });
const overloaded = (url) =>
  claude(url, { clientOptions: { fetch: async () => Response.json({}, { status: 529 }) } });

function skills(options) {
  const source = embedded({ "pdf/SKILL.md": skillText("pdf"), "pdf/logo.png": PNG });
  return langchainSkills(new Skills({ sources: [source] }), options);
}

/** Resolves to the text of the request that follows the reading of an image. */
async function requestAfterImage(agentAt) {
  const api = await mockApi([{ name: "read_skill_asset", input: { name: "pdf", path: "logo.png" } }]);
  const { messages } = await createAgent(await agentAt(api.url)).invoke({ messages: ["Hi"] });
  expect(JSON.stringify(messages)).toContain(IMAGE);
  expect(api.requests).toHaveLength(2);
  return JSON.stringify(api.requests[1]);
}

test("a fallback model gets a line in place of an image that its API refuses", async () => {
  const request = await requestAfterImage((url) => ({
    model: overloaded(url),
    middleware: [skills(), modelFallbackMiddleware(chatCompletions(url))],
  }));
  expect(request).not.toContain(IMAGE);
  expect(request).toContain("cannot be shown");
});

test.each([
  ["the skills are listed last", (fallback) => [fallback, skills()]],
  ["images is true", (fallback) => [skills({ images: true }), fallback]],
])("a fallback model gets the image when %s", async (_, listed) => {
  const request = await requestAfterImage((url) => ({
    model: overloaded(url),
    middleware: listed(modelFallbackMiddleware(claude(url))),
  }));
  expect(request).toContain(IMAGE);
});

test.each([
  ["an instance", claude],
  ["a name", (url) => initChatModel("anthropic:claude-sonnet-4-5", claudeFields(url))],
  ["a binding", (url) => new RunnableBinding({ bound: claude(url), config: {}, kwargs: {} })],
])(
  "the agent's own model, given as %s, gets the image past a fallback that is not used",
  async (_, modelAt) => {
    const request = await requestAfterImage(async (url) => ({
      model: await modelAt(url),
      middleware: [skills(), modelFallbackMiddleware(chatCompletions(url))],
    }));
    expect(request).toContain(IMAGE);
    expect(request).not.toContain("cannot be shown");
  },
);

test("later middleware still recognizes the model", async () => {
  const caching = anthropicPromptCachingMiddleware({
    minMessagesToCache: 1,
    unsupportedModelBehavior: "raise",
  });
  const request = await requestAfterImage((url) => ({ model: claude(url), middleware: [skills(), caching] }));
  expect(request).toContain(IMAGE);
  expect(request).toContain("cache_control");
});

test("an image that later middleware clears stays cleared", async () => {
  const clear = (message) =>
    message.type === "tool" ? new ToolMessage({ ...message, content: "[cleared]" }) : message;
  const clearing = createMiddleware({
    name: "Clearing",
    wrapModelCall: (request, handler) => handler({ ...request, messages: request.messages.map(clear) }),
  });
  const request = await requestAfterImage((url) => ({
    model: claude(url),
    middleware: [skills(), clearing],
  }));
  expect(request).not.toContain(IMAGE);
  expect(request).toContain("[cleared]");
});
