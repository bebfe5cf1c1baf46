import { join } from "node:path";
import * as core from "@skillspool/core";
import { expect, test } from "vitest";
import { names, skillFiles, skillText, tree } from "../../../test/tree.ts";
import { BaseSkills, FilesystemSkills } from "./index.ts";

const nodes = ["think"];
const HIDDEN = { "hidden/SKILL.md": skillText("hidden", { extra: "disable-model-invocation: true" }) };
const open = (files = { ...skillFiles("b", "a"), ...HIDDEN }) =>
  new FilesystemSkills([tree(files)], { nodes });
const ask = (skills, nodeName = "think") => skills.beforeModel({ nodeName, request: { messages: [] } });

test("it takes roots or a catalog, and gives skills sorted and by name", () => {
  const catalog = new core.SkillCatalog([tree(skillFiles("b", "a"))]);
  const skills = new FilesystemSkills(catalog, { nodes: new Set(nodes) });
  expect(skills).toBeInstanceOf(BaseSkills);
  expect(names(skills.listSkills())).toEqual(["a", "b"]);
  expect(skills.get("a")).toBe(catalog.get("a"));
  expect(() => skills.get("zzz")).toThrow(core.SkillNotFoundError);
});

test("the list goes after the leading system messages, in a copy of the request", async () => {
  const messages = Object.freeze(
    ["system", "developer", "user", "system"].map((role) => ({ role, content: role })),
  );
  const { request } = await open().beforeModel({
    nodeName: "think",
    request: Object.freeze({ messages, temperature: 0 }),
  });
  const list = {
    role: "system",
    content: expect.stringMatching(/load_skill[\s\S]*- a: Does a\.\n- b: Does b\.\n<\//),
  };
  expect(request).toEqual({
    temperature: 0,
    messages: [messages[0], messages[1], list, messages[2], messages[3]],
  });
});

test("every skill is listed in full, however many there are", async () => {
  const { request } = await ask(
    open(skillFiles(...Array.from({ length: 900 }, (_, index) => `skill-${index}`))),
  );
  expect(request.messages[0].content.match(/^- skill-\d+: Does skill-\d+\.$/gm)).toHaveLength(900);
});

test("other nodes, misspelt ones and an empty catalog get nothing", async () => {
  expect(await ask(open(), "thinc")).toBeUndefined();
  expect(await open().beforeModel({ request: { messages: [] } })).toBeUndefined();
  expect(await ask(new FilesystemSkills([], { nodes }))).toBeUndefined();
  expect(await ask(open(HIDDEN))).toBeUndefined();
});

test("its one tool is load_skill, which keeps hidden skills from the model but not from the app", async () => {
  const skills = open();
  const [tool, ...others] = skills.tools();
  expect([tool.name, others]).toEqual(["load_skill", []]);
  const { description, content, rootPath, path } = skills.get("a");
  expect(await tool.execute({ name: "a" })).toEqual({
    name: "a",
    description,
    content,
    path: rootPath,
    primaryFile: path,
    assets: [],
  });
  await expect(tool.execute({ name: "hidden" })).rejects.toThrow(core.SkillNotFoundError);
  expect(skills.get("hidden").modelInvocable).toBe(false);
});

test("bad nodes and bad roots are refused", () => {
  const root = tree({ ...skillFiles("a"), "notes.md": "" });
  for (const [roots, options, error] of [
    [[root], { nodes: "think" }, TypeError],
    [[root], {}, TypeError],
    [[root], { nodes: [] }, RangeError],
    [[join(root, "notes.md")], { nodes }, core.InvalidSourceError],
    [[join(root, "nope")], { nodes }, core.InvalidSourceError],
    [[tree()], { nodes }, core.InvalidSourceError],
    [[tree({ "a/SKILL.md": "No header" })], { nodes }, core.SkillFormatError],
    [[root, tree(skillFiles("a"))], { nodes }, core.SkillConflictError],
  ]) {
    expect(() => new FilesystemSkills(roots, options)).toThrow(error);
  }
});

test("a subclass needs only tools, and may add text", async () => {
  class Bare extends BaseSkills {
    tools = () => [];
  }
  class Custom extends Bare {
    render = () => "Mine";
  }
  expect(await ask(new Bare())).toBeUndefined();
  expect(
    await new Custom().systemText({ request: { messages: [{ role: "system", content: "Theirs" }] } }),
  ).toBe("Mine");
});
