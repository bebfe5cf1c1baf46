import { z } from "zod";

/** A tool that answers with its caller. */
export const whoami = {
  name: "whoami",
  description: "Says who is calling.",
  inputSchema: z.object({}),
  execute: async (_input, { conversation, nodeName, signal }) =>
    `${conversation} ${nodeName} ${signal ? "signal" : "no signal"}`,
};

/** Returns a function whose promises resolve once it has been called twice. */
export function meeting() {
  const waiting = [];
  return () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      if (waiting.length >= 2) for (const release of waiting) release();
    });
}

/** An AI SDK model that calls `whoami` with the id `c1`, and stops once it has a result. */
export function callingModel({ input = "{}", before } = {}) {
  const prompts = [];
  const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
  async function doGenerate({ prompt }) {
    prompts.push(prompt);
    await before?.();
    const isDone = prompt.at(-1).role === "tool";
    const content = isDone ? [] : [{ type: "tool-call", toolCallId: "c1", toolName: "whoami", input }];
    return { content, finishReason: { unified: isDone ? "stop" : "tool-calls" }, usage, warnings: [] };
  }
  async function doStream(params) {
    const { content, finishReason } = await doGenerate(params);
    const parts = content.flatMap((call) => [
      { type: "tool-input-start", id: "c1", toolName: "whoami" },
      { type: "tool-input-delta", id: "c1", delta: input },
      { type: "tool-input-end", id: "c1" },
      call,
    ]);
    return { stream: ReadableStream.from([...parts, { type: "finish", finishReason, usage }]) };
  }
  return {
    specificationVersion: "v3",
    provider: "mock",
    modelId: "mock",
    supportedUrls: {},
    prompts,
    doGenerate,
    doStream,
  };
}
