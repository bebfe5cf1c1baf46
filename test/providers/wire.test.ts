// The real provider packages, against a mock of each API. What is checked is the request on the wire.
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { ChatAnthropic } from "@langchain/anthropic";
import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { ChatOpenAI } from "@langchain/openai";
import * as agents from "@openai/agents";
import { embedded, Skills } from "@skillspool/core";
import { LiveSkills } from "@skillspool/middleware";
import { aiSdkSkills } from "@skillspool/middleware/ai-sdk";
import { langchainSkills } from "@skillspool/middleware/langchain";
import { openaiAgentsSkills } from "@skillspool/middleware/openai-agents";
import { generateText, stepCountIs, wrapLanguageModel } from "ai";
import { createAgent, providerStrategy } from "langchain";
import OpenAI from "openai";
import { toStrictJsonSchema } from "openai/lib/transform";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { PNG, skillText } from "../tree.ts";
import { mockApi, stringsOf } from "./api.ts";

agents.setTracingDisabled(true);
vi.stubEnv("MASTRA_TELEMETRY_DISABLED", "1");

const BODY = 'Say "hello".\nThen go on.';
const CALLS = [
  { name: "load_skill", input: { name: "pdf", offset: null } },
  { name: "read_skill_asset", input: { name: "pdf", path: "logo.png", offset: null } },
];
const apiKey = "-";
const skills = () =>
  new LiveSkills(
    new Skills({
      sources: [embedded({ "pdf/SKILL.md": skillText("pdf", { body: BODY }), "pdf/logo.png": PNG })],
    }),
  );

/** @param imageAt - Where the API takes an image, or nothing if the model must get a line about it. */
function expectWire({ requests }, imageAt) {
  const strings = stringsOf(requests.at(-1));
  const placesOf = (part) => strings.filter(({ text }) => text.includes(part)).map(({ path }) => path);
  expect(requests).toHaveLength(3);
  expect(placesOf("- pdf: Does pdf.")).toHaveLength(1);
  expect(placesOf(`${BODY}\n</skill_content>`)).toHaveLength(1);
  expect(placesOf(PNG.toString("base64"))).toEqual(imageAt ? [imageAt] : []);
  if (!imageAt) expect(placesOf("cannot be shown")).toHaveLength(1);
}

/** OpenAI's own checker throws for a schema that its strict mode refuses. */
function expectStrict({ requests }) {
  const tools = requests[0].tools.map((tool) => tool.function ?? tool);
  expect(tools.map((tool) => tool.strict)).toEqual([true, true, true]);
  for (const { parameters, input_schema: schema = parameters } of tools) {
    expect(toStrictJsonSchema(schema).required).toEqual(Object.keys(schema.properties));
    expect(JSON.stringify(schema)).not.toMatch(/"(?:minimum|maximum|minLength)"/);
  }
}

const AT = {
  responses: "input.output.image_url",
  anthropic: "messages.content.content.source.data",
  google: "contents.parts.functionResponse.parts.inlineData.data",
};

const AI_MODELS = [
  ["OpenAI Responses", (baseURL) => createOpenAI({ baseURL, apiKey }).responses("gpt-5"), AT.responses, true],
  ["Chat Completions", (baseURL) => createOpenAI({ baseURL, apiKey }).chat("gpt-5"), undefined, true],
  [
    "an OpenAI-compatible API",
    (baseURL) => createOpenAICompatible({ name: "anthropic", baseURL })("m"),
    undefined,
    true,
  ],
  ["Anthropic", (baseURL) => createAnthropic({ baseURL, apiKey })("claude-sonnet-4-5"), AT.anthropic, true],
  [
    "Google",
    (baseURL) => createGoogleGenerativeAI({ baseURL, apiKey })("gemini-3-flash-preview"),
    AT.google,
    false,
  ],
];

describe.each(AI_MODELS)("the AI SDK on %s", (_, modelAt, imageAt, hasStrictTools) => {
  async function converse(options, change = {}) {
    const api = await mockApi(CALLS);
    const { middleware, tools } = aiSdkSkills(skills(), options);
    for (const tool of Object.values(tools)) Object.assign(tool, change);
    await generateText({
      model: wrapLanguageModel({ model: modelAt(api.url), middleware }),
      tools,
      prompt: "Hi",
      stopWhen: stepCountIs(5),
    });
    return api;
  }

  test("sends plain text, and an image only as an image", async () => {
    expectWire(await converse(), imageAt);
    expectWire(await converse({ images: false }), undefined);
  });

  test.runIf(hasStrictTools)("sends tools that strict mode accepts", async () =>
    expectStrict(await converse({}, { strict: true })),
  );

  test("works under Mastra", async () => {
    const { Agent } = await import("@mastra/core/agent");
    const api = await mockApi(CALLS);
    const { middleware, tools } = aiSdkSkills(skills());
    const model = wrapLanguageModel({ model: modelAt(api.url), middleware });
    await new Agent({ id: "writer", name: "writer", instructions: "Be brief.", model, tools }).generate("Hi");
    expectWire(api, imageAt);
  });
});

const chatOpenAI = (baseURL, more) =>
  new ChatOpenAI({ model: "gpt-4.1", apiKey, configuration: { baseURL }, ...more });

describe.each([
  ["OpenAI Responses", (url) => chatOpenAI(url, { useResponsesApi: true }), AT.responses],
  ["Chat Completions", chatOpenAI, undefined],
  [
    "Anthropic",
    (anthropicApiUrl) =>
      new ChatAnthropic({ model: "claude-sonnet-4-5", apiKey, anthropicApiUrl, maxTokens: 99 }),
    AT.anthropic,
  ],
  [
    "Google",
    (baseUrl) => new ChatGoogleGenerativeAI({ model: "gemini-3-flash-preview", apiKey, baseUrl }),
    undefined,
  ],
])("LangChain on %s", (name, modelAt, imageAt) => {
  test.each([false, true])(
    "sends plain text, and an image only as an image (response schema: %s)",
    async (structured) => {
      const api = await mockApi(CALLS, '{"done":true}');
      const responseFormat = structured ? providerStrategy(z.object({ done: z.boolean() })) : undefined;
      const agent = createAgent({
        model: modelAt(api.url),
        systemPrompt: "Be brief.",
        responseFormat,
        middleware: [langchainSkills(skills())],
      });
      await agent.invoke({ messages: [{ role: "user", content: "Hi" }] });
      expectWire(api, imageAt);
      if (structured && name === "Chat Completions") expectStrict(api);
      // Gemini's schemas have no null type.
      if (name === "Google") expect(JSON.stringify(api.requests[0].tools)).not.toContain("null");
    },
  );
});

test.each([false, true])(
  "LangChain sends strict tools when ChatOpenAI is set to (Responses: %s)",
  async (useResponsesApi) => {
    const api = await mockApi(CALLS);
    const model = chatOpenAI(api.url, { useResponsesApi, supportsStrictToolCalling: true });
    await createAgent({ model, middleware: [langchainSkills(skills())] }).invoke({
      messages: [{ role: "user", content: "Hi" }],
    });
    expectStrict(api);
  },
);

test.each([
  ["Responses", true, false, AT.responses],
  ["Chat Completions", false, false, undefined],
  ["Responses, by name", true, true, AT.responses],
  ["Chat Completions, by name", false, true, undefined],
])(
  "OpenAI Agents on %s sends plain text, and an image only as an image",
  async (_, useResponses, byName, imageAt) => {
    const api = await mockApi(CALLS, '{"done":true}');
    const modelProvider = new agents.OpenAIProvider({
      openAIClient: new OpenAI({ baseURL: api.url, apiKey }),
      useResponses,
    });
    const { tools, callModelInputFilter } = openaiAgentsSkills(skills());
    const model = byName ? "gpt-4.1" : await modelProvider.getModel("gpt-4.1");
    const agent = new agents.Agent({
      name: "writer",
      model,
      tools,
      outputType: z.object({ done: z.boolean() }),
    });
    await new agents.Runner({ modelProvider, tracingDisabled: true }).run(agent, "Hi", {
      callModelInputFilter,
    });
    expectWire(api, imageAt);
    expect(api.requests[0].tools.map((tool) => (tool.function ?? tool).strict)).toEqual([
      false,
      false,
      false,
    ]);
  },
);
