import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { codes, skillText, tree } from "../../../../test/tree.ts";
import { validatePaths, validateText } from "./index.ts";

const check = (options, strict) => validateText(skillText("x", options), { folder: "x", strict });

test.each([
  [{ description: "Plans: trains" }, "invalid-yaml", 3, 14, true],
  [{ extra: "deps: [a[b], c]" }, "invalid-yaml", 4, 7, false],
  [{ extra: "a: 1\na: 2" }, "invalid-yaml", 5, 1, false],
  [{ extra: "base: *missing\n" }, "invalid-yaml", 4, 7, true],
  [{ description: "Posts to #news" }, "hash-cuts-value", 3, 23, true],
  [{ description: "Fixes issue # 5" }, "hash-cuts-value", 3, 26, false],
  [{ description: "[Beta]" }, "not-text", 3, 14, true],
  [{ description: "d".repeat(1025) }, "description-too-long", 3, 14, false],
  [{ extra: `compatibility: ${"c".repeat(501)}` }, "compatibility-too-long", 4, 16, false],
  [{ extra: 'globs: "ok/**, a[b"' }, "unusable-glob", 4, 16, false],
  [{ extra: "disable-model-invokation: true" }, "misspelt-key", 4, 1, false],
  [{ extra: "golbs: a" }, "misspelt-key", 4, 1, false],
  [{ extra: "user_invocable: false" }, "misspelt-key", 4, 1, true],
  [{ extra: "Do this first." }, "stray-line", 4, 1, false],
  [{ body: "line\n".repeat(501) }, "long-body", 505, 1, false],
])("warning %#", (options, code, line, column, fixable) => {
  const source = skillText("x", options).split("\n")[line - 1];
  expect(check(options)).toMatchObject([{ severity: "warning", code, line, column, source, fixable }]);
});

test.each([
  { description: "😀".repeat(1024) },
  { description: "Explains C#. # a real comment" },
  {
    extra:
      "model: fast\ncontext: fork\nargument-hint: [file]\nhooks:\n  Stop: []\nversion: 1\ntags: [a]\narguments: [a]",
  },
  { extra: "base: &b [a]\nother: *b" },
])("no finding for what is fine (%#)", (options) => {
  expect(check(options)).toEqual([]);
});

test("names are held to the specification and to their folder", () => {
  const found = (name, folder = name) => codes(validateText(skillText(name), { folder }));
  for (const name of ["Upper", "a b", "a--b", "a-", "a_b", "n".repeat(65)])
    expect(found(name)).toEqual(["invalid-name"]);
  expect([found("菜谱"), found("café", "cafe\u0301"), found("a", "b")]).toEqual([[], [], ["name-mismatch"]]);
});

test("strict makes every breach an error, extra keys included, but not advice", () => {
  const extra = "model: fast\nmetadata:\n  level: 2\nallowed-tools: [Read]";
  const findings = check({ description: "a: b", extra, body: "\n".repeat(600) }, true);
  expect(findings.map(({ severity, code }) => `${severity} ${code}`)).toEqual([
    "error invalid-yaml",
    "error unknown-key",
    "error wrong-type",
    "error wrong-type",
    "warning long-body",
  ]);
});

test.each([
  ["no-name", "error", "---\ndescription: Sorts paper.\n---\n"],
  ["indented-key", "error", skillText("x", { extra: "  alwaysApply: true" })],
  ["stray-line", "error", skillText("x", { extra: "Do this first." })],
  ["text-before-header", "error", `\n${skillText("x")}`],
  ["invalid-name", "error", skillText("X")],
  ["name-mismatch", "error", skillText("y")],
  ["not-text", "error", skillText("x", { description: "[Beta]" })],
  ["description-too-long", "error", skillText("x", { description: "d".repeat(1025) })],
  ["compatibility-too-long", "error", skillText("x", { extra: `compatibility: ${"c".repeat(501)}` })],
  ["misspelt-key", "error", skillText("x", { extra: "golbs: a" })],
  ["hash-cuts-value", "error", skillText("x", { description: "Posts to #news" })],
  ["hash-cuts-value", "warning", skillText("x", { description: "Fixes issue # 5" })],
  ["vague-description", "warning", skillText("x", { description: "The x skill." })],
])("%s is a warning, and under strict has the severity %s", (code, severity, text) => {
  const find = (strict) => validateText(text, { folder: "x", strict }).find((each) => each.code === code);
  expect([find(false).severity, find(true).severity]).toEqual(["warning", severity]);
});

describe("paths", () => {
  test("links to missing and refused assets are found, outside code", async () => {
    const body = [
      "[ok](references/a%20b.md#top) [dir](references/) [web](https://example.com/x.md) [anchor](#x) [placeholder](url)",
      "`[code](no.md)` ![image](<img/gone.png>) [again](img/gone.png)",
      "```md\n[fenced](no.md)\n```",
      "[up](../other/SKILL.md) [secret](.env.local)",
      "[ref]: gone.md",
      "<!--\n[commented](no.md)\n-->\n\n    [indented](no.md)\n\\[escaped](no.md)",
    ].join("\n");
    const { diagnostics } = await validatePaths([
      tree({ "x/SKILL.md": skillText("x", { body }), "x/references/a b.md": "" }),
    ]);
    expect(diagnostics.map(({ code, line, column }) => `${code} ${line}:${column}`)).toEqual([
      "missing-asset 6:27",
      "missing-asset 10:6",
      "refused-asset 10:34",
      "missing-asset 11:8",
    ]);
  });

  test("one name with different content is an error under one path; identical copies and separate paths are not", async () => {
    const root = tree({
      "a/x/SKILL.md": skillText("x"),
      "b/x/SKILL.md": skillText("x").replaceAll("\n", "\r\n"),
      "c/x/SKILL.md": skillText("x", { body: "Other." }),
    });
    expect((await validatePaths([root, root])).diagnostics).toMatchObject([
      {
        severity: "error",
        code: "duplicate-name",
        path: join(root, "c", "x", "SKILL.md"),
        line: 2,
        source: "name: x",
      },
    ]);
    expect(await validatePaths([join(root, "a"), join(root, "c", "x", "SKILL.md")])).toEqual({
      diagnostics: [],
      files: 2,
    });
  });

  test("what cannot load is an error, and a symlinked file's lines are not shown", async () => {
    const root = tree(
      { secret: "TOKEN=1", "s/b/skill.md": skillText("b") },
      { "s/a/SKILL.md": "../../secret", "s/gone": "nowhere" },
    );
    const { diagnostics } = await validatePaths([join(root, "s")]);
    expect(codes(diagnostics)).toEqual(["no-frontmatter", "file-name-case", "broken-link"]);
    expect(JSON.stringify(diagnostics)).not.toContain("TOKEN");
  });
});
