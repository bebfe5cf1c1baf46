import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { Skills } from "@skillspool/core";
import { describe, expect, test } from "vitest";
import { database } from "../../../test/source.ts";
import { skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { skillsServerFactory } from "../src/index.ts";
import { connect } from "./connect.ts";

const TAGS = "\u{e0068}\u{e0069}";
const ANY_TAG = /[\u{e0000}-\u{e007f}]/u;
const TAGGED = {
  "a/SKILL.md": skillText("a", { description: `Does${TAGS} a.`, extra: `argument-hint: file${TAGS}` }),
  "b/SKILL.md": skillText("b", { description: '"Does\\U000E0068 b."', body: `Steps${TAGS}.` }),
  "b/notes.md": `\ufeffNotes${TAGS}.`,
  "b/data.bin": Buffer.from(`\0${TAGS}`),
};

describe.each([
  ["stdio", "2025-11-25"],
  ["http", "2025-11-25"],
  ["http", "2026-07-28"],
])("%s, revision %s", (transport, revision) => {
  const open = async (root, name) =>
    (await connect(transport, revision, ["--source", root], {}, name)).client;

  test("a skill that was just saved is found by its command or its URI", async () => {
    const root = tree(skillFiles("a"));
    const client = await open(root);
    const calls = [
      (name) => client.getPrompt({ name }),
      (name) => new SkillsClient(client).get(`skill://${name}/SKILL.md`),
      (name) => client.readResource({ uri: `skill://${name}/SKILL.md` }),
    ];
    for (const [index, call] of calls.entries()) {
      await client.listPrompts();
      write(root, { [`${index}/SKILL.md`]: skillText(`New ${index}`) });
      expect(JSON.stringify(await call(`new-${index}`))).toContain(`Does New ${index}.`);
    }
  });

  test("prompts have no tag characters", async () => {
    const client = await open(tree(TAGGED));
    const { prompts } = await client.listPrompts();
    expect(prompts.map(({ description }) => description)).toEqual(["Does a.", "Does b."]);
    expect(prompts[0].arguments[0].description).toBe("file");
    expect(JSON.stringify(await client.getPrompt({ name: "a" }))).not.toMatch(ANY_TAG);
  });

  test.each([
    ["claude-code", false],
    ["test", true],
  ])("%s verifies every file, and gets tag characters: %s", async (host, getsTags) => {
    const extension = new SkillsClient(await open(tree(TAGGED), host));
    const { skills } = await extension.list();
    expect(skills.map((skill) => ANY_TAG.test(JSON.stringify(skill)))).toEqual([getsTags, getsTags]);
    const texts = [];
    for (const skill of skills) {
      expect((await extension.get(skill.uri)).skill).toEqual(skill);
      for (const { uri } of skill.resources) {
        const file = await extension.read(skill, uri);
        expect(file.verified).toBe(true);
        if (uri.endsWith(".md")) texts.push(file.text);
      }
    }
    expect(texts).toContainEqual(expect.stringContaining("Steps"));
    expect(texts.map((text) => ANY_TAG.test(text))).toEqual([getsTags, getsTags, getsTags]);
  });
});

test("making a server for a connection scans once", async () => {
  const source = database(skillFiles("a"));
  await skillsServerFactory(new Skills({ sources: [source], maxAge: 0 }))();
  expect(source.scans).toBe(1);
});

test.each([
  ["prompts/get", { name: "boat-hire" }],
  ["resources/read", { uri: "skill://boat-hire/SKILL.md" }],
])("%s by an alias scans once", async (method, params) => {
  const source = database({ "boat/SKILL.md": skillText("Boat Hire") });
  const handler = createMcpHandler(skillsServerFactory(new Skills({ sources: [source] })));
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
  const response = await handler.fetch(
    new Request("http://localhost/mcp", { method: "POST", headers, body }),
  );
  expect(await response.text()).toContain("Steps for Boat Hire.");
  expect(source.scans).toBe(1);
});
