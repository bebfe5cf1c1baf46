import { createAnthropic } from "@ai-sdk/anthropic";
import { aiSdkSkills } from "@skillspool/middleware/ai-sdk";
import * as ai from "ai";
import { describe, expect, test } from "vitest";
import { whoami } from "../../packages/middleware/test/callers.ts";
import { skillText, tree } from "../tree.ts";
import { claudeApi, toolResultsIn } from "./claude-api.ts";

const WHOAMI = { name: "whoami", input: {} };

describe.each([
  ["generateText", ai.generateText],
  ["streamText", ai.streamText],
])("%s", (_, run) => {
  /** Runs two calls and an answer. The application changes its own system text after the first call. */
  async function converse({ anthropic, changes = true, ...options }) {
    const api = await claudeApi([WHOAMI, WHOAMI]);
    const events = [];
    const { middleware, tools } = aiSdkSkills(tree({ "pdf/SKILL.md": skillText("pdf") }), {
      node: "main",
      tools: [whoami],
      onEvent: (event) => void events.push(event),
      ...options,
    });
    const claude = createAnthropic({ baseURL: api.url, apiKey: "-" })("claude-sonnet-5-5");
    const errors = [];
    try {
      const result = await run({
        model: ai.wrapLanguageModel({ model: claude, middleware }),
        tools,
        prompt: "Hi",
        prepareStep: ({ stepNumber }) => ({ system: changes && stepNumber > 0 ? "Be kind." : "Be brief." }),
        providerOptions: { app: { chat: "a" }, ...(anthropic && { anthropic }) },
        stopWhen: ai.stepCountIs(5),
        onError: ({ error }) => void errors.push(error),
      });
      await result.text;
    } catch (error) {
      errors.push(error);
    }
    return { ...api, errors, retries: events.filter(({ type }) => type === "retried") };
  }

  test("a refused request is sent again without thinking, and its calls keep their caller", async () => {
    const conversation = ({ providerOptions }) => providerOptions.app.chat;
    const { accepted, refused, errors, retries } = await converse({ conversation });
    expect(errors).toEqual([]);
    expect([accepted.length, refused.length]).toEqual([3, 2]);
    expect(retries).toEqual(Array(2).fill({ type: "retried", nodeName: "main", conversation: "a" }));
    const last = accepted.at(-1);
    expect(toolResultsIn(last).map(({ content }) => content)).toEqual(Array(2).fill("a main no signal"));
    expect(JSON.stringify(last.messages)).not.toMatch(/thinking|skillspool/);
    expect({ ...last, messages: [] }).toEqual({ ...refused.at(-1), messages: [] });
  });

  test("the retry needs no conversation id", async () => {
    const { errors, retries } = await converse({});
    expect(errors).toEqual([]);
    expect(retries).toEqual(Array(2).fill({ type: "retried", nodeName: "main" }));
  });

  test("a request that is accepted keeps its thinking", async () => {
    const { accepted, refused, retries } = await converse({ changes: false });
    expect([refused, retries]).toEqual([[], []]);
    expect(JSON.stringify(accepted.at(-1).messages).match(/"signature"/g)).toHaveLength(2);
  });

  test("an application that sets its own mismatch behaviour gets the refusal", async () => {
    const thinking = { type: "adaptive", blockBinding: { prefixMismatchBehavior: "error" } };
    const { refused, errors, retries } = await converse({ anthropic: { thinking } });
    expect(errors[0].message).toContain("bound to a different conversation");
    expect([refused.length, retries.length]).toEqual([1, 0]);
  });
});
