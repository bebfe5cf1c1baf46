import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { validatePaths } from "@skillspool/core/authoring";
import { expect, test } from "vitest";
import { hasBubblewrap } from "../../../test/programs.ts";
import { skillText, tree } from "../../../test/tree.ts";
import { differences } from "../src/scenario/observation.ts";

const start = (...args) =>
  spawnSync(process.execPath, [fileURLToPath(new URL("../dist/start.js", import.meta.url)), ...args], {
    encoding: "utf8",
  });

test("the scenario runs all four layers on the example skills, and they agree", () => {
  const { status, stdout, stderr } = start();
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout.match(/^(?:core|middleware|cli|mcp)\b/gm)).toEqual(["core", "middleware", "cli", "mcp"]);
  expect(stdout.match(/asset path refused/g)).toHaveLength(4);
  expect(stdout).toMatch(
    /Follow the skill "deploy"[\s\S]*house-style[\s\S]*pinned by digest[\s\S]*All four agree/,
  );
  expect(stdout).toMatch(
    hasBubblewrap("the tour's workspace")
      ? /calls load_skill.*profile-csv[\s\S]*calls bash[\s\S]*calls read_file[\s\S]*\| people \| mixed \| 1 \| 2 \|/
      : /skipped\n.*bubblewrap/,
  );
});

test("it works on an awkward folder", () => {
  const root = tree({
    "a/SKILL.md": Buffer.from(skillText("--a", { extra: "alwaysApply: true", body: "é" }), "latin1"),
    "b/skill.md": `\ufeff${skillText("-B: b", { description: "x: \u001b[2J" }).replaceAll("\n", "\r\n")}`,
    "c/SKILL.md": skillText("c", { extra: "alwaysApply: true\ndisable-model-invocation: true" }),
    "d/SKILL.md": "",
  });
  const { status, stdout, stderr } = start(root);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).not.toContain("\u001b");
});

test("without a usable skill, it fails and says why", () => {
  expect(start(tree())).toMatchObject({ status: 1, stderr: expect.stringContaining("has no skill") });
});

test("a layer that disagrees is caught", () => {
  const core = { list: "- a", skill: "b", asset: "c", refusal: "d", matched: ["e"] };
  expect(differences(core, { ...core, list: "- x", matched: [] })).toEqual(["list", "matched"]);
});

test("the example skills have no findings", async () => {
  expect(await validatePaths([new URL("../skills", import.meta.url)])).toEqual({ diagnostics: [], files: 6 });
});
