import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { names, skillFiles, skillText, tree } from "../../../../test/tree.ts";
import * as core from "../index.ts";

const { SkillCatalog } = core;

function failure(roots, options) {
  try {
    new SkillCatalog(roots, options);
  } catch (error) {
    expect(error).toBeInstanceOf(core.SkillError);
    return error;
  }
  throw new Error("the catalog was built");
}

test("it searches folders recursively, takes skill files, and sorts by name", () => {
  const folder = tree({ "deep/er/b/SKILL.md": skillText("b"), ...skillFiles("c") });
  const file = join(tree(skillFiles("a", "unused")), "a", "SKILL.md");
  const catalog = new SkillCatalog(new Set([pathToFileURL(folder), file]));
  expect(names(catalog.listSkills())).toEqual(["a", "b", "c"]);
  expect(catalog.get("a")).toMatchObject({
    description: "Does a.",
    path: file,
    rootPath: join(file, ".."),
    content: skillText("a"),
  });
});

test("it takes embedded files, but no source that has to wait", () => {
  const files = core.embedded(skillFiles("a"));
  expect(new SkillCatalog([files]).get("a").body).toBe("Steps for a.\n");
  expect(() => new SkillCatalog([{ ...files, list: async (folder) => files.list(folder) }])).toThrow(
    "Use Skills",
  );
});

test("it reads everything when it is built", () => {
  const root = tree(skillFiles("a"));
  const catalog = new SkillCatalog([root]);
  rmSync(join(root, "a"), { recursive: true });
  expect(catalog.get("a")).toMatchObject({ body: "Steps for a.\n", frontmatter: { name: "a" } });
});

test("values may be quoted, other keys do no harm, and a byte order mark is allowed", () => {
  const root = tree({ "a/SKILL.md": `\ufeff---\nname: "a"\ncolour: red\ndescription: 'It''s é'\n---\n` });
  expect(new SkillCatalog([root]).get("a").description).toBe("It's é");
});

test("an unknown name throws, with close names", () => {
  const catalog = new SkillCatalog([tree(skillFiles("pdf-tools"))]);
  expect(() => catalog.get("pdf-tool")).toThrow(core.SkillNotFoundError);
  expect(() => catalog.get("pdf-tool")).toThrow("skill not found: pdf-tool. Did you mean pdf-tools?");
});

test.each([
  ["nope", "missing"],
  ["empty", "no-skills"],
  ["empty/README.md", "not-a-skill-file"],
])("the root %s is an invalid source: %s", (path, reason) => {
  const root = tree({ "empty/README.md": skillText("x"), ...skillFiles("a") });
  const error = failure([join(root, "a"), join(root, path)]);
  expect(error).toBeInstanceOf(core.InvalidSourceError);
  expect(error.reason).toBe(reason);
});

test("one format error names every broken file, with its line", () => {
  const root = tree({
    "a/SKILL.md": "No header",
    "b/SKILL.md": "---\ndescription: No name\n---\n",
    "c/SKILL.md": "---\nname: c\n---\n",
    "d/SKILL.md": Buffer.from(skillText("d", { body: "é" }), "latin1"),
  });
  const error = failure([root]);
  expect(error).toBeInstanceOf(core.SkillFormatError);
  expect(error.message.split("\n").map((line) => line.split(": ")[0])).toEqual(
    ["a", "b", "c", "d"].map((name) => `${join(root, name, "SKILL.md")}:${name === "d" ? 5 : 1}`),
  );
});

test("two different files with one name conflict, but one file reached twice does not", () => {
  const [one, two] = [tree(skillFiles("a"), { link: "a" }), tree(skillFiles("a"))];
  expect(new SkillCatalog([one, one, join(one, "a", "SKILL.md")]).listSkills()).toHaveLength(1);
  const error = failure([one, two]);
  expect(error).toBeInstanceOf(core.SkillConflictError);
  expect(error).toMatchObject({
    code: "duplicate-name",
    paths: [one, two].map((root) => join(root, "a", "SKILL.md")),
  });
  for (const root of [one, two]) expect(error.message).toContain(join(root, "a", "SKILL.md"));
});

test("a broken link and a passed limit throw", () => {
  expect(failure([tree(skillFiles("a"), { gone: "nowhere" })]).code).toBe("broken-link");
  expect(failure([tree(skillFiles("a"))], { limits: { skillBytes: 10 } })).toBeInstanceOf(
    core.SkillLimitError,
  );
});
