import { describe, expect, test } from "vitest";
import { serveFolder } from "../../../test/site.ts";
import { skillText, tree } from "../../../test/tree.ts";
import { skillspool, skillspoolAsync } from "./run.ts";

const SKILLS = {
  "pdf/SKILL.md": skillText("pdf", { description: "Fills forms." }),
  "sql/SKILL.md": skillText("sql", { description: "Tunes queries." }),
};
const [YES, NO] = ["Fill this form", "Tune my query"];

test.each([
  [
    "eval_queries.json",
    [
      { query: YES, should_trigger: true },
      { query: NO, should_trigger: false },
    ],
  ],
  [
    "evals/evals.json",
    [
      { question: YES, expected_skill: "pdf" },
      { question: NO, expected_skill: null },
    ],
  ],
  ["evals/evals.json", { evals: [{ prompt: YES }, { prompt: NO, expected_skill: "" }] }],
  [
    "evals/evals.json",
    { cases: [{ question: YES }, { question: NO, expected_skill: "pdf", should_trigger: false }] },
  ],
])("%s is read in the form %j", (file, cases) => {
  const root = tree({ ...SKILLS, [`pdf/${file}`]: `\ufeff${JSON.stringify(cases)}\r\n` });
  const { status, json, err } = skillspool(root, ["test", "--json"]);
  expect([status, ...json().cases.map(({ outcome }) => outcome)]).toEqual([0, "passed", "not-judged"]);
  expect(err).toContain("2 cases: 1 passed, 0 failed, 1 not judged");
});

test("a run in which no case was judged fails, and says why", () => {
  const cases = JSON.stringify([{ query: NO, should_trigger: false }]);
  const root = tree({ ...SKILLS, "pdf/eval_queries.json": cases });
  for (const flags of [[], ["--json"]]) {
    const { status, err } = skillspool(root, ["test", ...flags]);
    expect([status, err]).toEqual([1, expect.stringContaining("No case was judged")]);
  }
});

test("a failure has its line and the skills that won, and so has a broken file or skill", () => {
  const root = tree({
    ...SKILLS,
    "pdf/eval_queries.json": `[\n{ "query": "${YES}" },\n{ "query": "${NO}\\n::error::x" },\n{ "quarry": "" }]`,
    "sql/eval_queries.json": '[\n\n{ "query": oops }]',
    "bad/SKILL.md": "---\nname: bad\n---\n",
    "bad/eval_queries.json": '[{ "query": "bad" }]',
  });
  const { status, out } = skillspool(root, ["test", "--format", "github"]);
  expect([status, ...out.trim().split("\n")]).toEqual([
    1,
    expect.stringMatching(/^::error file=pdf\/eval_queries.json,line=4,.*has no "query"/),
    expect.stringMatching(/^::error file=sql\/eval_queries.json,line=3,.*not valid JSON/),
    expect.stringMatching(/^::error file=bad\/.*bad does not load/),
    expect.stringMatching(/^::error file=pdf\/eval_queries.json,line=3,.*instead: sql\.$/),
  ]);
  expect(skillspool(root, ["test", "pdf/SKILL.md"]).out).toContain("No skill was found");
  expect(skillspool(root, ["test", "pdf", "--source", "."]).out).toContain("instead: sql");
  expect(skillspool(tree(SKILLS), ["test"])).toMatchObject({
    status: 1,
    err: expect.stringContaining("No cases"),
  });
});

test("a case fails for a skill that is shadowed or not there, and --strict does not advise undoing a flag", () => {
  const root = tree({
    ...SKILLS,
    "pdf/eval_queries.json": JSON.stringify([{ query: YES, expected_skill: "none" }]),
    "old/pdf/SKILL.md": skillText("pdf", { extra: "disable-model-invocation: true" }),
    "old/pdf/eval_queries.json": JSON.stringify([{ query: YES }]),
  });
  expect(skillspool(root, ["test"]).out).toMatch(/none is not among[\s\S]*takes its name/);
  expect(skillspool(root, ["validate", "old", "--strict"]).out).toContain("would have no effect");
});

describe("with --model", () => {
  const calling = (name, input) => (response) => {
    const tool_calls = [{ id: "1", function: { name, arguments: JSON.stringify(input) } }];
    response.end(
      JSON.stringify({ choices: [{ message: { role: "assistant", content: null, tool_calls } }] }),
    );
  };
  const load = calling("load_skill", { name: "pdf" });
  const search = calling("search_skills", { query: "form" });
  const drop = (response) => response.destroy();
  const busy = (response) => response.writeHead(503, { "retry-after": "0" }).end();

  test.each([
    ["a dropped connection is tried again", [drop, load], 2, 0, "1 passed"],
    ["a 5xx is tried again, but not for ever", [busy], 7, 1, "answered 503"],
    ["a model that only searches fails after six steps", [search], 6, 1, "1 failed"],
  ])("%s", async (_, answers, requests, status, words) => {
    const api = await serveFolder(tree());
    api.intercept = (_path, response) => {
      (answers[api.requests.length - 1] ?? answers.at(-1))(response);
      return true;
    };
    const root = tree({ ...SKILLS, "pdf/eval_queries.json": JSON.stringify([{ query: YES }]) });
    const env = { SKILLSPOOL_API_KEY: "", OPENAI_API_KEY: "key" };
    expect(await skillspoolAsync(root, ["test", "--model", "m", "--base-url", api.url], env)).toMatchObject({
      status,
      err: expect.stringContaining(words),
    });
    expect(api.requests.map(({ headers }) => headers.authorization)).toEqual(
      Array(requests).fill("Bearer key"),
    );
  });
});
