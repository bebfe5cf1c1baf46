import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { codes, posix, skillFiles, skillText, tree } from "../../../../test/tree.ts";
import { embedded, Skills } from "../index.ts";
import { repairPaths, repairText, validatePaths, validateText } from "./index.ts";

const header = (lines) => `---\n${lines}\n---\nBody.\n`;
const read = (text) => new Skills({ sources: [embedded({ "x/SKILL.md": text })] }).read("x");
const places = (findings) => findings.map(({ code, line }) => `${code} ${line}`);

describe("a key that is indented by mistake", () => {
  test.each([
    ["name: x\ndescription: D.\n\tdisable-model-invocation: true", { modelInvocable: false }],
    ["name: x\n  disable_model-invocation: yes\ndescription: D.", { modelInvocable: false }],
    ['name: x\ndescription: "D."\n user-invocable: false # not a command', { userInvocable: false }],
    ["name: x\ndescription: >\n  D.\n  disable-model-invocation: true", { modelInvocable: false }],
    ["name: x\ndescription: D.\nlicense: MIT\n  disable-model-invocation: true", { modelInvocable: false }],
    [
      "name: x\ndescription: D.\n  alwaysApply: true\n  license: MIT\n  paths: src/**",
      { alwaysApply: true, globs: ["src/**"] },
    ],
    ["name: x\r\ndescription: D.\r\n  globs:\r\n    - '*.ts'\r", { globs: ["*.ts"] }],
  ])("is read as the key, with a warning, and --fix moves it: %j", async (lines, expected) => {
    const text = header(lines);
    expect(await read(text)).toMatchObject({ description: "D.", ...expected });
    expect(validateText(text)).toContainEqual(
      expect.objectContaining({ code: "indented-key", severity: "warning", fixable: true }),
    );
    expect(await read(repairText(text))).toMatchObject({ description: "D.", ...expected });
    expect(validateText(repairText(text))).toEqual([]);
  });

  test.each([
    "description: Takes two\n  paths: one to read and one to write.",
    "description: |\n  Set\n  alwaysApply: true\n  globs: '*.ts'",
    "description: |\n  Set\n  disable-model-invocation: true\n  to hide a skill.",
    'description: "Set\n  disable-model-invocation: true\n  "',
    "description: D.\nmetadata:\n  alwaysApply: true\n  paths: src/**",
  ])("is not seen in %j", async (lines) => {
    expect(await read(header(`name: x\n${lines}`))).toMatchObject({
      globs: [],
      alwaysApply: false,
      modelInvocable: true,
    });
  });
});

test("description:Text is the description, unless there is one already", async () => {
  expect((await read(header("name: x\ndescription:Note: keeps a memo."))).description).toBe(
    "Note: keeps a memo.",
  );
  expect((await read(header("name: x\ndescription:fr: Un mémo.\ndescription: A memo."))).description).toBe(
    "A memo.",
  );
});

test.each([
  [header("name: x\ndescription: D.\nmetadata:\n  a: b\n\tc: d"), ["invalid-yaml 6"]],
  [header("name: x\nlicense: MIT\ndescripton: D."), ["no-description 4"]],
  [header('name: ticket-sorter\ndescription: "The Ticket Sorter skill."'), ["vague-description 3"]],
  [header("name: ticket-sorter\ndescription: Sorts tickets."), []],
  [skillText("x", { body: "word ".repeat(10_000) }), ["long-body 5"]],
])("validate points at the line (%#)", (text, expected) =>
  expect(places(validateText(text))).toEqual(expected),
);

test("skills with one description get one finding", async () => {
  const files = ["a", "b", "c"].map((name) => [
    `${name}/SKILL.md`,
    skillText(name, { description: "Helps." }),
  ]);
  expect((await validatePaths([tree(Object.fromEntries(files))])).diagnostics).toMatchObject([
    { code: "duplicate-description", line: 3, message: expect.stringContaining("and 1 more have the same") },
  ]);
});

test.each([
  ["[a](../roses/) [b](../roses/SKILL.md#care) [c](../roses/references/care.md)", []],
  [
    "[a](../tulips/SKILL.md) [b](../ferns/SKILL.md) [c](../roses/gone.md)",
    ["missing-asset", "missing-asset", "missing-asset"],
  ],
  ["[a](../notes.md)", ["refused-asset"]],
  ["Read `references/gone.md`, then run `python scripts/gone.py --all`.", ["missing-asset", "missing-asset"]],
  ["Run `{baseDir}/tools/gone.sh`.", ["missing-asset"]],
  ["Edit `src/app.ts`, `package.json` and `assets/logo.png`.", []],
  [
    "Keep one for each topic, such as `references/billing.md`.\nSave it to `references/notes.md`.\nRead `references/<topic>.md`.",
    [],
  ],
  ["```\ncat references/gone.md `references/gone.md`\n```", []],
  ["Use `roses`, and its\n`references/care.md`.", []],
  ["A SKILL.md is short. Each SKILL.md has a header. Link from SKILL.md:\n- API → `references/api.md`", []],
  ["[a](Forms.md) `Scripts/run.py`", ["asset-case", "asset-case"]],
  ["Read FORMS.md and README.md.", ["asset-case"]],
  ["[a](crème.md) `scripts/run.py` [b](logo.png)", []],
  ["[a](wide.csv) `latin.txt`", ["asset-not-utf8", "asset-not-utf8"]],
  ["Read `out.md`.", ["refused-asset"]],
])("the files that %j names are checked", async (body, expected) => {
  const root = tree(
    {
      ...skillFiles("roses"),
      "roses/references/care.md": "",
      "notes.md": "",
      "x/SKILL.md": skillText("x", { body }),
      "x/forms.md": "",
      "x/scripts/run.py": "",
      "x/cre\u0300me.md": "é".repeat(50_000).padStart(50_001),
      "x/logo.png": Buffer.from([0xff]),
      "x/wide.csv": Buffer.from("\ufeffa,b", "utf16le"),
      "x/latin.txt": Buffer.from("thé vert", "latin1"),
    },
    { "x/out.md": "../notes.md" },
  );
  expect(codes((await validatePaths([root])).diagnostics)).toEqual(expected);
});

test.runIf(posix)(
  "a repair leaves alone a read-only file and one outside its paths, and says so",
  async () => {
    const broken = (name) => skillText(name, { description: `${name}: b` });
    const root = tree(
      { "s/a/SKILL.md": broken("a"), "post.md": broken("b") },
      { "s/b/SKILL.md": "../../post.md" },
    );
    chmodSync(join(root, "s/a/SKILL.md"), 0o444);
    for (const paths of [["s"], ["s/a", "s/b/SKILL.md"]]) {
      expect(await repairPaths(paths.map((path) => join(root, path)))).toMatchObject({
        repairs: [],
        failures: [
          { message: expect.stringContaining("read-only") },
          { message: expect.stringContaining("post.md, outside") },
        ],
      });
    }
    expect(readFileSync(join(root, "post.md"), "utf8")).toBe(broken("b"));
  },
);
