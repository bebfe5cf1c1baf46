// Small trees that broke other loaders, written from public bug reports. The expected results are model-labelled.
import { join } from "node:path";
import { expect, test } from "vitest";
import { names, tree } from "../../../test/tree.ts";
import { Skills } from "../src/index.ts";
import cases from "./cases.json" with { type: "json" };

test.each(cases)("$id: $why", async ({ files, links, expect: expected, match = [] }) => {
  const skills = new Skills({ sources: [join(tree(files, links), "skills")] });
  expect(await skills.list()).toEqual(expected.skills);
  expect((await skills.diagnostics()).filter(({ severity }) => severity === "error")).toHaveLength(
    expected.problems,
  );
  for (const { name, description } of expected.skills)
    expect(await skills.read(name)).toMatchObject({ description });
  for (const { paths, expect: matched } of match)
    expect(names(await skills.matchSkills(paths))).toEqual(matched);
});
