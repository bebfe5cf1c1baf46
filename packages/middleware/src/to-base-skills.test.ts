import { pathToFileURL } from "node:url";
import { embedded, Skills } from "@skillspool/core";
import { expect, test } from "vitest";
import { skillText, tree } from "../../../test/tree.ts";
import { aiSdkSkills } from "./ai-sdk.ts";
import { FilesystemSkills, LiveSkills } from "./index.ts";
import { langchainSkills } from "./langchain.ts";
import { openaiAgentsSkills } from "./openai-agents.ts";

const FILES = { "pdf/SKILL.md": skillText("pdf"), "pdf/forms.md": "How to fill forms" };
const ADAPTERS = [
  ["AI SDK", aiSdkSkills, ({ tools }) => Object.keys(tools)],
  ["LangChain", langchainSkills, ({ tools }) => tools.map(({ name }) => name)],
  ["OpenAI Agents", openaiAgentsSkills, ({ tools }) => tools.map(({ name }) => name)],
];

test.each([
  ["a path", () => tree(FILES)],
  ["a file URL", () => pathToFileURL(tree(FILES))],
  ["a mount", () => ({ source: tree(FILES) })],
  ["a custom source", () => embedded(FILES)],
  ["a list", () => [tree(), tree(FILES)]],
  ["a Skills", () => new Skills({ sources: [tree(FILES)] })],
])("%s is enough to list skills and read their assets", async (_, sources) => {
  expect(await new LiveSkills(sources()).systemText({ request: { messages: [] } })).toContain("Does pdf.");
  const { tools } = aiSdkSkills(sources());
  const asset = await tools.read_skill_asset.execute({ name: "pdf", path: "forms.md" });
  expect(JSON.stringify(asset)).toContain("How to fill forms");
});

test.each(ADAPTERS)("%s takes the options of LiveSkills beside sources only", (_, adapter, toolNames) => {
  const root = tree(FILES);
  const tools = [{ ...new LiveSkills(root).tools()[0], name: "own" }];
  expect(toolNames(adapter(root, { tools }))).toContain("own");
  expect(toolNames(adapter(new Skills({ sources: [root] }), { tools }))).toContain("own");
  expect(() => adapter(new LiveSkills(root), { tools, commands: false, images: true })).toThrow(
    "cannot set tools, commands on",
  );
  expect(toolNames(adapter(new LiveSkills(root), { budget: undefined }))).toContain("load_skill");
  expect(() => adapter(undefined)).toThrow("a source must be");
});

test("with nodes but no node, the AI SDK adapter throws", () => {
  const root = tree(FILES);
  const nodes = ["writer"];
  expect(() => aiSdkSkills(root, { nodes })).toThrow("give node");
  expect(() => aiSdkSkills(new FilesystemSkills([root], { nodes }))).toThrow("give node");
  expect(aiSdkSkills(root, { nodes, node: "writer" }).tools).toHaveProperty("load_skill");
});
