import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { codes, skillText, tree } from "../../../../test/tree.ts";
import { embedded, Skills } from "../index.ts";
import { archive } from "../sources/remote/index.ts";
import { validatePaths, validateSkills } from "./index.ts";

const FILES = {
  "a/SKILL.md": skillText("a", { description: "Plans: trips.", body: "See [x](gone.md) and [y](y.md).\n" }),
  "a/y.md": "Here.\n",
  "b/SKILL.md": "---\nname: b\n---\n",
  "c/SKILL.md": skillText("a", { extra: "colour: red" }),
};
const brief = ({ diagnostics, files }) => [
  files,
  diagnostics.map(({ code, line, severity }) => [code, line, severity]),
];

test.each([false, true])("any source gets the findings of a folder (strict: %s)", async (strict) => {
  const folder = tree(FILES);
  const expected = await validatePaths([folder], { strict });
  expect(codes(expected.diagnostics)).toEqual(expect.arrayContaining(["invalid-yaml", "duplicate-name"]));
  const zip = zipSync(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, strToU8(text)])));
  for (const source of [folder, embedded(FILES), archive(zip)])
    expect(brief(await validateSkills(new Skills({ sources: [source] }), { strict }))).toEqual(
      brief(expected),
    );
});

test("filters apply, and two sources may have different files at one path", async () => {
  const sources = [embedded(FILES), embedded({ "a/SKILL.md": skillText("z") })];
  expect((await validateSkills(new Skills({ sources }))).files).toBe(4);
  expect(await validateSkills(new Skills({ sources, include: ["z"] }))).toMatchObject({
    diagnostics: [{ code: "name-mismatch", source: "name: z" }],
    files: 1,
  });
});
