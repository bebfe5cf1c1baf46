import { Agent, MemorySession, run, setTracingDisabled } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { describe, expect, test } from "vitest";
import {
  CALLS,
  expectAnswers,
  expectOneStableList,
  LIST_END,
  laterPaths,
  liveSkills,
} from "../test/library.ts";
import { openaiAgentsSkills } from "./openai-agents.ts";

setTracingDisabled(true);

const mockModel = (calls) =>
  new ScriptedModel([
    ...calls.map(([name, args], index) => [functionCall(name, args, { callId: `c${index}` })]),
    [assistantMessage("Done.")],
    [assistantMessage("Done.")],
  ]);
const requestsOf = (model) => model.calls.map(({ request }) => request);

describe.each([false, true])("stream: %s", (stream) => {
  async function send(agent, input, options) {
    const result = await run(agent, input, { ...options, stream });
    if (stream) for await (const event of result) expect(event.type).toBeDefined();
    await result.completed;
    expect(result.finalOutput).toBe("Done.");
    return result;
  }

  test("an agent gets one stable list, uses the tools, survives their errors and stores nothing", async () => {
    const model = mockModel(CALLS);
    const { tools, callModelInputFilter } = openaiAgentsSkills(liveSkills({ nodes: ["main"] }), {
      paths: laterPaths(),
      placement: "separate",
      images: true,
    });
    const agent = new Agent({ name: "main", instructions: "Be brief.", model, tools });
    const session = new MemorySession();
    await send(agent, "Hi", { session, callModelInputFilter });
    const { history } = await send(agent, "Again", { session, callModelInputFilter });

    const requests = requestsOf(model);
    expectOneStableList(
      requests.map((request) => request.systemInstructions),
      requests,
    );
    const outputs = requests
      .at(-1)
      .input.filter(({ type }) => type === "function_call_result")
      .map(({ output }) => output);
    expectAnswers(outputs);
    expect(outputs.at(-1)).toMatchObject([{ type: "input_image" }]);
    expect(JSON.stringify([history, await session.getItems()])).not.toContain(LIST_END);
  });

  test("after a handoff, another agent gets neither list nor tools", async () => {
    const { tools, callModelInputFilter } = openaiAgentsSkills(liveSkills({ nodes: ["main"] }));
    const [first, second] = [mockModel([["transfer_to_other", {}]]), mockModel([])];
    const other = new Agent({ name: "other", model: second, tools });
    await send(new Agent({ name: "main", model: first, tools, handoffs: [other] }), "Hi", {
      callModelInputFilter,
    });
    expect(requestsOf(first)[0].tools).toHaveLength(3);
    expect(JSON.stringify(requestsOf(second))).not.toContain("skill");
  });
});

test("a repeated load in a run's own input is sent once, and stays whole in its history", async () => {
  const { tools, callModelInputFilter } = openaiAgentsSkills(liveSkills());
  const agent = new Agent({ name: "main", model: mockModel([CALLS[0], CALLS[0]]), tools });
  const { history } = await run(agent, "Hi");
  const next = await run(agent, [...history, { role: "user", content: "Again" }], { callModelInputFilter });
  expect(JSON.stringify(requestsOf(agent.model).at(-1))).toContain("already above");
  expect(JSON.stringify(next.history)).not.toContain("already above");
});
