import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { Skills } from "@skillspool/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { skillFiles, skillText, tree } from "../../../test/tree.ts";
import { skillsServerFactory } from "../src/index.ts";
import { connect, serveHttp } from "./connect.ts";

const HAZARDS = ["Use `vec!` or `Vec`.", "It costs $5.00.", "Write \\$ARGUMENTS.", "See @notes.md."];
const BODY = HAZARDS.join(" ");
const HIDDEN = "disable-model-invocation: true";
/** What opencode expands. */
const SYNTAX = /\$\d+|\$ARGUMENTS|!`[^`]+`|(?<![\w`])@/g;

const prompt = async (client, name, given) =>
  (await client.getPrompt({ name, arguments: given })).messages[0].content.text;
const load = async (client, instruction) => {
  const name = JSON.parse(/load_skill.*?(".*?")/.exec(instruction)[1]);
  return (await client.callTool({ name: "load_skill", arguments: { name } })).content[0].text;
};

async function connectThrough(fetch, name, headers = {}) {
  const client = new Client({ name, version: "0" });
  const url = new URL("http://127.0.0.1/mcp");
  await client.connect(new StreamableHTTPClientTransport(url, { fetch, requestInit: { headers } }));
  onTestFinished(() => client.close());
  return client;
}

function connectToFactory(root, headers = {}) {
  const handler = createMcpHandler(skillsServerFactory(new Skills({ sources: [root] })));
  return connectThrough((url, init) => handler.fetch(new Request(url, init)), "test", headers);
}

describe.each([
  ["stdio", "2025-11-25"],
  ["http", "2025-11-25"],
  ["http", "2026-07-28"],
])("%s, revision %s", (transport, revision) => {
  const open = async (name, files) =>
    (await connect(transport, revision, ["--source", tree(files)], {}, name)).client;

  test.each(["opencode", "a-fork"])("the only syntax in a template for %s is the task", async (host) => {
    const client = await open(host, {
      "a/SKILL.md": skillText("a", { body: BODY }),
      "b/SKILL.md": skillText("b", { body: BODY, extra: HIDDEN }),
      "c/SKILL.md": skillText("c !`id` $2 $ARGUMENTS @notes.md", { body: BODY }),
      "d/SKILL.md": skillText("d $1 !`id`", { body: BODY, extra: HIDDEN }),
      "e/SKILL.md": skillText("e-", { body: BODY, extra: HIDDEN }),
    });
    const { prompts } = await client.listPrompts();
    expect(prompts).toHaveLength(5);
    for (const { name } of prompts) {
      const template = await prompt(client, name, { task: "$1" });
      expect(template.match(SYNTAX)).toEqual(["$ARGUMENTS"]);
      expect(await load(client, template)).toContain(BODY);
    }
  });

  test("opencode is known by its name, and another client gets the body", async () => {
    const files = { "a/SKILL.md": skillText("a", { body: HAZARDS[0] }) };
    const instruction = await prompt(await open("opencode", files), "a", { task: "do it" });
    expect([instruction.match(SYNTAX), instruction]).toEqual([null, expect.stringMatching(/do it$/)]);
    expect(await prompt(await open("other", files), "a", {})).toContain(HAZARDS[0]);
  });

  test("Claude Code's phrases stay one word, and its prose gains no quotes", async () => {
    const body = "<$0> <$1> <$ARGUMENTS>";
    const client = await open("claude-code", {
      "a/SKILL.md": skillText("a", { body, extra: "argument-hint: where" }),
    });
    for (const [given, filled] of [
      [{ task: "west 1", 2: "now" }, '<west 1> <now> <"west 1" now>'],
      [{ task: "west 1" }, "<west 1> <$1> <west 1>"],
      [{ task: "", 2: "now" }, '<> <now> <"" now>'],
      [{ task: "don't", 2: "wait" }, "<don't> <wait> <don't wait>"],
    ])
      expect(await prompt(client, "a", given)).toContain(filled);
  });

  test("a host whose model reads resources finds no hidden skill among them", async () => {
    const files = {
      ...skillFiles("a"),
      "b/SKILL.md": skillText("b", { extra: HIDDEN }),
      "b/plan.md": "Plan",
    };
    const client = await open("claude-code", files);
    expect((await client.readResource({ uri: "skill://a/SKILL.md" })).contents).toHaveLength(1);
    for (const uri of ["skill://b/SKILL.md", "skill://b/plan.md"])
      await expect(client.readResource({ uri })).rejects.toThrow(/not found/);
  });
});

test("a replica that never saw initialize knows the client", async () => {
  const args = ["--source", tree(skillFiles("a"))];
  const [first, second] = await Promise.all([serveHttp(args), serveHttp(args)]);
  const balance = (_, init) => fetch(init.body?.includes('"initialize"') ? first.url : second.url, init);
  for (const [name, required] of [
    ["gemini-cli-mcp-client", true],
    ["Éditeur 表\n", false],
  ]) {
    const { prompts } = await (await connectThrough(balance, name)).listPrompts();
    expect(prompts[0].arguments).toMatchObject([{ name: "task", required }]);
  }
});

test.each(HAZARDS)("a client without a name is told to load a skill that says: %s", async (body) => {
  const client = await connectToFactory(tree({ ...skillFiles("a"), "b/SKILL.md": skillText("b", { body }) }));
  expect((await client.listPrompts()).prompts[0].arguments[0].required).toBe(true);
  expect(await prompt(client, "a", {})).toContain("Steps for a.");
  const instruction = await prompt(client, "b", { task: "do it" });
  expect([instruction.match(SYNTAX), instruction]).toEqual([null, expect.stringMatching(/do it$/)]);
  expect(await load(client, instruction)).toContain(body);
});

test("in an application's own server, the user agent names the host", async () => {
  const client = await connectToFactory(tree(skillFiles("a")), { "user-agent": "opencode/1.19.5" });
  expect(await prompt(client, "a", {})).not.toContain("Steps for a.");
});

test("placeholders that the model has to load come with their meanings and the arguments", async () => {
  const body = `To $stage.\n${"A line.\n".repeat(5000)}At $when, or $ARGUMENTS[2], for $5.00 in $HOME.`;
  const root = tree({ "a/SKILL.md": skillText("a", { body, extra: "arguments: [stage, when]" }) });
  const client = await connectToFactory(root);
  expect(await prompt(client, "a", { task: "west now" })).toMatch(
    /To west\.[\s\S]*offset \d+\..*, when is word 2; ARGUMENTS\[2\] is word 3\.\n\nARGUMENTS: west now$/,
  );
  expect(await prompt(client, "a", { task: "$1" })).toContain(", stage is word 1; when is word 2; ");
});
