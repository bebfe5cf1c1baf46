import { Skills } from "@skillspool/core";
import { expect } from "vitest";
import { PNG, skillText, tree } from "../../../test/tree.ts";
import { LiveSkills } from "../src/index.ts";

export const LIST_END = "</available_skills>";

/** The tool calls that each framework's mock model makes, one in each step. */
export const CALLS = [
  ["load_skill", { name: "pdf" }],
  ["read_skill_asset", { name: "pdf", path: "forms.md", offset: null }],
  ["load_skill", { name: "pfd-" }],
  ["read_skill_asset", { name: "pdf", path: "../sql/SKILL.md" }],
  ["read_skill_asset", { name: "pdf", path: "logo.png" }],
];

/** What the model must get back from them. */
const ANSWERS = [
  "Steps for pdf.",
  "How to fill forms",
  "skill not found: pfd-",
  "asset path refused",
  PNG.toString("base64"),
];

export function liveSkills(options) {
  const root = tree({
    "pdf/SKILL.md": skillText("pdf"),
    "pdf/forms.md": "How to fill forms",
    "pdf/logo.png": PNG,
    "sql/SKILL.md": skillText("sql", { extra: "globs: '*.sql'" }),
  });
  return new LiveSkills(new Skills({ sources: [root] }), options);
}

/** A `paths` callback that activates the sql skill from the third request on. */
export function laterPaths() {
  let calls = 0;
  return () => (++calls > 2 ? ["db/a.sql"] : []);
}

/** Checks the system text of each request, and that nothing else in a request holds the list. */
export function expectOneStableList(systemTexts, requests) {
  expect(systemTexts).toHaveLength(CALLS.length + 2);
  for (const request of requests) expect(JSON.stringify(request).split(LIST_END)).toHaveLength(2);
  const parts = systemTexts.map((text) => text.split(LIST_END));
  expect(new Set(parts.map(([list]) => list)).size).toBe(1);
  expect(parts[0][0]).toMatch(/^Be brief\.\n\nYou have skills[\s\S]*- pdf: Does pdf\./);
  expect(parts.map(([, after]) => after.includes("Steps for sql."))).toEqual(
    parts.map((_, index) => index >= 2),
  );
}

export function expectAnswers(results) {
  expect(results.map((result) => JSON.stringify(result))).toEqual(
    ANSWERS.map((text) => expect.stringContaining(text)),
  );
}
