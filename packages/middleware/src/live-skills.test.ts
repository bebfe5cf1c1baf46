import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { RunContext } from "@openai/agents";
import { embedded, InvalidSourceError, Skills } from "@skillspool/core";
import { expect, test, vi } from "vitest";
import { database } from "../../../test/source.ts";
import { codes, manySkills, names, skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { aiSdkSkills } from "./ai-sdk.ts";
import { LiveSkills } from "./index.ts";
import { langchainSkills } from "./langchain.ts";
import { openaiAgentsSkills } from "./openai-agents.ts";

const open = (source, options) => new LiveSkills(new Skills({ sources: [source] }), options);
const textOf = (skills, { paths, messages = [] } = {}) => skills.systemText({ request: { messages }, paths });
const many = (count) => skillFiles(...Array.from({ length: count }, (_, index) => `skill-${index}`));

test("it offers three tools, and nothing when there are no skills", async () => {
  expect(names(open(tree()).tools())).toEqual(["load_skill", "read_skill_asset", "search_skills"]);
  expect(await textOf(open(tree()))).toBeUndefined();
});

test("a mount with activate: false is listed, and its bodies stay out of the request", async () => {
  const source = tree({
    "a/SKILL.md": skillText("a", { extra: "alwaysApply: true\ncompatibility: Needs git." }),
    "b/SKILL.md": skillText("b", { extra: "globs: '*.ts'" }),
  });
  const request = { paths: ["x.ts"] };
  expect(await textOf(new LiveSkills(source), request)).toMatch(
    /Needs git\.\s+Steps for a[\s\S]*Steps for b/,
  );
  const text = await textOf(new LiveSkills({ source, activate: false }), request);
  expect(text).toContain("Does a.");
  expect(text).not.toContain("Steps for");
});

test("it sees edits after a second, and then a source that fails", async () => {
  const always = (body) => ({ "tone/SKILL.md": skillText("tone", { extra: "alwaysApply: true", body }) });
  const root = tree(always("Be formal."));
  const skills = new LiveSkills(new Skills({ sources: [root] }));
  expect(await textOf(skills)).toContain("Be formal.");
  write(root, { ...always("Be casual."), ...skillFiles("added") });
  await sleep(1000);
  expect(await textOf(skills)).toMatch(/- added: [\s\S]*Be casual\./);
  rmSync(root, { recursive: true });
  await sleep(1000);
  await expect(textOf(skills)).rejects.toThrow(InvalidSourceError);
});

test("it tells what was listed, shortened, activated and loaded, and each diagnostic once", async () => {
  const events = [];
  const source = embedded({
    "always/SKILL.md": skillText("always", { description: "word ".repeat(200), extra: "alwaysApply: true" }),
    "huge/SKILL.md": skillText("huge", { extra: "globs: '*.sql'", body: "x".repeat(40_000) }),
    "latin/SKILL.md": Buffer.from(skillText("latin", { extra: "alwaysApply: true", body: "é" }), "latin1"),
    "hidden/SKILL.md": skillText("hidden", { extra: "alwaysApply: true\ndisable-model-invocation: true" }),
    "broken/SKILL.md": "",
  });
  const skills = open(source, { budget: 600, onEvent: (event) => events.push(event) });
  const text = await textOf(skills, { paths: ["a.sql"] });
  expect(text).toMatch(/<\/available_skills>[\s\S]*Steps for always\.[\s\S]*load_skill for each: huge$/);
  expect(text).not.toContain("hidden");
  await skills.tools()[0].execute({ name: "huge" });
  expect(events).toMatchObject([
    { type: "diagnostics" },
    { type: "listed", names: ["always", "huge", "latin"], omitted: [] },
    { type: "shortened", names: ["always"] },
    { type: "activated", names: ["always"], deferred: ["huge"], unreadable: ["latin"] },
    { type: "loaded", name: "huge" },
    { type: "tool", tool: "load_skill", skill: "huge" },
  ]);
  await textOf(skills);
  expect(codes(events.flatMap((event) => event.diagnostics ?? []))).toEqual(["no-frontmatter", "not-utf8"]);
});

test("in a large library it suggests for the first user message, so the text stays the same", async () => {
  const skills = open(embedded({ ...many(3000), ...skillFiles("invoices", "weather") }), { suggest: true });
  const first = {
    role: "user",
    content: [{ type: "text", text: `Send the invoice. ${"Please. ".repeat(1e5)}` }],
  };
  const text = await textOf(skills, { messages: [first] });
  expect(text).toMatch(/3002 skills[\s\S]*- invoices: /);
  expect(text.length).toBeLessThanOrEqual(16_000);
  expect(await textOf(skills, { messages: [{ role: "user", content: "weather" }] })).toContain("- weather: ");
  expect(await textOf(skills, { messages: [first, { role: "user", content: "And the weather?" }] })).toBe(
    text,
  );
  expect(await textOf(skills)).not.toContain("- ");
});

test("two tenants served at once never see each other's skills", async () => {
  const root = tree(
    Object.fromEntries(
      ["red", "blue"].map((team) => [`${team}/SKILL.md`, skillText(team, { extra: "globs: '*'" })]),
    ),
  );
  const serve = async (tenant, own) => {
    const [load, , search] = tenant.tools();
    const wrong = await load.execute({ name: "blued" }).catch((error) => error.message.replace("blued", ""));
    const seen = JSON.stringify([
      await textOf(tenant, { paths: ["a"] }),
      await search.execute({ query: "steps" }),
      wrong,
    ]);
    expect(new Set(seen.match(/\b(?:red|blue)\b/g))).toEqual(new Set([own]));
  };
  const tenants = ["red", "blue"].map((team) => [
    new LiveSkills(new Skills({ sources: [root], include: [team] })),
    team,
  ]);
  await Promise.all(Array.from({ length: 40 }, (_, index) => serve(...tenants[index % 2])));
});

test("wrong arguments are refused at once", () => {
  expect(() => new LiveSkills({ sources: ["./skills"] })).toThrow("a source must be");
  expect(() => open(tree(), { nodes: "main" })).toThrow(TypeError);
  expect(() => open(tree(), { budget: -1 })).toThrow(RangeError);
});

test("a maxAge that the user gave holds", async () => {
  const source = database(many(3));
  const skills = new LiveSkills(new Skills({ sources: [source], maxAge: 60_000 }));
  await textOf(skills);
  await sleep(1000);
  await textOf(skills);
  expect(source.scans).toBe(1);
});

test("a request or a tool call scans once, even with a maxAge of 0", async () => {
  const source = database({
    ...manySkills(3, { extra: "alwaysApply: true\nglobs: '*.ts'" }),
    "s0/a/b.md": "B",
  });
  const skills = new LiveSkills(new Skills({ sources: [source], maxAge: 0 }), {
    budget: 200,
    suggest: true,
    onEvent() {},
  });
  await textOf(skills, { paths: ["a.ts"], messages: [{ role: "user", content: "steps" }] });
  expect(source.scans).toBe(1);
  await skills.tools()[0].execute({ name: "s0" });
  expect(source.scans).toBe(2);
});

test("a source that fails midway fails the request, whether in the scan or in a body that applies", async () => {
  let left = Infinity;
  const source = database({ ...many(40), ...manySkills(1, { extra: "alwaysApply: true" }) }, () => {
    if (left-- <= 0) throw new Error("429");
  });
  await textOf(open(source));
  for (const calls of [1, 50, source.calls - 1]) {
    left = calls;
    await expect(textOf(open(source))).rejects.toThrow(InvalidSourceError);
  }
});

test("bodies that cannot fit are named without being read", async () => {
  const source = database(manySkills(300, { extra: "alwaysApply: true", body: "x ".repeat(2000) }));
  const skills = new Skills({ sources: [source] });
  await skills.live().list();
  source.reads = 0;
  const shown = (await textOf(new LiveSkills(skills))).split("<active_skill ").length - 1;
  expect([shown, source.reads < 20]).toEqual([7, true]);
});

test("it takes pin, locate and more tools", async () => {
  const source = embedded({
    ...many(3000),
    "tone/SKILL.md": skillText("tone", { extra: "alwaysApply: true" }),
  });
  const own = { ...open(source).tools()[2], name: "own" };
  const skills = open(source, {
    pin: ["skill-999"],
    locate: (name, path) => `/mnt/${name}/${path}`,
    tools: [own],
  });
  expect(await textOf(skills)).toMatch(
    /- skill-999: Does[\s\S]*<active_skill name="tone">\nFolder: \/mnt\/tone\/\n/,
  );
  expect((await skills.tools()[0].execute({ name: "tone" })).path).toBe("/mnt/tone/");
  expect(skills.tools().at(-1)).toBe(own);
  expect(() => open(source, { tools: [own, own] })).toThrow("two tools are called own");
});

test.each([
  [
    "the AI SDK",
    (skills, signal) => aiSdkSkills(skills).tools.own.execute({ query: "a" }, { abortSignal: signal }),
  ],
  ["LangChain", (skills, signal) => langchainSkills(skills).tools.at(-1).invoke({ query: "a" }, { signal })],
  [
    "OpenAI Agents",
    (skills, signal) =>
      openaiAgentsSkills(skills).tools.at(-1).invoke(new RunContext(), '{"query":"a"}', { signal }),
  ],
])("%s passes its signal on to a tool", async (_, call) => {
  const source = embedded(skillFiles("a"));
  const search = open(source).tools()[2];
  const execute = vi.fn(search.execute);
  const stop = new AbortController();
  await call(open(source, { tools: [{ ...search, name: "own", execute }] }), stop.signal);
  stop.abort();
  expect(execute.mock.calls[0][1].signal.aborted).toBe(true);
});
