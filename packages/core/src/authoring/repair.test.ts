import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { codes, posix, skillText, tree } from "../../../../test/tree.ts";
import { embedded, Skills } from "../index.ts";
import { portableName, portableText, repairPaths, repairText, validateText } from "./index.ts";

const file = (lines) => `---\n${lines}\n---\nBody: #1\n`;
const START = "name: x\ndescription: D.\n";

test.each([
  [
    "# kept\nname: x # same\ndescription: Plans: trains\nlicense: MIT",
    '# kept\nname: x # same\ndescription: "Plans: trains"\nlicense: MIT',
  ],
  ["name: x\ndescription: See #42 # note", 'name: x\ndescription: "See #42" # note'],
  ['name: x\ndescription: "Say "hi"\n  twice"', 'name: x\ndescription: "Say \\"hi\\" twice"'],
  ["Name: x\nDescription:tight", 'name: x\ndescription: "tight"'],
  ["description: D.", "name: x\ndescription: D."],
  [`${START}name: x`, START.trim()],
  [`${START}globs: *.ts, src/** # why`, `${START}globs: "*.ts, src/**" # why`],
  [`${START}globs: [*.ts, b]`, `${START}globs: ["*.ts", "b"]`],
  [`${START}globs:\n  - **/*.css # styles\n  - b`, `${START}globs:\n  - "**/*.css" # styles\n  - b`],
  [`${START}metadata:\n  a.b: @x\n  c: d`, `${START}metadata:\n  a.b: "@x"\n  c: d`],
  [`${START}allowed-tools: Bash(git: *) # few`, `${START}allowed-tools: "Bash(git: *)" # few`],
  [`${START}argument-hint: [a] [b]`, `${START}argument-hint: "[a] [b]"`],
  [`${START}metadata:\n\tteam: a\n\tnote: b: c`, `${START}metadata:\n  team: a\n  note: "b: c"`],
])("repair %#, with either line end", (before, after) => {
  const options = { folder: "x" };
  expect(repairText(file(before), options)).toBe(file(after));
  const windows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  expect(repairText(windows(file(before)), options)).toBe(windows(file(after)));
  expect(validateText(file(after), options)).toEqual([]);
});

test("a banner moves below the header, above the old body", () => {
  expect(repairText(`<!-- generated -->\n\n${file(START.trim())}`)).toBe(
    `---\n${START}---\n<!-- generated -->\nBody: #1\n`,
  );
});

test("what could mean two things is left for a person", () => {
  for (const lines of [
    `${START}deps: [a[b], c]`,
    `${START}a: 1\na: 2`,
    `${START}Stray line.`,
    `${START}hooks:\n  note: Use when: x\n  run: |\n    echo: a: b`,
    `${START}metadata:\n  x: &v 1\n  y: *v\n  z: a: b`,
    `${START}allowed-tools: "Read", "Write"`,
    "name: x\ndescription: Use for: C# 9\n  # 1\n  more",
    'name: x\ndescription: "Never closed',
    "name: x",
  ]) {
    expect(repairText(file(lines))).toBe(file(lines));
    expect(validateText(file(lines))).toMatchObject([{ fixable: false }]);
  }
});

test.runIf(posix)(
  "files are mended through links and in shadow, and keep their mode; a second run changes nothing",
  async () => {
    const broken = (name) => `\ufeff${skillText(name, { description: "a: b" })}`;
    const root = tree(
      {
        "s/a/SKILL.md": broken("a"),
        "s/old/a/SKILL.md": broken("a"),
        "store/b.md": broken("b"),
        "s/c/SKILL.md": broken("c"),
        "s/bad/SKILL.md": "",
      },
      { "s/b/SKILL.md": "../../store/b.md" },
    );
    chmodSync(join(root, "s/a/SKILL.md"), 0o750);
    linkSync(join(root, "s/c/SKILL.md"), join(root, "hard"));
    const paths = [join(root, "s"), join(root, "store")];

    expect((await repairPaths(paths, { dryRun: true })).repairs).toHaveLength(3);
    expect(readFileSync(join(root, "store/b.md"), "utf8")).toBe(broken("b"));
    const { repairs, failures } = await repairPaths(paths);
    expect([repairs.length, codes(failures)]).toEqual([3, ["not-repaired"]]);
    expect(readFileSync(join(root, "store/b.md"), "utf8")).toBe(broken("b").replace("a: b", '"a: b"'));
    expect(lstatSync(join(root, "s/b/SKILL.md")).isSymbolicLink()).toBe(true);
    expect(statSync(join(root, "s/a/SKILL.md")).mode & 0o777).toBe(0o750);
    expect(readdirSync(join(root, "s/a"))).toEqual(["SKILL.md"]);
    expect((await repairPaths(paths)).repairs).toEqual([]);
  },
);

test("a symlink's name is never written into a skill", async () => {
  const root = tree({ "store/real/SKILL.md": file("description: D.") }, { alias: "store/real" });
  expect((await repairPaths([join(root, "alias")])).repairs).toEqual([]);
  expect((await repairPaths([join(root, "store")])).repairs[0].after).toContain("name: real");
});

test("the portable form has a valid header and the same body", async () => {
  const extra =
    "metadata:\n  version: 1.10\n  tags: [a]\nhint: [a] [b]\nDisable-Model-Invocation: yes\nglobs: *.ts";
  const files = {
    "x/SKILL.md": `# Banner\n${skillText("Café Menu!", { description: "é: ".repeat(500), extra })}`,
  };
  const skill = await new Skills({ sources: [embedded(files)] }).read("Café Menu!");
  const [, header, body] = portableText(skill).split("---\n");
  expect(body).toBe(skill.body);
  expect(parse(header)).toEqual({
    name: "cafe-menu",
    description: `${skill.description.slice(0, 1023)}…`,
    metadata: { version: "1.10", tags: '["a"]' },
    hint: "[a] [b]",
    globs: ["*.ts"],
    "disable-model-invocation": true,
  });
  expect(portableName({ name: "菜谱", rootPath: "/skills/recipes" })).toBe("recipes");
});

test.each([
  ["007: bond", { "007": "bond" }],
  ["1.10: old\n  1.1: older", { "1.10": "old", 1.1: "older" }],
  ["True: a", { True: "a" }],
])("the portable form keeps a key of metadata as it was typed: %s", async (pairs, metadata) => {
  const files = { "x/SKILL.md": skillText("x", { extra: `metadata:\n  ${pairs}` }) };
  const skill = await new Skills({ sources: [embedded(files)] }).read("x");
  expect(parse(portableText(skill).split("---\n")[1]).metadata).toEqual(metadata);
});
