import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { manySkills, names, PNG, skillFiles, skillText, tree, write } from "../../../../test/tree.ts";
import {
  embedded,
  InvalidActionError,
  SkillCatalog,
  SkillError,
  SkillFormatError,
  Skills,
} from "../index.ts";
import { skillTools, toolContent, toolJsonSchema } from "./index.ts";

const LONG = `${"a".repeat(19_999)}😀${"line\n".repeat(9000)}`;
const FILES = {
  "pdf/SKILL.md": skillText("pdf", { extra: "globs: '*.pdf'" }),
  "pdf/long.md": LONG,
  "pdf/logo.png": PNG,
  "pdf/data.bin": Buffer.from([0, 1, 2]),
  "pdf/hidden/SKILL.md": skillText("pdf-hidden", {
    extra: "disable-model-invocation: true\nalwaysApply: true",
  }),
  "pdf/ignored/SKILL.md": skillText("pdf-ignored", { extra: "alwaysApply: true" }),
};
const byName = (tools) => Object.fromEntries(tools.map((tool) => [tool.name, tool.execute]));
const open = (source = tree(FILES), options) =>
  byName(skillTools(new Skills({ sources: [source], ignore: ["*-ignored"] }), options));

test("there are five tools, each with a description and a JSON Schema", () => {
  const tools = skillTools(new Skills({ sources: [] }));
  expect(tools.map((tool) => [tool.name, toolJsonSchema(tool).required])).toEqual([
    ["load_skill", ["name"]],
    ["read_skill_asset", ["name", "path"]],
    ["search_skills", ["query"]],
    ["list_skills", []],
    ["match_skills", ["paths"]],
  ]);
  for (const tool of tools) expect(tool.description.length).toBeGreaterThan(50);
});

describe("load_skill", () => {
  test("gives the whole file, its places and its assets, from Skills and from a catalog alike", async () => {
    const root = tree(FILES);
    const loaded = {
      name: "pdf",
      description: "Does pdf.",
      content: FILES["pdf/SKILL.md"],
      path: join(root, "pdf"),
      primaryFile: join(root, "pdf", "SKILL.md"),
    };
    expect(await open(root).load_skill({ name: "pdf" })).toEqual({
      ...loaded,
      assets: ["data.bin", "logo.png", "long.md"],
    });
    const fixed = byName(skillTools(new SkillCatalog([root])));
    expect(await fixed.load_skill({ name: "pdf" })).toEqual({
      ...loaded,
      assets: ["data.bin", "logo.png", "long.md", "ignored/SKILL.md"],
    });
    await expect(fixed.load_skill({ name: "pdf-hidden" })).rejects.toThrow(/Did you mean pdf\?$/);
    rmSync(join(root, "pdf"), { recursive: true });
    expect(await fixed.load_skill({ name: "pdf" })).toMatchObject(loaded);
  });

  test("says when the assets are capped", async () => {
    const assets = Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`a/f${index}`, ""]));
    const loaded = await open(embedded({ ...skillFiles("a"), ...assets })).load_skill({ name: "a" });
    expect([loaded.assets.length, loaded.assetsNote]).toEqual([100, expect.stringContaining("100 of 150")]);
  });
});

describe("read_skill_asset", () => {
  test("pages long text without losing or splitting a character", async () => {
    const tools = open();
    const pages = [];
    for (let offset = null; offset !== undefined; offset = pages.at(-1).nextOffset) {
      pages.push(await tools.read_skill_asset({ name: "pdf", path: "long.md", offset }));
    }
    expect(pages.map((page) => page.content).join("")).toBe(LONG);
    expect(pages[0].note).toContain("offset 19999");
  });

  test.each([
    ["image/jpeg", "\xff\xd8\xff"],
    ["image/gif", "GIF89a"],
    ["image/webp", "RIFF\0\0\0\0WEBP"],
  ])("gives %s as an image up to 3.75 MB, and as type and size beyond", async (mediaType, start) => {
    const image = (size) => Buffer.from(start.padEnd(size, "\xff"), "latin1");
    const tools = open(
      embedded({ ...skillFiles("a"), "a/fits": image(3_750_000), "a/over": image(3_750_001) }),
    );
    const read = (path) => tools.read_skill_asset({ name: "a", path });
    expect(await read("fits")).toMatchObject({ kind: "image", mediaType });
    expect(await read("over")).toMatchObject({ kind: "binary", size: 3_750_001 });
  });

  test("gives an image as an image, and other bytes as type and size", async () => {
    const read = (path) => open().read_skill_asset({ name: "pdf", path });
    expect(toolContent(await read("logo.png"))).toEqual({
      type: "image",
      mediaType: "image/png",
      data: PNG.toString("base64"),
    });
    expect(await read("data.bin")).toMatchObject({
      kind: "binary",
      mediaType: "application/octet-stream",
      size: 3,
    });
  });
});

test("list_skills reaches every skill of a large library, in bounded pages", async () => {
  const all = Array.from({ length: 1000 }, (_, index) => `skill-${index}`);
  const tools = open(embedded(skillFiles(...all)));
  const pages = [await tools.list_skills({})];
  while (pages.at(-1).nextCursor) pages.push(await tools.list_skills({ cursor: pages.at(-1).nextCursor }));
  expect(pages.flatMap((page) => names(page.skills))).toEqual(all.sort());
  for (const page of pages) expect(JSON.stringify(page).length).toBeLessThan(16_500);
});

test("match_skills names the matches that it has no room to describe", async () => {
  const files = Array.from({ length: 500 }, (_, i) => [
    `s${i}/SKILL.md`,
    skillText(`s${i}`, { extra: "globs: '*'" }),
  ]);
  const { skills, note } = await open(embedded(Object.fromEntries(files))).match_skills({ paths: ["a"] });
  expect(skills.length + note.split(", s").length).toBe(500);
});

test("no tool shows, reads or suggests a hidden or filtered skill", async () => {
  const tools = open();
  expect(names((await tools.list_skills({})).skills)).toEqual(["pdf"]);
  expect(names((await tools.search_skills({ query: "pdf hidden ignored" })).skills)).toEqual(["pdf"]);
  expect(names((await tools.match_skills({ paths: ["a.pdf"] })).skills)).toEqual(["pdf"]);
  for (const kind of ["hidden", "ignored"]) {
    await expect(tools.load_skill({ name: `pdf-${kind}` })).rejects.toThrow(/Did you mean pdf\?$/);
    await expect(tools.read_skill_asset({ name: `pdf-${kind}`, path: "SKILL.md" })).rejects.toThrow(
      "skill not found",
    );
    await expect(tools.read_skill_asset({ name: "pdf", path: `${kind}/SKILL.md` })).rejects.toThrow(
      "asset not found",
    );
  }
});

test.each([
  ["search_skills", { query: "" }, "needs a query"],
  ["search_skills", { query: "x ".repeat(3e6) }, "limits.queryLength"],
  ["load_skill", { name: "x".repeat(3e6) }, "skill not found"],
  ["load_skill", undefined, "invalid input for load_skill. name:"],
  ["read_skill_asset", { name: "pdf", path: "long.md", offset: -1 }, "offset"],
  ["read_skill_asset", { name: "pdf", path: "long.md", offset: 1e9 }, "past the end"],
  ["list_skills", { cursor: "page-2" }, "invalid cursor"],
])("bad input to %s gets a short, clear SkillError (%#)", async (name, input, words) => {
  const error = await open()
    [name](input)
    .catch((each) => each);
  expect(error).toBeInstanceOf(SkillError);
  expect(error.message).toContain(words);
  expect(error.message.length).toBeLessThan(400);
});

test("locate replaces paths in results and errors alike", async () => {
  const root = tree({ ...FILES, "bad/SKILL.md": Buffer.from(skillText("bad", { body: "é" }), "latin1") });
  const tools = open(root, { locate: (name, path) => `skill://${name}/${path}` });
  expect(await tools.load_skill({ name: "pdf" })).toMatchObject({
    path: "skill://pdf/",
    primaryFile: "skill://pdf/SKILL.md",
  });
  const error = await tools.load_skill({ name: "bad" }).catch((each) => each);
  expect(error).toBeInstanceOf(SkillFormatError);
  expect(error.message).toMatch(/^skill:\/\/bad\/SKILL\.md:5: /);
  await expect(tools.list_skills({ cursor: "x" })).rejects.toThrow(InvalidActionError);
  rmSync(root, { recursive: true });
  const gone = await tools.list_skills({}).catch((each) => each);
  for (const each of [error, gone])
    expect(JSON.stringify([each, each.stack, each.cause])).not.toContain("skillspool-");
});

test("a handle opens only its own hidden skill, until an edit, and never past a filter", async () => {
  const hidden = (name, body) => skillText(name, { extra: "disable-model-invocation: true", body });
  const root = tree({ "a/SKILL.md": hidden("a"), "a/b/SKILL.md": hidden("b"), "a/plan.md": "Plan" });
  const skills = new Skills({ sources: [root] });
  const [name] = /a@\w+/.exec(await skills.invoke("a"));
  const load = (from, name) => byName(skillTools(from)).load_skill({ name });
  expect((await load(skills, name)).assets).toEqual(["plan.md"]);
  await expect(load(skills, name.replace("a@", "b@"))).rejects.toThrow("skill not found");
  await expect(load(new Skills({ sources: [skills], ignore: ["a"] }), name)).rejects.toThrow(
    "skill not found",
  );
  write(root, { "a/SKILL.md": hidden("a", "Edited.") });
  await expect(load(skills, name)).rejects.toThrow("skill not found");
});

test("search_skills gives 10 skills by default, and 50 at most", async () => {
  const { search_skills: search } = open(embedded(manySkills(60)));
  expect((await search({ query: "steps" })).skills).toHaveLength(10);
  expect((await search({ query: "steps", limit: 50 })).skills).toHaveLength(50);
  await expect(search({ query: "steps", limit: 51 })).rejects.toThrow(InvalidActionError);
});

test("a strict schema requires every argument, and lets an optional one be null", () => {
  const [, , search] = skillTools(new Skills({ sources: [] }));
  const { required, properties } = toolJsonSchema(search, { strict: true });
  expect([required, properties.limit.anyOf]).toEqual([
    ["query", "limit"],
    [{ type: "integer" }, { type: "null" }],
  ]);
});
