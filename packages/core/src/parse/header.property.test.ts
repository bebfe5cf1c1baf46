import fc from "fast-check";
import { expect, test } from "vitest";
import { isScalar, parseDocument, stringify } from "yaml";
import { tree, write } from "../../../../test/tree.ts";
import { isPlainlyValid } from "../authoring/rules/plainly-valid.ts";
import { repairText, validateText } from "../authoring/validate-text.ts";
import { SkillCatalog, SkillError } from "../index.ts";
import { resolveLimits } from "../model/limits.ts";
import { readCommonHeader } from "./common-header.ts";
import { findFences } from "./fences.ts";
import { readHeader } from "./header.ts";
import { parseWhole } from "./read-bytes.ts";

const file = { path: "SKILL.md", limits: resolveLimits() };
const runs = Number(process.env.PROPERTY_RUNS ?? 3000);
const check = (arbitrary, predicate, numRuns = runs) =>
  fc.assert(fc.property(arbitrary, predicate), { seed: 1, numRuns });
const parse = (text) => parseWhole(Buffer.from(text), file);
const joined = (parts, maxLength = 12) =>
  fc.array(fc.constantFrom(...parts), { maxLength }).map((each) => each.join(""));

const PIECES = [
  ...[
    "word",
    "two words",
    "é",
    "整理",
    "😀",
    "1",
    "true",
    " ",
    "  ",
    "\t",
    "\u00a0",
    ":",
    ": ",
    "#",
    " # c",
    " #x",
  ],
  ...[
    "\n ",
    "\n  ",
    "\n   ",
    "\n\n  ",
    "\n  \n  ",
    "\n\t",
    '"',
    "'",
    "''",
    "\\",
    "\\n",
    '\\"',
    "\\u00e9",
    "\\ ",
    "\\\n  ",
  ],
  ...["-", "- ", "---", "[", "]", "{", "}", ",", "&", "*", "!", "|", ">", "%", "@", "`", "?"],
];
const value = fc
  .tuple(
    fc.constantFrom("", "", "\n  ", '"', "'", "|\n  ", ">\n  ", ">-\n  ", "|+ # c\n  ", ">2\n  ", "|\n\n   "),
    joined(PIECES),
  )
  .map(([open, text]) => ` ${open}${text}${/["']/.test(open) ? open : ""}`);
const other = fc.oneof(
  fc.constantFrom(
    "",
    "",
    "license: MIT\n",
    "# note\n",
    "\n",
    "tags:\n- a\n- b\n",
    "- item\n",
    "  indented\n",
    "metadata:\n  name: inner\n",
    "list: [a,\n  b]\n",
  ),
  fc.constantFrom(
    "Globs: a\n",
    "always_apply: yes\n",
    "user-invocable: no\n",
    "Name: x\n",
    "dis-able_model-invocation: yes\n",
    "metadata:\n  use-cases: a\n",
    "a b: c\n",
    "stray\n",
    "paths:\n",
  ),
  value.map((text) => `other:${text}\n`),
);
const header = fc
  .tuple(other, fc.oneof(fc.constant(" x"), value), other, value, other)
  .map(([a, name, b, description, c]) => `${a}name:${name}\n${b}description:${description}\n${c}`);

test("wherever yaml reads a name or description as a scalar, the key reader gives the same text", () => {
  let compared = 0;
  check(
    fc.tuple(header, fc.constantFrom("\n", "\r\n")),
    ([source, lineEnd]) => {
      const document = parseDocument(source, { schema: "failsafe" });
      if (document.errors.length > 0 || source.includes("Name:")) return;
      // Here yaml departs from the YAML specification: it takes an indented colon for an empty key.
      if (document.contents.items.some((pair) => pair.key.value === "" || pair.key.value === null)) return;
      const ours = parse(`---\n${source}---\n`.replaceAll("\n", lineEnd)).header;
      for (const key of ["name", "description"]) {
        const node = document.get(key, true);
        if (!isScalar(node) || node.tag || node.anchor) continue;
        const hashIsText =
          key === "description" &&
          /description:[\s\S]*[ \t]#\S/.test(source) &&
          (node.type === "PLAIN" || /description:\s+#/.test(source));
        // Here too: it lets an escaped quote close a value.
        const closed = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')$/s.test(source.slice(...node.range));
        const unclosed = node.type.startsWith("QUOTE") && !closed;
        if (hashIsText || unclosed) continue;
        compared++;
        expect(ours[key]).toBe(String(node.value).trim().normalize());
      }
    },
    runs * 3,
  );
  expect(compared).toBeGreaterThan(runs / 2);
});

test("whatever yaml writes, in any style, reads back", () => {
  const style = fc.constantFrom("PLAIN", "QUOTE_DOUBLE", "QUOTE_SINGLE", "BLOCK_FOLDED", "BLOCK_LITERAL");
  const text = fc.oneof(fc.string({ unit: "grapheme" }), joined([...PIECES, "\n"], 30));
  check(fc.tuple(text, style), ([description, defaultStringType]) => {
    const source = stringify({ description }, { defaultStringType, lineWidth: 30 });
    const expected = parseDocument(source).get("description").trim();
    expect(parse(`---\n${source}---\n`).header.description).toBe(expected);
  });
});

test("the pattern for common headers agrees with the key reader", () => {
  let taken = 0;
  check(header, (source) => {
    const text = `---\n${source}---\nBody\n---\n`;
    const common = readCommonHeader(text);
    if (!common) return;
    taken++;
    expect(common).toEqual({
      text,
      fences: findFences(text),
      header: readHeader(text, findFences(text), file),
    });
  });
  expect(taken).toBeGreaterThan(runs / 20);
});

test("a value that is plainly valid is one that yaml accepts", () => {
  const nested = joined([
    "\n  a: ",
    "\n  b: ",
    "\n  a:",
    "\n  - ",
    "\n    - ",
    "\n   ",
    "\n c: ",
    "x",
    "y:z",
    '"q"',
    "[a, b]",
    ">",
    " ",
    "#",
  ]);
  let accepted = 0;
  check(
    fc.oneof(value, nested),
    (raw) => {
      if (!isPlainlyValid(`${raw}\n`)) return;
      accepted++;
      expect(parseDocument(`key:${raw}\n`).errors).toEqual([]);
    },
    runs * 3,
  );
  expect(accepted).toBeGreaterThan(runs / 10);
});

test("a repair keeps the meaning, is final, and leaves valid YAML or a finding", () => {
  check(
    header,
    (source) => {
      const text = `---\n${source}---\nBody\n`;
      const before = parse(text).header;
      const repaired = repairText(text);
      const after = parse(repaired);
      expect(after.header).toMatchObject({
        name: before.name,
        description: before.description,
        globs: before.globs,
      });
      expect(repairText(repaired)).toBe(repaired);
      const valid = parseDocument(repaired.slice(after.fences.start, after.fences.end)).errors.length === 0;
      const reported = validateText(repaired).some(({ code }) =>
        /invalid-yaml|stray-line|no-description|duplicate-key/.test(code),
      );
      expect(valid || reported).toBe(true);
    },
    Math.ceil(runs / 3),
  );
});

test("any bytes give a skill or a SkillError", () => {
  const root = tree();
  const damaged = fc.tuple(header, fc.nat(), fc.uint8Array({ maxLength: 3 })).map(([source, at, bytes]) => {
    const whole = Buffer.from(`---\n${source}globs: ${source.slice(-9)}\n---\nBody\n`);
    return Buffer.concat([whole.subarray(0, at % whole.length), bytes, whole.subarray(at % whole.length)]);
  });
  const outcomes = new Set();
  check(
    fc.oneof(fc.uint8Array(), damaged),
    (bytes) => {
      try {
        const [skill] = new SkillCatalog([write(root, { "SKILL.md": bytes })]).listSkills();
        expect(JSON.parse(JSON.stringify(skill)).description).not.toBe("");
        outcomes.add("skill");
      } catch (error) {
        expect(error).toBeInstanceOf(SkillError);
        outcomes.add("error");
      }
    },
    Math.ceil(runs / 3),
  );
  expect(outcomes.size).toBe(2);
});
