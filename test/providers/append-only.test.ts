// Claude binds a thinking block to the system text, the tools and the messages before it, and refuses it anywhere else.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import { ChatAnthropic } from "@langchain/anthropic";
import { Skills } from "@skillspool/core";
import { LiveSkills, toolContent, toolJsonSchema } from "@skillspool/middleware";
import { aiSdkSkills } from "@skillspool/middleware/ai-sdk";
import { langchainSkills } from "@skillspool/middleware/langchain";
import { generateText, stepCountIs, wrapLanguageModel } from "ai";
import fc from "fast-check";
import { createAgent } from "langchain";
import { describe, expect, onTestFinished, test } from "vitest";
import { changingLibrary, growth, NAMES, textsOf } from "../../packages/middleware/test/changing-library.ts";
import { tree } from "../tree.ts";

const MODEL = "claude-sonnet-5-5";
const apiKey = "-";

function signatureAt({ system, tools, messages }, index) {
  const before = JSON.stringify([system, tools, messages.slice(0, index)]);
  return createHash("sha256").update(before).digest("base64");
}

function thinkingIn(request) {
  return request.messages.flatMap(({ content }, index) =>
    [content]
      .flat()
      .filter(({ type }) => type === "thinking")
      .map(({ signature }) => ({ isBound: signature === signatureAt(request, index) })),
  );
}

/** Claude's API on loopback. `onRequest` gets each accepted request, and returns the skills to load in answer. */
async function mockClaude(onRequest) {
  const refused = [];
  let calls = 0;
  const server = createServer(async (incoming, response) => {
    const request = await json(incoming);
    response.setHeader("content-type", "application/json");
    if (thinkingIn(request).some(({ isBound }) => !isBound)) {
      refused.push(request);
      const error = {
        type: "invalid_request_error",
        message: "The block is bound to a different conversation",
      };
      return response.writeHead(400).end(JSON.stringify({ type: "error", error }));
    }
    const uses = onRequest(request).map((name) => ({
      type: "tool_use",
      id: `c${calls++}`,
      name: "load_skill",
      input: { name },
    }));
    const thinking = {
      type: "thinking",
      thinking: "Hm.",
      signature: signatureAt(request, request.messages.length),
    };
    response.end(
      JSON.stringify({
        id: `m${calls++}`,
        type: "message",
        role: "assistant",
        stop_reason: uses.length > 0 ? "tool_use" : "end_turn",
        usage: { input_tokens: 1, output_tokens: 1 },
        content: [thinking, ...(uses.length > 0 ? uses : [{ type: "text", text: "Done." }])],
      }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, refused };
}

/** Each client returns a function that runs one turn, and returns the longer history. */
const CLIENTS = {
  "the AI SDK"(baseURL, skills, options) {
    const { middleware, tools } = aiSdkSkills(skills, options);
    const model = wrapLanguageModel({ model: createAnthropic({ baseURL, apiKey })(MODEL), middleware });
    return async (messages) => {
      const result = await generateText({
        model,
        tools,
        system: "Be brief.",
        messages,
        stopWhen: stepCountIs(9),
      });
      return [...messages, ...result.responseMessages];
    };
  },
  LangChain(anthropicApiUrl, skills, options) {
    const agent = createAgent({
      model: new ChatAnthropic({ model: MODEL, apiKey, anthropicApiUrl, maxTokens: 99 }),
      systemPrompt: "Be brief.",
      middleware: [langchainSkills(skills, options)],
    });
    return async (messages) => (await agent.invoke({ messages })).messages;
  },
  "the Anthropic SDK"(baseURL, skills, { conversation, paths }) {
    const client = new Anthropic({ baseURL, apiKey });
    const [load] = skills.tools();
    const tools = [{ name: load.name, description: load.description, input_schema: toolJsonSchema(load) }];
    const caller = { conversation: conversation() };
    async function call({ id, input }) {
      const { text } = toolContent(await load.execute(input, caller));
      return { type: "tool_result", tool_use_id: id, content: text };
    }
    return async (history) => {
      const messages = [...history];
      for (;;) {
        const prepared = await skills.prepare({ ...caller, request: { messages }, paths: paths() });
        const { content } = await client.messages.create({
          model: MODEL,
          max_tokens: 99,
          tools,
          ...prepared,
        });
        messages.push({ role: "assistant", content });
        const uses = content.filter(({ type }) => type === "tool_use");
        if (uses.length === 0) return messages;
        messages.push({ role: "user", content: await Promise.all(uses.map(call)) });
      }
    };
  },
};

const changes = fc.array(growth, { maxLength: 3 });
const loads = fc.array(fc.constantFrom("pdf", "xls", "sql"), { minLength: 1, maxLength: 2 });
const turn = fc.record({
  text: fc.constantFrom("Go on", "Thanks", "/deploy test", "/deploy live", "/pdf", "/doc"),
  steps: fc.array(fc.record({ changes, loads }), { maxLength: 2 }),
  afterwards: changes,
});

describe.each(Object.entries(CLIENTS))("%s", (_, connect) => {
  async function converse(seed, conversation) {
    const root = tree();
    const library = changingLibrary(root);
    const accepted = [];
    const steps = [];
    const { url, refused } = await mockClaude((request) => {
      const active = NAMES.filter(library.isActive).map((name) => [name, library.skills[name].body]);
      accepted.push({ request, active });
      const { changes, loads = [] } = steps.shift();
      for (const change of changes) library.change(change);
      return loads;
    });
    const skills = new LiveSkills(new Skills({ sources: [root], maxAge: 0 }), { commands: true });
    const run = connect(url, skills, { conversation: () => conversation, paths: library.paths });
    let messages = [];
    for (const each of fc.sample(turn, { seed, numRuns: 8 })) {
      steps.push(...each.steps, { changes: each.afterwards });
      try {
        messages = await run([...messages, { role: "user", content: each.text }]);
      } catch (error) {
        if (refused.length === 0) throw error;
      }
      if (refused.length > 0) break;
    }
    return { accepted, refused };
  }

  test.each([1, 2, 3, 4])(
    "with an id, Claude accepts every first try while skills change (seed %i)",
    async (seed) => {
      const { accepted, refused } = await converse(seed, "a");
      expect(refused).toEqual([]);
      for (const [index, { request, active }] of accepted.entries()) {
        expect(thinkingIn(request)).toHaveLength(index);
        const text = JSON.stringify([request.system, request.messages]);
        for (const [name, version] of active)
          expect(textsOf(text, "Body", name).at(-1)?.version).toBe(version);
      }
      expect(JSON.stringify(accepted.at(-1).request)).toContain("<skill_update>");
    },
  );

  test("without an id, the same changes meet a refusal", async () => {
    expect((await converse(1, undefined)).refused).not.toEqual([]);
  });
});
