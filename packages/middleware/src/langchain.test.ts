import { AIMessage, SystemMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createAgent, createMiddleware } from "langchain";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import {
  CALLS,
  expectAnswers,
  expectOneStableList,
  LIST_END,
  laterPaths,
  liveSkills,
} from "../test/library.ts";
import { langchainSkills } from "./langchain.ts";

function mockModel(calls) {
  const model = fakeModel();
  for (const [name, args] of calls)
    model.respond(new AIMessage({ content: "", tool_calls: [{ id: crypto.randomUUID(), name, args }] }));
  return model.respond(new AIMessage("Done.")).respond(new AIMessage("Done again."));
}
const ask = (content) => ({ messages: [{ role: "user", content }] });
const toolMessages = (model) => model.calls.at(-1).messages.filter(({ type }) => type === "tool");

describe.each([
  ["invoke", (agent, input, config) => agent.invoke(input, config)],
  [
    "stream",
    async (agent, input, config) => {
      for await (const chunk of await agent.stream(input, { ...config, streamMode: "messages" }))
        expect(chunk).toBeDefined();
    },
  ],
])("%s", (_, send) => {
  test("an agent gets one stable list, uses the tools, survives their errors and stores nothing", async () => {
    const model = mockModel(CALLS);
    const checkpointer = new MemorySaver();
    const wrapsTools = createMiddleware({
      name: "Other",
      wrapToolCall: (request, handler) => handler(request),
    });
    const middleware = [
      wrapsTools,
      langchainSkills(liveSkills({ nodes: ["main"] }), { paths: laterPaths(), images: true }),
    ];
    const agent = createAgent({ name: "main", model, systemPrompt: "Be brief.", middleware, checkpointer });
    const config = { configurable: { thread_id: "1" } };
    for (const content of ["Hi", "Again"]) await send(agent, ask(content), config);

    const requests = model.calls.map(({ messages }) => messages.map(({ content }) => content));
    expectOneStableList(
      model.calls.map(({ messages }) => messages[0].text),
      requests,
    );
    expectAnswers(toolMessages(model).map(({ content }) => content));
    expect(toolMessages(model).map(({ status }) => status)).toEqual([
      "success",
      "success",
      "error",
      "error",
      "success",
    ]);
    const checkpoints = [];
    for await (const checkpoint of checkpointer.list(config)) checkpoints.push(checkpoint);
    expect(JSON.stringify(checkpoints)).toContain("Steps for pdf.");
    expect(JSON.stringify(checkpoints)).not.toContain(LIST_END);
  });

  test("another agent gets neither list nor tools, even if its model calls one", async () => {
    const model = mockModel(CALLS.slice(0, 1));
    const bindTools = vi.spyOn(model, "bindTools");
    await send(
      createAgent({ name: "other", model, middleware: [langchainSkills(liveSkills({ nodes: ["main"] }))] }),
      ask("Hi"),
    );
    expect(JSON.stringify(model.calls.map(({ messages }) => messages))).not.toMatch(
      /available_skills|Steps for/,
    );
    expect(bindTools.mock.calls.flatMap(([tools]) => tools)).toEqual([]);
    expect(toolMessages(model)).toMatchObject([{ status: "error" }]);
  });
});

test("nodes also names the outer graph's node that runs an agent", async () => {
  const middleware = [langchainSkills(liveSkills({ nodes: ["think"] }))];
  const [think, review] = [mockModel(CALLS.slice(0, 1)), mockModel([])];
  await new StateGraph(MessagesAnnotation)
    .addNode("think", createAgent({ model: think, middleware }).graph)
    .addNode("review", createAgent({ model: review, middleware }).graph)
    .addEdge(START, "think")
    .addEdge("think", "review")
    .compile()
    .invoke(ask("Hi"));
  expect([think, review].map((model) => model.calls[0].messages[0].text.includes(LIST_END))).toEqual([
    true,
    false,
  ]);
  expect(toolMessages(think)).toMatchObject([{ status: "success" }]);
});

test.each([
  [undefined, ["system", "human"]],
  ["separate", ["system", "system", "human"]],
])(
  "system text among the messages is respected, and not changed in the state (%s)",
  async (placement, types) => {
    const model = mockModel([]);
    const agent = createAgent({ model, middleware: [langchainSkills(liveSkills(), { placement })] });
    const state = await agent.invoke({
      messages: [new SystemMessage("Be brief."), { role: "user", content: "Hi" }],
    });
    expect(model.calls[0].messages.map(({ type }) => type)).toEqual(types);
    expect(model.calls[0].messages.at(-2).text).toContain(LIST_END);
    expect(JSON.stringify(state)).not.toContain(LIST_END);
  },
);

test.each(["v1", "v2"])("callbacks see the agent's whole state (tool calls: %s)", async (version) => {
  const model = mockModel(CALLS.slice(0, 1));
  const conversation = vi.fn(({ state }) => state.chat);
  const other = createMiddleware({
    name: "Other",
    stateSchema: z.object({ chat: z.string() }),
    wrapModelCall: (request, handler) => handler({ ...request, messages: request.messages.slice(-2) }),
  });
  const middleware = [
    other,
    langchainSkills(liveSkills(), { paths: ({ state }) => state.files, conversation }),
  ];
  const stateSchema = z.object({ files: z.array(z.string()) });
  const input = { messages: ["One", "Two", "Three"], files: ["db/a.sql"], chat: "c" };
  await createAgent({ model, stateSchema, middleware, version }).invoke(input);

  expect(JSON.stringify(model.calls[0].messages)).toContain("Steps for sql.");
  const [ofModel, ofTool] = conversation.mock.calls.map(([{ state, messages }]) => ({ state, messages }));
  expect(ofModel.state).toMatchObject({ files: ["db/a.sql"], chat: "c" });
  expect(ofTool).toEqual(ofModel);
});

test("prepare gets a signal that aborts with the run", async () => {
  const skills = liveSkills();
  const run = new AbortController();
  const aborted = [];
  vi.spyOn(skills, "prepare").mockImplementation(async ({ signal }) => {
    aborted.push(signal.aborted);
    run.abort();
    aborted.push(signal.aborted);
    throw signal.reason;
  });
  const agent = createAgent({ model: mockModel([]), middleware: [langchainSkills(skills)] });
  await expect(agent.invoke(ask("Hi"), { signal: run.signal })).rejects.toThrow(/abort/i);
  expect(aborted).toEqual([false, true]);
});

test("bad input gets the tool's own answer, not a stack trace", async () => {
  const model = mockModel([["load_skill", { name: 5 }]]);
  await createAgent({ model, middleware: [langchainSkills(liveSkills())] }).invoke(ask("Hi"));
  expect(toolMessages(model)).toMatchObject([
    { status: "error", content: expect.stringMatching(/^invalid input for load_skill[^\n]*$/) },
  ]);
});

test("a provider can turn the tools into JSON Schema, which the mock model never does", () => {
  const schemas = langchainSkills(liveSkills()).tools.map(
    (each) => convertToOpenAITool(each).function.parameters,
  );
  expect(schemas.map(({ required }) => required)).toEqual([["name"], ["name", "path"], ["query"]]);
});
