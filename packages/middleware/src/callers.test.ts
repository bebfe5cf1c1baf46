// Two conversations at once on one adapter. Their prompts, and the ids and inputs of their calls, are equal.
import { AsyncLocalStorage } from "node:async_hooks";
import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { Command, MemorySaver } from "@langchain/langgraph";
import * as agents from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import * as v7 from "ai";
import * as v6 from "ai-v6";
import { createAgent, humanInTheLoopMiddleware } from "langchain";
import { describe, expect, test } from "vitest";
import { callingModel, meeting, whoami } from "../test/callers.ts";
import { aiSdkSkills } from "./ai-sdk.ts";
import { langchainSkills } from "./langchain.ts";
import { openaiAgentsSkills } from "./openai-agents.ts";

agents.setTracingDisabled(true);

const REFUSED = "whoami was not run, because its conversation is unknown";
const both = (run) => Promise.all(["a", "b"].map(run));

describe.each([
  ["7", "generateText", v7],
  ["7", "streamText", v7],
  ["6", "generateText", v6],
  ["6", "streamText", v6],
])("ai %s, %s", (_, method, ai) => {
  const fromHeader = ({ headers }) => headers.chat;
  const open = (conversation = fromHeader) =>
    aiSdkSkills([], { tools: [whoami], node: "main", conversation });

  /** Resolves to the new messages, and to the text of all that leaves the run: history, requests and UI stream. */
  async function send({ middleware, tools }, chat, { model = callingModel(), ...more } = {}) {
    const result = await ai[method]({
      model: ai.wrapLanguageModel({ model, middleware }),
      tools,
      messages: [{ role: "user", content: "Hi" }],
      headers: { chat },
      abortSignal: new AbortController().signal,
      stopWhen: ai.stepCountIs(3),
      ...more,
    });
    const chunks = [];
    for await (const chunk of result.toUIMessageStream?.() ?? []) chunks.push(chunk);
    const messages = (await result.responseMessages) ?? (await result.response).messages;
    return { messages, all: JSON.stringify([messages, chunks, model.prompts, await result.steps]) };
  }

  test("each call gets its own caller, and nothing shows how", async () => {
    const adapter = open();
    const meet = meeting();
    // The first conversation's call runs only after the second's has.
    const first = {
      ...adapter.tools.whoami,
      execute: (...call) => second.then(() => adapter.tools.whoami.execute(...call)),
    };
    const a = send({ ...adapter, tools: { whoami: first } }, "a", { model: callingModel({ before: meet }) });
    const second = send(adapter, "b", { model: callingModel({ before: meet }) });
    for (const [chat, { messages, all }] of [
      ["a", await a],
      ["b", await second],
    ]) {
      expect(messages[0].content).toMatchObject([{ toolCallId: "c1", input: {} }]);
      expect(messages[1].content[0].output.value).toBe(`${chat} main signal`);
      expect(all).not.toMatch(/skillspoolToken|_skillspool/);
    }
  });

  test("a tool that is marked strict gets its caller", async () => {
    const adapter = open();
    adapter.tools.whoami.strict = true;
    const { all } = await send(adapter, "a");
    expect(all).toContain("a main signal");
    expect(all).not.toContain("_skillspool");
  });

  test("a model cannot choose its caller", async () => {
    const model = callingModel({ input: '{"skillspoolToken":"b","conversation":"b"}' });
    expect((await send(open(), "a", { model })).all).toContain("a main signal");
  });

  test.each([
    ["broken JSON", '{"a":', {}],
    ["a list", "[]", {}],
    ["a key that the SDK refuses", '{"__proto__":{}}', {}],
    ["a tool that is not active", "{}", { activeTools: ["load_skill"] }],
  ])("a call with %s is not run, and shows no token", async (_, input, more) => {
    const { all } = await send(open(), "a", { model: callingModel({ input }), ...more });
    expect(all).not.toMatch(/skillspoolToken|main signal/);
  });

  test.each([
    ["a callback is refused", fromHeader, REFUSED],
    ["a string runs", "a", "a main signal"],
  ])("a call that is approved in a later request: with %s", async (_, conversation, expected) => {
    const adapter = open(conversation);
    adapter.tools.whoami.needsApproval = true;
    const [asked] = await both((chat) => send(adapter, chat));
    expect(asked.all).not.toContain("skillspoolToken");
    const { approvalId } = asked.messages[0].content.at(-1);
    const approval = {
      role: "tool",
      content: [{ type: "tool-approval-response", approvalId, approved: true }],
    };
    const stored = JSON.stringify([{ role: "user", content: "Hi" }, ...asked.messages, approval]);
    expect((await send(adapter, "a", { messages: JSON.parse(stored) })).all).toContain(expected);
  });

  test("without an id, a call has no conversation", async () => {
    expect((await send(open(), undefined)).all).toContain("undefined main signal");
    expect((await send(aiSdkSkills([], { tools: [whoami] }), "a")).all).toContain(
      "undefined undefined signal",
    );
  });
});

describe("LangChain", () => {
  const fromThread = ({ runtime }) => runtime.configurable.thread_id;
  const input = { messages: [{ role: "user", content: "Hi" }] };
  function open(conversation, { middleware = [], ...more } = {}) {
    const model = fakeModel();
    for (let step = 0; step < 4; step++) {
      model.respond((messages) => {
        const calls = messages.at(-1).type === "tool" ? [] : [{ id: "c1", name: "whoami", args: {} }];
        return new AIMessage({ content: "", tool_calls: calls });
      });
    }
    const skills = langchainSkills([], { tools: [whoami], conversation });
    return createAgent({ name: "main", model, middleware: [skills, ...middleware], ...more });
  }
  const answerOf = ({ messages }) => messages.find(({ type }) => type === "tool").content;
  const thread = (thread_id) => ({ configurable: { thread_id }, context: { chat: thread_id } });

  test.each([
    ["thread", fromThread],
    ["context", ({ runtime }) => runtime.context.chat],
    ["newest message", ({ messages }) => messages.at(-1).id],
  ])("each call gets its own caller, from the %s", async (_, conversation) => {
    const agent = open(conversation);
    const results = await both((id) =>
      agent.invoke({ messages: [{ ...input.messages[0], id }] }, thread(id)),
    );
    expect(results.map(answerOf)).toEqual(["a main signal", "b main signal"]);
  });

  test("calls that another process resumes get their callers", async () => {
    const checkpointer = new MemorySaver();
    const middleware = [humanInTheLoopMiddleware({ interruptOn: { whoami: true } })];
    const [before, after] = [1, 2].map(() => open(fromThread, { checkpointer, middleware }));
    const paused = await both((id) => before.invoke(input, thread(id)));
    expect(paused[0].__interrupt__).toHaveLength(1);
    const resume = { decisions: [{ type: "approve" }] };
    const results = await both((id) => after.invoke(new Command({ resume }), thread(id)));
    expect(results.map(answerOf)).toEqual(["a main signal", "b main signal"]);
  });

  test("a string is the id, and with a callback a call outside an agent is refused", async () => {
    expect(answerOf(await open("a").invoke(input))).toBe("a main signal");
    const tool = langchainSkills([], { tools: [whoami], conversation: fromThread }).tools.at(-1);
    expect((await tool.invoke({ type: "tool_call", id: "c1", name: "whoami", args: {} })).content).toContain(
      REFUSED,
    );
  });
});

describe.each([false, true])("OpenAI Agents, stream: %s", (stream) => {
  const call = (name, input = {}) => functionCall(name, input, { callId: name });
  const agentOf = (name, tools, ...steps) =>
    new agents.Agent({ name, tools, model: new ScriptedModel([...steps, [assistantMessage("Done.")]]) });
  const open = (conversation) => openaiAgentsSkills([], { tools: [whoami], conversation });
  const fromText = ({ modelData }) => modelData.input[0].content;

  async function send(
    { tools, callModelInputFilter },
    input,
    context,
    agent = agentOf("main", tools, [call("whoami")]),
  ) {
    const result = await agents.run(agent, input, { callModelInputFilter, context, stream });
    if (stream) for await (const _ of result);
    await result.completed;
    return result;
  }
  const answerOf = ({ history }) =>
    history.find(({ type, name }) => type === "function_call_result" && name === "whoami").output.text;

  test("each call gets its own caller, from its context", async () => {
    const adapter = open(({ context }) => context);
    const results = await both((chat) => send(adapter, "Hi", chat));
    expect(results.map(answerOf)).toEqual([
      expect.stringMatching(/^a main/),
      expect.stringMatching(/^b main/),
    ]);
  });

  test.each([
    ["one context", {}],
    ["one RunContext", new agents.RunContext({})],
    ["no context", undefined],
  ])("runs with %s get their own callers", async (_, context) => {
    const chats = new AsyncLocalStorage();
    const adapter = open(() => chats.getStore());
    const results = await both((chat) => chats.run(chat, () => send(adapter, "Hi", context)));
    expect(results.map(answerOf)).toEqual([
      expect.stringMatching(/^a main/),
      expect.stringMatching(/^b main/),
    ]);
  });

  test("a callback that reads the request serves runs with no context, and is refused for a shared one", async () => {
    const adapter = open(fromText);
    const alone = await both((chat) => send(adapter, chat));
    expect(alone.map(answerOf)).toEqual([expect.stringMatching(/^a main/), expect.stringMatching(/^b main/)]);
    for (const context of [{}, new agents.RunContext({})]) {
      const shared = await both((chat) => send(adapter, chat, context));
      expect(shared.map(answerOf)).toEqual(Array(2).fill(expect.stringContaining(REFUSED)));
    }
  });

  test("a call that another process resumes gets its caller", async () => {
    const [before, after] = [1, 2].map(() => open(({ context }) => context.chat));
    for (const { tools } of [before, after]) tools.at(-1).needsApproval = async () => true;
    const paused = await send(before, "Hi", { chat: "a" });
    const agent = agentOf("main", after.tools);
    const state = await agents.RunState.fromString(agent, paused.state.toString());
    state.approve(state.getInterruptions()[0]);
    expect(answerOf(await send(after, state, undefined, agent))).toMatch(/^a main/);
  });

  test("an agent that runs as a tool does not lend its name to its parent's calls", async () => {
    const adapter = open("a");
    const helper = agentOf("helper", adapter.tools).asTool({ toolName: "ask", toolDescription: "Asks." });
    const meet = meeting();
    const invoke = helper.invoke;
    helper.invoke = (...args) => invoke(...args).finally(meet);
    const own = adapter.tools.at(-1);
    const late = { ...own, invoke: (...args) => meet().then(() => own.invoke(...args)) };
    const agent = agentOf("main", [helper, late], [call("ask", { input: "Hi" }), call("whoami")]);
    expect(answerOf(await send(adapter, "Hi", undefined, agent))).toMatch(/^a main/);
  });
});
