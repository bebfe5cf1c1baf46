// Each framework's real loop behind one face: `say` sends a user message, and the mock model makes the given calls.
// A loop starts with the middleware, a conversation's id and, optionally, a `signal`, the adapter's `images` and `paths`,
// and `around(messages, send)`, which stands before the middleware at each step, where an application trims or retries.
import { AIMessage, RemoveMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { MemorySaver, REMOVE_ALL_MESSAGES } from "@langchain/langgraph";
import * as agents from "@openai/agents";
import { assistantMessage, functionCall, modelResponder, ScriptedModel } from "@openai/agents/testing";
import { SkillError } from "@skillspool/core";
import * as v7 from "ai";
import * as v7Test from "ai/test";
import * as v6 from "ai-v6";
import * as v6Test from "ai-v6/test";
import { createAgent, createMiddleware } from "langchain";
import { aiSdkSkills } from "../src/ai-sdk.ts";
import { toolContent } from "../src/index.ts";
import { langchainSkills } from "../src/langchain.ts";
import { openaiAgentsSkills } from "../src/openai-agents.ts";

agents.setTracingDisabled(true);

const MOST_STEPS = 200;
const passOn = (messages, send) => send(messages);

function stringsIn(value) {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
}

/** A model that keeps each request as one text for its system part and one for each message. */
function script() {
  const requests = [];
  const queue = [];
  function next(system, messages) {
    const parts = [system, ...messages].map((part) => stringsIn(part).join("\n"));
    requests.push(parts);
    const planned = queue.shift();
    const [name, input] = (typeof planned === "function" ? planned(parts.join("\n")) : planned) ?? [];
    return name && { id: `c${requests.length}`, name, input };
  }
  return { requests, queue, next };
}

/** `keepFrom(n)` drops what came before the nth user message, as trimming does. */
function chat({ requests, queue }, { send, history, replace, isUser = ({ role }) => role === "user" }) {
  return {
    requests,
    history,
    isUser,
    last: () => requests.at(-1).join("\n"),
    async say(text, ...calls) {
      queue.push(...calls);
      await send(text);
    },
    async keepFrom(turn) {
      const all = await history();
      const start = all.filter(isUser)[turn];
      await replace(start ? all.slice(all.indexOf(start)) : []);
    },
    replace,
  };
}

function aiLoop(ai, Mock, method) {
  return (skills, conversation, { signal, images, paths, around = passOn } = {}) => {
    const model = script();
    const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
    function step({ prompt: [system, ...messages] }) {
      const call = model.next(system, messages);
      const content = call
        ? [{ type: "tool-call", toolCallId: call.id, toolName: call.name, input: JSON.stringify(call.input) }]
        : [];
      return { content, finishReason: { unified: call ? "tool-calls" : "stop" }, usage, warnings: [] };
    }
    const mock = new Mock({
      doGenerate: async (options) => step(options),
      async doStream(options) {
        const { content, finishReason } = step(options);
        return { stream: ReadableStream.from([...content, { type: "finish", finishReason, usage }]) };
      },
    });
    const { middleware, tools } = aiSdkSkills(skills, { conversation: () => conversation, images, paths });
    function wrap(method) {
      return ({ model, params }) => {
        const [system, ...rest] = params.prompt;
        return around(rest, (kept) => model[method]({ ...params, prompt: [system, ...kept] }));
      };
    }
    const outer = { wrapGenerate: wrap("doGenerate"), wrapStream: wrap("doStream") };
    let messages = [];
    return chat(model, {
      async send(content) {
        messages.push({ role: "user", content });
        const result = await ai[method]({
          model: ai.wrapLanguageModel({ model: mock, middleware: [outer, middleware] }),
          tools,
          system: "Be brief.",
          messages,
          abortSignal: signal,
          stopWhen: ai.stepCountIs(10),
        });
        await result.text;
        messages.push(...((await result.responseMessages) ?? (await result.response).messages));
      },
      history: () => messages,
      replace(kept) {
        messages = kept;
      },
    });
  };
}

function langchainLoop(stream) {
  return (skills, thread, { signal, images, paths, around = passOn } = {}) => {
    const model = script();
    const mock = fakeModel();
    for (let step = 0; step < MOST_STEPS; step++) {
      mock.respond(([system, ...messages]) => {
        const call = model.next(
          system.content,
          messages.map(({ content }) => content),
        );
        return new AIMessage({ content: "Done.", tool_calls: call ? [{ ...call, args: call.input }] : [] });
      });
    }
    const middleware = [
      createMiddleware({
        name: "Around",
        wrapModelCall: (request, handler) =>
          around(request.messages, (messages) => handler({ ...request, messages })),
      }),
      langchainSkills(skills, {
        conversation: ({ runtime }) => thread && runtime.configurable.thread_id,
        images,
        paths,
      }),
    ];
    const checkpointer = new MemorySaver();
    const agent = createAgent({ model: mock, systemPrompt: "Be brief.", middleware, checkpointer });
    const config = { configurable: { thread_id: thread ?? "1" }, signal };
    return chat(model, {
      async send(content) {
        const input = { messages: [{ role: "user", content }] };
        if (!stream) await agent.invoke(input, config);
        else for await (const _ of await agent.stream(input, { ...config, streamMode: "messages" }));
      },
      history: async () => (await agent.graph.getState(config)).values.messages ?? [],
      replace: (kept) =>
        agent.graph.updateState(config, {
          messages: [new RemoveMessage({ id: REMOVE_ALL_MESSAGES }), ...kept],
        }),
      isUser: ({ type }) => type === "human",
    });
  };
}

function agentsLoop(stream) {
  return (skills, conversation, { signal, images, paths, around = passOn } = {}) => {
    const model = script();
    const step = modelResponder(({ request }) => {
      // The SDK's session drops each item's id, and orders its keys anew.
      const items = request.input.map(({ content, arguments: input, output }) => [content, input, output]);
      const call = model.next(request.systemInstructions, items);
      return [call ? functionCall(call.name, call.input, { callId: call.id }) : assistantMessage("Done.")];
    });
    const { tools, callModelInputFilter } = openaiAgentsSkills(skills, {
      conversation: ({ context }) => context.conversation,
      images,
      paths,
    });
    const mock = new ScriptedModel(Array(MOST_STEPS).fill(step));
    const agent = new agents.Agent({ name: "main", instructions: "Be brief.", model: mock, tools });
    const session = new agents.MemorySession();
    return chat(model, {
      async send(text) {
        const context = { conversation };
        const result = await agents.run(agent, text, {
          session,
          callModelInputFilter: ({ modelData, ...args }) =>
            around(modelData.input, (input) =>
              callModelInputFilter({ ...args, modelData: { ...modelData, input } }),
            ),
          stream,
          context,
          signal,
        });
        if (stream) for await (const _ of result);
        await result.completed;
      },
      history: () => session.getItems(),
      async replace(kept) {
        await session.clearSession();
        await session.addItems(kept);
      },
    });
  };
}

/** A loop written by hand, as the recipes are. `pair` gives a call and its result in an API's own shape. */
function ownLoop(pair) {
  return (skills, conversation, { signal, images, paths, around = passOn } = {}) => {
    const caller = { nodeName: "main", conversation };
    const model = script();
    let messages = [];
    return chat(model, {
      async send(content) {
        messages.push({ role: "user", content });
        for (;;) {
          const call = await around(messages, async (kept) => {
            const prepared = await skills.prepare({
              ...caller,
              request: { messages: kept },
              paths: paths?.(),
            });
            return model.next(prepared.system, prepared.messages);
          });
          if (!call) return;
          const tool = skills.tools().find(({ name }) => name === call.name);
          const content = await tool.execute(call.input, { ...caller, signal }).then(
            (result) => toolContent(result, { images }),
            (error) => {
              if (error instanceof SkillError) return { text: error.message };
              throw error;
            },
          );
          messages.push(...pair(call, content.text ?? `data:${content.mediaType};base64,${content.data}`));
        }
      },
      history: () => messages,
      replace(kept) {
        messages = kept;
      },
      isUser: ({ role, content }) => role === "user" && typeof content === "string",
    });
  };
}

export const LOOPS = [
  ["ai 7, generateText", aiLoop(v7, v7Test.MockLanguageModelV4, "generateText")],
  ["ai 7, streamText", aiLoop(v7, v7Test.MockLanguageModelV4, "streamText")],
  ["ai 6, generateText", aiLoop(v6, v6Test.MockLanguageModelV3, "generateText")],
  ["ai 6, streamText", aiLoop(v6, v6Test.MockLanguageModelV3, "streamText")],
  ["LangChain, invoke", langchainLoop(false)],
  ["LangChain, stream", langchainLoop(true)],
  ["OpenAI Agents", agentsLoop(false)],
  ["OpenAI Agents, streaming", agentsLoop(true)],
  [
    "Chat Completions messages",
    ownLoop(({ id, name }, content) => [
      { role: "assistant", content: null, tool_calls: [{ id, type: "function", function: { name } }] },
      { role: "tool", tool_call_id: id, content },
    ]),
  ],
  [
    "Responses items",
    ownLoop(({ id, name }, output) => [
      { type: "function_call", call_id: id, name },
      { type: "function_call_output", call_id: id, output },
    ]),
  ],
  [
    "Anthropic messages",
    ownLoop(({ id, name, input }, text) => [
      { role: "assistant", content: [{ type: "tool_use", id, name, input }] },
      {
        role: "user",
        content: [{ type: "tool_result", tool_use_id: id, content: [{ type: "text", text }] }],
      },
    ]),
  ],
];
