import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { describe, expect, test, vi } from "vitest";
import { names, PNG, skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { connect } from "./connect.ts";

const FILES = {
  "pdf/SKILL.md": skillText("pdf"),
  "pdf/references/Q&A 100% é.md": "\ufeffAnswers",
  "pdf/logo.png": PNG,
  "pdf/.env": "CANARY",
  "pdf/node_modules/x/index.js": "CANARY",
  "pdf/deploy/SKILL.md": skillText("deploy", {
    extra: "disable-model-invocation: yes\nargument-hint: [stage]",
  }),
  "pdf/secret/SKILL.md": skillText("secret", { body: "CANARY" }),
  "colon/SKILL.md": skillText("colon", { description: "Plans: trips #1", extra: "user-invocable: false" }),
  "meta/SKILL.md": skillText("meta", {
    description: '"Two\n  lines"',
    extra: "metadata:\n  version: 1.10\n  tags: [a]",
  }),
  "long/SKILL.md": skillText("long", { description: "word ".repeat(400) }),
  "boat/SKILL.md": skillText("Boat Hire"),
  "taken/SKILL.md": skillText("PDF"),
  "latin/SKILL.md": Buffer.from(skillText("latin", { body: "é" }), "latin1"),
};
const call = async (client, name, args) => {
  const { content, isError } = await client.callTool({ name, arguments: args });
  return { isError, ...content[0] };
};

describe.each([
  ["stdio", "2025-11-25"],
  ["stdio", "2026-07-28"],
  ["http", "2025-11-25"],
  ["http", "2026-07-28"],
])("%s, revision %s", (transport, revision) => {
  const open = (root = tree(FILES)) => connect(transport, revision, ["--source", root, "--ignore", "secret"]);

  test("the instructions, tools and prompts serve the skills, and show the server's paths only over stdio", async () => {
    const root = tree(FILES);
    const { client } = await open(root);
    const place = (name, folder) => (transport === "http" ? `skill://${name}` : join(root, folder));
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(client.getInstructions()).toContain("- pdf: Does pdf.");
    expect(client.getInstructions()).not.toMatch(/deploy|secret/);
    const { tools } = await client.listTools();
    expect(tools[1].inputSchema).toMatchObject({ type: "object", required: ["name", "path"] });
    expect(tools.map((tool) => tool.annotations.readOnlyHint)).toEqual([true, true, true, true, true]);

    expect(client.getInstructions()).toMatch(/^(?=.*search_skills).{1,250}\n/);
    expect(tools[0]._meta).toEqual({ "anthropic/alwaysLoad": true, "anthropic/maxResultSizeChars": 100_000 });
    for (const [name, inUri, folder] of [
      ["pdf", "pdf", "pdf"],
      ["PDF", "PDF", "taken"],
      ["Boat Hire", "boat-hire", "boat"],
    ]) {
      expect((await call(client, "load_skill", { name })).text).toContain(
        `Folder: ${place(inUri, folder)}\n`,
      );
    }
    expect(
      await call(client, "read_skill_asset", { name: "pdf", path: `${place("pdf", "pdf")}/logo.png` }),
    ).toMatchObject({
      type: "image",
      mimeType: "image/png",
    });
    expect((await call(client, "search_skills", { query: "trips" })).text).toBe("- colon: Plans: trips #1");
    expect(await call(client, "load_skill", { name: "deploy" })).toMatchObject({ isError: true });
    expect(await call(client, "load_skill", { name: "latin" })).toMatchObject({
      isError: true,
      text: expect.stringContaining(`${place("latin", "latin")}/SKILL.md:5`),
    });

    expect(names((await client.listPrompts()).prompts)).toEqual([
      "PDF",
      "boat-hire",
      "deploy",
      "latin",
      "long",
      "meta",
      "pdf",
    ]);
    const { messages } = await client.getPrompt({ name: "deploy", arguments: { task: "to staging" } });
    expect(messages.map(({ content }) => content.text)).toEqual([
      expect.stringMatching(/Steps for deploy\.[\s\S]*to staging$/),
    ]);
    expect(messages[0].content.text).toContain(`Folder: ${place("deploy", "pdf/deploy")}\n`);
    expect((await client.listPrompts()).prompts[2].arguments).toEqual([
      { name: "task", description: "[stage]", required: false },
    ]);
    for (const name of ["boat-hire", "Boat Hire"])
      expect((await client.getPrompt({ name })).description).toBe("Does Boat Hire.");
    for (const name of ["colon", "secret", "latin"]) {
      await expect(client.getPrompt({ name })).rejects.toMatchObject({
        code: -32602,
        message: expect.not.stringContaining("skillspool-"),
      });
    }
  });

  test("a prompt fills in its arguments, and its handle alone opens a hidden skill's files", async () => {
    const extra = "disable-model-invocation: true";
    const files = {
      "ship/SKILL.md": skillText("ship", { extra, body: "To <$ARGUMENTS>." }),
      "ship/plan.md": "The plan.",
    };
    const { client } = await open(tree(files));
    const { messages } = await client.getPrompt({ name: "ship", arguments: { task: "west $&" } });
    expect(messages[0].content.text).toContain("To <west $&>.");
    const read = async (name) => (await call(client, "read_skill_asset", { name, path: "plan.md" })).text;
    expect(await read(/ship@\w+/.exec(messages[0].content.text)[0])).toContain("The plan.");
    expect(await read("ship")).toContain("skill not found");
  });

  test("the extension serves each skill as written or in its portable form, and the client verifies every file", async () => {
    const { client, log } = await open();
    const extension = new SkillsClient(client);
    const { skills } = await extension.list();
    const byName = Object.fromEntries(skills.map((skill) => [skill.frontmatter.name, skill]));
    expect(Object.keys(byName)).toEqual(["boat-hire", "colon", "deploy", "long", "meta", "pdf"]);
    for (const skill of skills) {
      expect((await extension.get(skill.uri)).skill).toEqual(skill);
      for (const { uri } of skill.resources) expect((await extension.read(skill, uri)).verified).toBe(true);
    }
    expect((await extension.read(byName.pdf)).text).toBe(FILES["pdf/SKILL.md"]);
    expect(byName.pdf.resources).toHaveLength(3);
    expect(await extension.read(byName.colon)).toMatchObject({
      frontmatter: { description: "Plans: trips #1" },
      body: "Steps for colon.\n",
    });
    expect(byName.meta.frontmatter.metadata).toEqual({ version: "1.10", tags: '["a"]' });
    expect(byName.deploy.frontmatter["disable-model-invocation"]).toBe(true);
    expect(names((await extension.readDirectory("skill://pdf")).resources)).toEqual([
      "SKILL.md",
      "logo.png",
      "references",
    ]);
    await vi.waitFor(() =>
      expect(log()).toMatch(/taken.SKILL\.md: .*portable name, pdf, is taken[\s\S]*latin.*not UTF-8/),
    );

    const refused = [
      "pdf/.env",
      "pdf/node_modules/x/index.js",
      "pdf/secret/SKILL.md",
      "secret/SKILL.md",
      "pdf/deploy/SKILL.md",
      "latin/SKILL.md",
    ];
    for (const path of [
      ...refused,
      "pdf/%2e%2e/taken/SKILL.md",
      "pdf/..%2Ftaken%2FSKILL.md",
      "pdf/..%5C.env",
      "pdf/%00",
      "pdf/%zz",
      "pdf",
    ]) {
      const error = await client.readResource({ uri: `skill://${path}` }).catch((each) => each);
      expect(error, path).toMatchObject({
        code: -32602,
        message: expect.not.stringContaining("skillspool-"),
      });
    }
    await expect(extension.list({ cursor: "bad" })).rejects.toMatchObject({ code: -32602 });
    await expect(extension.readDirectory("skill://pdf/logo.png")).rejects.toMatchObject({ code: -32602 });
  });

  test("an edit shows after a second, and a source that is gone is an error", async () => {
    const root = tree(skillFiles("a"));
    const { client, log } = await open(root);
    const changed = vi.fn();
    client.setNotificationHandler("notifications/prompts/list_changed", changed);
    if (revision === "2026-07-28") await client.listen({ promptsListChanged: true });
    write(root, { ...skillFiles("b"), "broken/SKILL.md": "" });
    await sleep(1000);
    expect((await call(client, "list_skills", { cursor: null })).text).toBe("- a: Does a.\n- b: Does b.");
    await vi.waitFor(() => expect(log()).toContain("the file is empty"), 10_000);
    // The older revision has no way to notify over HTTP without a session.
    if (transport === "stdio" || revision === "2026-07-28")
      await vi.waitFor(() => expect(changed).toHaveBeenCalled(), 10_000);

    rmSync(root, { recursive: true });
    await sleep(1000);
    await expect(new SkillsClient(client).list()).rejects.toMatchObject({
      message: expect.stringMatching(/a source of skills cannot be read \(missing\)$/),
    });
  });
});

test("the client can list a library past its limit of 64 pages of 50, and a skill past the extension's limits is reported", async () => {
  const assets = Object.fromEntries(Array.from({ length: 512 }, (_, index) => [`s0/f${index}`, ""]));
  const root = tree({ ...skillFiles(...Array.from({ length: 3400 }, (_, index) => `s${index}`)), ...assets });
  const { client, log } = await connect("stdio", "2026-07-28", ["--source", root]);
  expect((await new SkillsClient(client).list()).skills).toHaveLength(3399);
  expect((await client.listPrompts()).prompts).toHaveLength(3400);
  expect(client.getInstructions().length).toBeLessThanOrEqual(4096);
  expect(log()).toContain("over 512 files");
});
