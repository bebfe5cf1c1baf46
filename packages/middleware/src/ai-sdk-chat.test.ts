import { basename, join } from "node:path";
import { Skills } from "@skillspool/core";
import * as v7 from "ai";
import * as v7Test from "ai/test";
import * as v6 from "ai-v6";
import * as v6Test from "ai-v6/test";
import { describe, expect, test } from "vitest";
import { skillText, tree } from "../../../test/tree.ts";
import { APP_TOOLS, CHAT_CALLS, chatLibrary, storedAnswer } from "../test/chat-calls.ts";
import { aiSdkSkills } from "./ai-sdk.ts";
import { LiveSkills } from "./live-skills.ts";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const TEXT = [
  { type: "text-start", id: "t" },
  { type: "text-delta", id: "t", delta: "Done." },
  { type: "text-end", id: "t" },
];
const LOAD = ["load_skill", { name: "pdf" }];
const outputsIn = (prompt) =>
  prompt.filter(({ role }) => role === "tool").flatMap(({ content }) => content.map(({ output }) => output));

describe.each([
  ["7", v7, v7Test.MockLanguageModelV4],
  ["6", v6, v6Test.MockLanguageModelV3],
])("useChat with ai %s", (_, ai, Mock) => {
  describe.each([
    ["without", false],
    ["with", true],
  ])("%s { tools } for convertToModelMessages", (_, passesTools) => {
    /** A browser and its route. Each turn has a new adapter, as on another replica, and returns its last prompt. */
    function chat(sources, { provider = "anthropic.messages", streamOptions, ...options } = {}) {
      const messages = [];
      async function turn(calls = [], text = "Go on.") {
        messages.push({ id: `u${messages.length}`, role: "user", parts: [{ type: "text", text }] });
        const prompts = [];
        async function doStream({ prompt }) {
          const [toolName, input] = calls[prompts.push(prompt) - 1] ?? [];
          const toolCallId = `c${messages.length}-${prompts.length}`;
          const parts = toolName
            ? [{ type: "tool-call", toolCallId, toolName, input: JSON.stringify(input) }]
            : TEXT;
          const finishReason = { unified: toolName ? "tool-calls" : "stop" };
          return { stream: ReadableStream.from([...parts, { type: "finish", finishReason, usage }]) };
        }
        const { middleware, tools } = aiSdkSkills(sources, { conversation: "chat", ...options });
        const result = ai.streamText({
          model: ai.wrapLanguageModel({ model: new Mock({ provider, doStream }), middleware }),
          tools,
          messages: await ai.convertToModelMessages(messages, passesTools ? { tools } : {}),
          stopWhen: ai.stepCountIs(20),
        });
        messages.push(
          await storedAnswer(ai.readUIMessageStream({ stream: result.toUIMessageStream(streamOptions) })),
        );
        return JSON.parse(JSON.stringify(prompts.at(-1)));
      }
      return { messages, turn };
    }

    async function expectSameResults({ turn }, calls) {
      const first = await turn(calls);
      const outputs = outputsIn(first).map((output) => JSON.stringify(output));
      expect(outputs).toEqual(calls.map(([, , part]) => expect.stringContaining(part)));
      const second = await turn();
      expect(second.slice(0, first.length)).toEqual(first);
    }

    test("every result reaches the model in the second turn as in the first", async () => {
      await expectSameResults(chat(chatLibrary(), { tools: APP_TOOLS }), CHAT_CALLS);
    });

    test.each([
      [{ provider: "openai.chat" }, "cannot be shown"],
      [{ images: false }, "logo.png (image/png"],
      [{ provider: "openai.chat", images: true }, "iVBOR"],
    ])("so does an image, with %o", async (options, part) => {
      await expectSameResults(chat(chatLibrary(), options), [
        ["read_skill_asset", { name: "pdf", path: "logo.png" }, part],
      ]);
    });

    test("so does an error, in a route with an onError that leaves tool errors alone", async () => {
      const streamOptions = { onError: () => "Sorry.", redactToolErrors: false };
      await expectSameResults(chat(chatLibrary(), { streamOptions }), [
        ["load_skill", { name: "pfd" }, "skill not found"],
      ]);
    });

    test("so do the results of the workspace's tools", async () => {
      const files = new Map();
      const workspace = {
        folder: "/work",
        skillsFolder: "/skills",
        run: async () => ({ exitCode: 3, stdout: "out", stderr: "err" }),
        readFile: async (path) => files.get(path),
        writeFiles: async (written) => written.map(({ path, bytes }) => files.set(path, bytes)),
      };
      await expectSameResults(chat(chatLibrary(), { workspace }), [
        ["bash", { command: "make" }, "Exit code: 3"],
        ["write_file", { path: "a.txt", content: "One" }, "a.txt"],
        ["read_file", { path: "a.txt" }, "One"],
      ]);
    });

    test("the browser gets one copy of a long skill", async () => {
      const { messages, turn } = chat(chatLibrary());
      const [page] = outputsIn(await turn([LOAD]));
      const offset = Number(/offset (\d+)\.$/.exec(page.value)[1]);
      await turn([["load_skill", { name: "pdf", offset }]]);
      const stored = JSON.stringify(messages);
      for (const rule of ["Rule 0:", "Rule 599:"]) expect(stored.split(rule)).toHaveLength(2);
    });

    test("a load in an earlier turn makes a repeated load a note", async () => {
      const { turn } = chat(tree({ "pdf/SKILL.md": skillText("pdf", { body: "Step. ".repeat(200) }) }));
      await turn([LOAD]);
      const outputs = outputsIn(await turn([LOAD]));
      expect(outputs.map(({ value }) => value.includes("Step."))).toEqual([true, false]);
    });

    test("neither the browser nor the model, which could repeat it, gets a path of the server's skills", async () => {
      const root = tree({
        "pdf/SKILL.md": skillText("pdf", { body: "Read {baseDir}/big.md." }),
        "pdf/big.md": "x".repeat(2000),
        "style/SKILL.md": skillText("style", { extra: "alwaysApply: true" }),
      });
      const skills = new Skills({ sources: [root], limits: { assetBytes: 1000 } });
      const { messages, turn } = chat(new LiveSkills(skills, { commands: true }));
      const prompt = await turn([LOAD, ["read_skill_asset", { name: "pdf", path: "big.md" }]], "/pdf");
      expect(outputsIn(prompt).map(({ type }) => type)).toEqual(["text", "error-text"]);
      expect(prompt[0].content).toContain("Steps for style.");
      expect(JSON.stringify([messages, prompt])).not.toContain(basename(root));
    });

    test("serverPaths and locate choose the folder that the model is told", async () => {
      const root = chatLibrary();
      const pageWith = async (options) => outputsIn(await chat(root, options).turn([LOAD]))[0].value;
      expect(await pageWith({ serverPaths: true })).toContain(`Folder: ${join(root, "pdf")}\n`);
      expect(await pageWith({ locate: (name) => `/mnt/${name}` })).toContain("Folder: /mnt/pdf\n");
    });

    test("a history that holds a load's whole data gives the model the page", async () => {
      const output = {
        name: "pdf",
        description: "Does pdf.",
        content: skillText("pdf", { body: "First. Second." }),
        path: "/srv/pdf",
        primaryFile: "/srv/pdf/SKILL.md",
        assets: [],
        offset: 7,
      };
      const { messages, turn } = chat(chatLibrary());
      const part = {
        type: "tool-load_skill",
        toolCallId: "old",
        state: "output-available",
        input: LOAD[1],
        output,
      };
      messages.push({ id: "a", role: "assistant", parts: [part] });
      expect(outputsIn(await turn())).toEqual([
        { type: "text", value: '<skill_content name="pdf">\nSecond.\n</skill_content>' },
      ]);
    });
  });
});
