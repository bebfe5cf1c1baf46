import { APICallError } from "ai";
import { describe, expect, it, vi } from "vitest";
import { retryWithoutThinking } from "./thinking.ts";

const WORDS =
  "messages.1.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation.";
const user = { role: "user", content: "Hi." };
const text = { type: "text", text: "Hello." };
const thinking = { type: "thinking", thinking: "Hm.", signature: "s" };
const assistant = (...content: object[]) => ({ role: "assistant", content });

/** Sends messages to a model that throws `error` the first time. */
function attempt(error: unknown, options = {}) {
  const send = vi.fn().mockRejectedValueOnce(error).mockResolvedValue("accepted");
  const report = vi.fn();
  const messages = [user, assistant(thinking, text), user];
  const result = retryWithoutThinking(send, { skills: { report }, messages, ...options });
  return { send, report, result };
}

describe("retryWithoutThinking", () => {
  it.each(["thinking", "redacted_thinking", "reasoning", "reasoning_content"])(
    "removes %s blocks from a copy, and the messages that had nothing else",
    async (type) => {
      const calling = { ...assistant({ type }), tool_calls: [{ id: "1" }] };
      const blank = { type: "text", text: "\n" };
      const messages = [user, assistant({ type }, text), assistant({ type }, blank), user, calling];
      const before = structuredClone(messages);
      const { send, result } = attempt(new Error(WORDS), { messages });
      expect(await result).toBe("accepted");
      expect(send.mock.calls).toEqual([
        [before],
        [[user, assistant(text), user, { ...calling, content: [] }]],
      ]);
      expect(messages).toEqual(before);
    },
  );

  it.each([{ nodeName: undefined }, { nodeName: "writer", conversation: "c" }])(
    "reports one event for %o",
    async (caller) => {
      const { report, result } = attempt(new Error(WORDS), caller);
      await result;
      expect(report.mock.calls).toStrictEqual([[{ type: "retried", ...caller }]]);
    },
  );

  it("removes a block that LangChain's standard content has wrapped", async () => {
    const wrapped = (type: string) => ({ type: "non_standard", value: { type } });
    const messages = [assistant(wrapped("redacted_thinking"), wrapped("compaction"))];
    const { send, result } = attempt(new Error(WORDS), { messages });
    await result;
    expect(send).toHaveBeenLastCalledWith([assistant(wrapped("compaction"))]);
  });

  it("finds the refusal in a wrapped error's response body", async () => {
    const responseBody = JSON.stringify({ message: `The model returned the following errors: ${WORDS}` });
    const cause = new APICallError({ message: "Bad Request", url: "", requestBodyValues: {}, responseBody });
    expect(await attempt(new Error("Gateway request failed", { cause })).result).toBe("accepted");
  });

  const circular = new Error("Overloaded");
  circular.cause = circular;
  const anthropic = { block_binding: { prefix_mismatch_behavior: "error" } };
  const aiSdk = { anthropic: { thinking: { blockBinding: { prefixMismatchBehavior: "error" } } } };

  it.each([
    ["another error of a signature", new Error("Invalid `signature` in `thinking` block"), {}],
    ["an error that is its own cause", circular, {}],
    ["a thrown value that is no error", null, {}],
    ["a history without thinking", new Error(WORDS), { messages: [user, assistant(text), user] }],
    ["Anthropic's setting", new Error(WORDS), { settings: anthropic }],
    ["the AI SDK's setting", new Error(WORDS), { settings: aiSdk }],
  ])("does not retry for %s", async (_name, error, options) => {
    const { send, report, result } = attempt(error, options);
    await expect(result).rejects.toBe(error);
    expect(send).toHaveBeenCalledOnce();
    expect(report).not.toHaveBeenCalled();
  });

  it("retries under thinking settings that leave the behavior unset", async () => {
    const settings = { type: "adaptive", block_binding: { prefix_mismatch_behavior: null } };
    expect(await attempt(new Error(WORDS), { settings }).result).toBe("accepted");
  });
});
