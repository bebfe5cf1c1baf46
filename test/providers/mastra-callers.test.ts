import { aiSdkSkills } from "@skillspool/middleware/ai-sdk";
import { wrapLanguageModel } from "ai";
import { expect, test, vi } from "vitest";
import { callingModel, meeting, whoami } from "../../packages/middleware/test/callers.ts";

vi.stubEnv("MASTRA_TELEMETRY_DISABLED", "1");

test.each(["generate", "stream"])(
  "under Mastra's %s, equal calls of two conversations get their own callers",
  async (method) => {
    const { Agent } = await import("@mastra/core/agent");
    const conversation = ({ providerOptions }) => providerOptions.app.chat;
    const { middleware, tools } = aiSdkSkills([], { tools: [whoami], node: "main", conversation });
    const mock = callingModel({ before: meeting() });
    const model = wrapLanguageModel({ model: mock, middleware });
    const agent = new Agent({ id: "main", name: "main", instructions: "Be brief.", model, tools });

    async function converse(chat) {
      const result = await agent[method]("Hi", { providerOptions: { app: { chat } } });
      const ids = new Set();
      for await (const { payload } of result.fullStream ?? [])
        if (payload?.toolCallId) ids.add(payload.toolCallId);
      const [{ payload }] = await result.toolResults;
      expect(payload).toMatchObject({ result: `${chat} main signal` });
      expect(payload.args).toEqual({});
      expect([...ids]).toEqual(method === "stream" ? [payload.toolCallId] : []);
      // A token works once.
      await expect(tools.whoami.execute({}, payload)).rejects.toThrow("conversation is unknown");
    }
    await Promise.all(["a", "b"].map(converse));
    const sent = JSON.stringify(mock.prompts).match(/"toolCallId":"[^"]*"/g);
    expect(sent).toEqual(Array(4).fill('"toolCallId":"c1"'));
  },
);
