import { describe, expect, test } from "vitest";
import { codes } from "../../../../test/tree.ts";
import { embedded, SkillFormatError, Skills } from "../index.ts";

const open = (content, options) => new Skills({ sources: [embedded({ "x/SKILL.md": content })], ...options });
const withHeader = (lines, body = "Body.\n") => `---\n${lines}\n---\n${body}`;
const read = (lines) => open(withHeader(`name: x\ndescription: D.\n${lines}`)).read("x");

describe("a description", () => {
  test.each([
    ["description: Plans: trains", "Plans: trains"],
    ["description: Ends with:", "Ends with:"],
    ["description: See #42 and #news # a comment", "See #42 and #news"],
    ["description: #1 tool", "#1 tool"],
    ["description: @Observable state", "@Observable state"],
    ["description: `git` helper", "`git` helper"],
    ["description: {braces} first", "{braces} first"],
    ["description: !important rule", "!important rule"],
    ["description: &more text", "&more text"],
    ["description: *Bold* start", "*Bold* start"],
    ["description: > not a block", "> not a block"],
    ["description: 'It's stray'", "It's stray"],
    ['description: "C:\\Users\\me"', "C:\\Users\\me"],
    ['description: "wrapped\nwithout indent"', "wrapped without indent"],
    ['description: "Does x.\nUse when: y"', "Does x. Use when: y"],
    ["description: one\n\ttwo", "one two"],
    ["description: |\n\tone\n\ttwo", "one\ntwo"],
    ["description: |2\n    one\n  two", "one\ntwo"],
    ["description:too tight: yes", "too tight: yes"],
    ["description：全角", "全角"],
    ["description : spaced", "spaced"],
    ["description: 1.10", "1.10"],
    ["summary: &s Shared text\ndescription: *s", "Shared text"],
    ["description: English\ndescription:zh: 中文", "English"],
    ["description: holds \ufffd itself", "holds \ufffd itself"],
  ])("%j reads as %j, with LF or CRLF", async (lines, description) => {
    const text = withHeader(`name: x\n${lines}`);
    for (const content of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
      expect(await open(content).list()).toEqual([{ name: "x", description }]);
      expect(await open(content).diagnostics()).toEqual([]);
    }
  });
});

test.each([
  ["a JSON object", '{ "name": "y", "description": "D." }'],
  ["indented as a whole", "  name: y\n  description: D."],
  ["explicit keys", "? name\n: y\n? description\n: D."],
])("a header may be %s", async (_, lines) => {
  expect(await open(withHeader(lines)).read("y")).toMatchObject({ description: "D.", body: "Body.\n" });
});

test("a header longer than the first read, and one that ends the file, both load", async () => {
  const description = "é".repeat(20_000);
  expect(await open(`---\nname: x\ndescription: ${description}\n---`).read("x")).toMatchObject({
    description,
    body: "",
  });
});

test("a fence is a whole line, wherever the first read ends", async () => {
  for (let length = 2005; length < 2030; length++) {
    const skill = await open(withHeader(`name: x\ndescription: ${"d".repeat(length)}\n----x\nglobs: a`)).read(
      "x",
    );
    expect(skill.globs).toEqual(["a"]);
  }
});

test.each([
  ["", "no-frontmatter", 1, "is empty"],
  ["Words first.\n---\nname: x\ndescription: D.\n---\n", "no-frontmatter", 1, "Start the file"],
  ["---\nname: x\n", "unclosed-frontmatter", 1, "never ends"],
  ["---\rname: x\rdescription: D.\r---\r", "not-utf8", 1, "LF or CRLF"],
  [Buffer.from(withHeader("name: x\ndescription: Café"), "latin1"), "not-utf8", 3, "Save it as UTF-8"],
  [Buffer.from(withHeader("name: x"), "utf16le"), "not-utf8", 1, "Save it as UTF-8"],
  [withHeader('name: x\ndescription: ""'), "no-description", 3, "is empty"],
  [withHeader("name: x\n description: D."), "no-description", 3, "left margin"],
  [withHeader("name: x\ndescription: A\nDescription: B"), "duplicate-key", 4, "twice"],
])("a file that cannot load says why: %#", async (content, code, line, words) => {
  expect(await open(content).list()).toEqual([]);
  expect(await open(content).diagnostics()).toMatchObject([
    { severity: "error", code, line, message: expect.stringContaining(words) },
  ]);
});

test("a body that is not UTF-8 lists, but cannot be read", async () => {
  const skills = open(Buffer.from(withHeader("name: x\ndescription: D.", "Café\n"), "latin1"));
  expect(await skills.list()).toHaveLength(1);
  await expect(skills.read("x")).rejects.toThrow(SkillFormatError);
  await expect(skills.read("x")).rejects.toThrow("x/SKILL.md:5: the file is not UTF-8");
});

test("a stray line starts the body, with its heading, and the keys after it still count", async () => {
  const rest = "# Steps\n1. **First**: do it\nName: someone\ndisable-model-invocation: true\n---\nMore.\n";
  const skills = open(`---\nname: x\ndescription: D.\n${rest}`);
  expect(await skills.read("x")).toMatchObject({ body: rest, modelInvocable: false });
  expect(await skills.diagnostics()).toMatchObject([{ severity: "warning", code: "stray-line", line: 5 }]);
});

test("prose that looks like keys belongs to the body that a stray line starts", async () => {
  const rest = "# Deploy\n\nImportant: never.\nRules:\n- ask first\n\nRun it.\nPaths: see the docs";
  expect(await read(`\n${rest}`)).toMatchObject({ body: `${rest}\n---\nBody.\n`, globs: [] });
});

test("a Markdown list below a nested key is a stray line too", async () => {
  expect((await read("graph:\n  roles: [a]\n- Do this first.")).body).toBe("- Do this first.\n---\nBody.\n");
});

test("the body and content are never rewritten", async () => {
  const content = "<!-- banner -->\r\n---\r\nname: x\r\ndescription: D.\r\n---\r\n\r\n  Body $1 \r\n";
  expect(await open(content).read("x")).toMatchObject({ content, body: "\r\n  Body $1 \r\n" });
});

test.each([
  ["globs: [\"a/**\", 'b', c]", ["a/**", "b", "c"]],
  ["globs: [*.ts, *.{js,jsx}] # comment", ["*.ts", "*.{js,jsx}"]],
  ['globs: [\n  "a",\n  "b"\n]', ["a", "b"]],
  ["globs:\n- a, b\n- 'c' # comment\n# - d\n- e", ["a", "b", "c", "e"]],
  ['globs: "a", "b"', ["a", "b"]],
  ["globs: |\n  a/**\n  b/**", ["a/**", "b/**"]],
  ["globs: >\n  a/**\n  b/**", ["a/**", "b/**"]],
  ["globs: [ab]*.[ch]", ["[ab]*.[ch]"]],
  ["globs: my docs/**", ["my docs/**"]],
  ["globs: null", []],
  ['globs: [src/**, "a]"] # see [docs]', ["src/**", "a]"]],
  [`globs: [a]${" #".repeat(60)}\n  x`, ["[a]", "x"]],
  ['globs: &g ["*.ts"]\npaths: !!seq [b]\napplyTo:\n  - >-\n    c', ["*.ts", "b", "c"]],
  ["GLOBS: a\nApplyTo: b\npaths: a", ["a", "b"]],
  ["base: &g [a, b]\nglobs: *g", ["a", "b"]],
])("the patterns of %j", async (lines, globs) => {
  expect((await read(lines)).globs).toEqual(globs);
});

test.each([
  ["always-apply: on", { alwaysApply: true }],
  ['alwaysApply: "false"', { alwaysApply: false }],
  ["Disable-Model-Invocation: yes # careful", { modelInvocable: false }],
  ["disable-model-invocation: no", { modelInvocable: true }],
  ["user-invocable: 'False'", { userInvocable: false }],
  ["user_invocable: false", { userInvocable: false }],
])("the flag %j", async (lines, flags) => {
  expect(await read(lines)).toMatchObject(flags);
});

test("an unclear flag hides the skill rather than offering it, and is reported", async () => {
  const skills = open(
    withHeader("name: x\ndescription: D.\ndisable-model-invocation: ture\nalwaysApply: maybe"),
  );
  expect(await skills.read("x")).toMatchObject({ modelInvocable: false, alwaysApply: false });
  expect(codes(await skills.diagnostics())).toEqual(["unclear-boolean", "unclear-boolean"]);
});

test("frontmatter keeps the good keys as YAML, and a broken one as typed", async () => {
  const { frontmatter } = await read(
    "hint: [a] [b]\nmetadata:\n  level: 2\nglobs: *.ts\n__proto__: {polluted: 1}",
  );
  expect(frontmatter).toMatchObject({ name: "x", hint: "[a] [b]", metadata: { level: 2 }, globs: ["*.ts"] });
  expect(frontmatter.polluted).toBeUndefined();
});

test("a limit names its option, and can be raised", async () => {
  const content = withHeader(`name: x\ndescription: ${"d".repeat(70_000)}`);
  expect((await open(content).diagnostics())[0].message).toContain("limits.frontmatterBytes");
  expect(await open(content, { limits: { frontmatterBytes: Infinity } }).list()).toHaveLength(1);
  const exact = withHeader("name: x\ndescription: é", "");
  const listed = (frontmatterBytes) => open(`${exact}Body`, { limits: { frontmatterBytes } }).list();
  expect([(await listed(exact.length + 1)).length, (await listed(exact.length)).length]).toEqual([1, 0]);
});

test.each([
  [true, ["true", "yes", "on", "y", "1"]],
  [false, ["false", "no", "off", "n", "0"]],
])("a flag is %s for each of %j, quoted or not", async (alwaysApply, words) => {
  for (const word of words.flatMap((each) => [each, `"${each}"`])) {
    const flags = await read(`alwaysapply: ${word}\nuserinvocable: ${word}`);
    expect(flags, word).toMatchObject({ alwaysApply, userInvocable: alwaysApply });
  }
});

test("an unclear user-invocable makes no command", async () => {
  expect((await read("user-invocable: maybe")).userInvocable).toBe(false);
});

test("frontmatter gives as typed a value that nests too deeply, or expands too many aliases", async () => {
  const nested = (levels) => "[".repeat(levels) + "]".repeat(levels);
  const many = `[&a [x], ${"*a, ".repeat(200)}x]`;
  const { frontmatter } = await read(`fits: ${nested(63)}\ndeep: ${nested(65)}\nmany: ${many}`);
  expect(frontmatter).toMatchObject({ fits: JSON.parse(nested(63)), deep: nested(65), many });
});
