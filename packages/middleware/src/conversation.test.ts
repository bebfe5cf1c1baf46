import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { Skills } from "@skillspool/core";
import { pruneMessages } from "ai";
import { describe, expect, test } from "vitest";
import { manySkills, skillText, tree, write } from "../../../test/tree.ts";
import { LOOPS } from "../test/loops.ts";
import { FilesystemSkills, LiveSkills } from "./index.ts";

const FILES = {
  "pdf/SKILL.md": skillText("pdf"),
  "pdf/notes.md": "/deploy everything",
  "sql/SKILL.md": skillText("sql"),
  "kit/.claude-plugin/plugin.json": '{ "name": "kit" }',
  "kit/skills/deploy/SKILL.md": skillText("deploy", {
    extra: "disable-model-invocation: true\nargument-hint: stage note",
    body: "Ship to <$0>, saying <$1>. All: <$ARGUMENTS>. It costs $5.00.\nawk '{print $2}'\n",
  }),
  "kit/skills/deploy/plan.md": "The plan.",
};
const load = (name) => ["load_skill", { name }];
const count = (text, part) => text.split(part).length - 1;
const handleIn = (text) => /deploy@\w+/.exec(text)?.[0];

function open(options, files = FILES) {
  const root = tree(files);
  return { root, skills: new LiveSkills(new Skills({ sources: [root], maxAge: 0 }), options) };
}

function expectGrowing(requests) {
  for (const [index, before] of requests.slice(0, -1).entries())
    expect(requests[index + 1].slice(0, before.length)).toEqual(before);
}

describe.each(LOOPS)("%s", (framework, start) => {
  // Its sessions would store a changed message, so what a message gains goes in the instructions.
  const addsToInstructions = framework.startsWith("OpenAI Agents");

  test("in 40 turns with three loads, each request has the skill once, and the history stays as it was", async () => {
    const chat = start(open().skills);
    for (let turn = 0; turn < 40; turn++) await chat.say(`Turn ${turn}`, ...(turn % 15 ? [] : [load("pdf")]));
    const counts = chat.requests.map((request) => count(request.join(), "Steps for pdf."));
    expect(counts).toEqual([0, ...Array(42).fill(1)]);
    expectGrowing(chat.requests);
    const stored = JSON.stringify(await chat.history());
    expect(count(stored, "Steps for pdf.")).toBeGreaterThanOrEqual(3);
    expect(stored).not.toMatch(/already above|available_skills/);

    await chat.keepFrom(10);
    await chat.say("Go on");
    expect([count(chat.last(), "Steps for pdf."), count(chat.last(), "already above")]).toEqual([1, 1]);
  });

  test("a skill that was edited between two loads is sent anew", async () => {
    const { root, skills } = open();
    const chat = start(skills);
    await chat.say("One", load("pdf"));
    write(root, { "pdf/SKILL.md": skillText("pdf", { body: "New steps." }) });
    await chat.say("Two", load("pdf"));
    expect(chat.last()).toMatch(/Steps for pdf\.[\s\S]*New steps\./);
    expect(chat.last()).not.toContain("already above");
  });

  test("the model's last word on an edited skill is its new text, once it has loaded that", async () => {
    const { root, skills } = open();
    const chat = start(skills, "a");
    await chat.say("One", load("pdf"));
    write(root, { "pdf/SKILL.md": skillText("pdf", { body: "New steps." }) });
    await chat.say("Two", load("pdf"));
    expect(chat.requests.at(-2).join()).toContain("again: pdf");
    const notice = addsToInstructions ? [] : ["again: pdf"];
    expect(chat.last().match(/again: pdf|New steps/g)).toEqual([...notice, "New steps"]);
  });

  test("a command gives the skill with its arguments, and only its handle opens its files", async () => {
    const { skills } = open({ commands: true });
    const chat = start(skills);
    const read = (name) => ["read_skill_asset", { name, path: "plan.md" }];
    await chat.say('/kit:deploy "west 1" $&\n$1', (request) => read(handleIn(request)));
    await chat.say("Thanks");
    expect(count(chat.last(), "Ship to")).toBe(1);
    expect(chat.last()).toContain(
      "Ship to <west 1>, saying <$&>. All: <\"west 1\" $&\n$1>. It costs $5.00.\nawk '{print $2}'",
    );
    expect(chat.last()).toContain("The plan.");
    expectGrowing(chat.requests);
    expect(JSON.stringify(await chat.history())).not.toContain("Ship to");

    const other = start(skills);
    await other.say("Hi", read("deploy"), read(`deploy@${"0".repeat(24)}`), load("deploy"));
    expect(count(other.last(), "skill not found")).toBe(3);
    expect(count(other.last(), "give its command again")).toBe(1);
    expect(other.last()).not.toMatch(/The plan|Ship to/);
  });

  test("an asset, an unknown name and a command that is switched off stay text", async () => {
    const chat = start(open({ commands: true }).skills);
    await chat.say("/etc/hosts is wrong", ["read_skill_asset", { name: "pdf", path: "notes.md" }]);
    await chat.say("Please /deploy");
    expect(chat.last()).toContain("/deploy everything");
    const off = start(open().skills);
    await off.say("/deploy now");
    expect(chat.last() + off.last()).not.toContain("Follow the skill");
  });

  test("each user message gets its own suggestions", async () => {
    const chat = start(open({ suggest: true, budget: 600 }, { ...FILES, ...manySkills(200) }).skills);
    await chat.say("pdf");
    await chat.say("sql");
    expect(chat.requests.map((request) => request.join().match(/Does (?:pdf|sql)/g))).toEqual([
      ["Does pdf"],
      ["Does pdf", "Does sql"],
    ]);
    if (!addsToInstructions) expectGrowing(chat.requests);
    expect(JSON.stringify(await chat.history())).not.toContain("Does");
  });

  test("a load that is trimmed before any request shows it comes back", async () => {
    const { skills } = open();
    const prepare = skills.prepare.bind(skills);
    skills.prepare = async (context, shape) => ({
      ...(await prepare({ ...context, request: { messages: [] } }, shape)),
      messages: context.request.messages,
    });
    const chat = start(skills, "a");
    await chat.say("One", load("pdf"));
    expect(chat.requests.at(-1)[0]).toContain("Steps for pdf.");
  });

  test("skills that a summary removed come back in that conversation alone, while the model may see them", async () => {
    const events = [];
    const files = { ...FILES, "old/SKILL.md": skillText("old") };
    const { root, skills } = open({ onEvent: (event) => events.push(event) }, files);
    const [chat, other] = [start(skills, "a"), start(skills, "b")];
    await Promise.all([chat.say("One", load("pdf"), load("sql"), load("old")), other.say("Hi")]);
    await chat.keepFrom(1);
    await chat.say("Summary: we made a form.");
    expect(chat.last().match(/Steps for \w+/g)).toEqual(["Steps for old", "Steps for sql", "Steps for pdf"]);
    expect(events.at(-1)).toMatchObject({
      type: "restored",
      conversation: "a",
      names: ["old", "sql", "pdf"],
    });
    await chat.say("Again", load("pdf"));
    expect(count(chat.last(), "Steps for pdf.")).toBe(1);
    expectGrowing(chat.requests.slice(-3));
    expect(JSON.stringify(await chat.history())).not.toContain("Steps for sql");
    await other.say("Hi");
    expect(other.last()).not.toContain("Steps for");

    rmSync(join(root, "old"), { recursive: true });
    write(root, { "sql/SKILL.md": skillText("sql", { extra: "disable-model-invocation: true" }) });
    await chat.say("Go on");
    expect(chat.last().match(/Steps for \w+/g)).toEqual(["Steps for pdf"]);
  });
});

test("after pruneMessages, the loaded skill is back", async () => {
  const chat = LOOPS[0][1](open().skills, "a");
  await chat.say("One", load("pdf"));
  chat.replace(pruneMessages({ messages: chat.history(), toolCalls: "all" }));
  await chat.say("Two");
  expect(JSON.stringify(chat.history())).not.toContain("Steps for pdf.");
  expect(count(chat.last(), "Steps for pdf.")).toBe(1);
});

test("a skill that a filter has since caught does not come back", async () => {
  const root = tree(FILES);
  const skills = new LiveSkills(new Skills({ sources: [root], ignore: ["tools:*"], maxAge: 0 }));
  await skills.tools()[0].execute({ name: "pdf" }, { conversation: "a" });
  const system = async () => (await skills.prepare({ conversation: "a", request: { messages: [] } })).system;
  expect(await system()).toContain("Steps for pdf.");
  write(root, { ".claude-plugin/plugin.json": '{ "name": "tools" }' });
  expect(await system()).toBeUndefined();
});

test("restored skills keep to 32,000 characters, newest first, and the rest are named", async () => {
  const { skills } = open({}, manySkills(5, { body: "x".repeat(12_000) }));
  const request = { messages: [] };
  const { system: list } = await skills.prepare({ request });
  for (const name of ["s0", "s1", "s2", "s3"])
    await skills.tools()[0].execute({ name }, { conversation: "a" });
  const restored = (await skills.prepare({ conversation: "a", request })).system.slice(list.length);
  expect(restored.length).toBeLessThanOrEqual(32_000);
  expect(restored.match(/s\d"|again: .*/g)).toEqual(['s3"', 's2"', "again: s1, s0"]);
  expect((await skills.prepare({ nodeName: "other", conversation: "a", request })).system).toBe(list);
});

test("FilesystemSkills sends a repeated load once, too", async () => {
  const chat = LOOPS.at(-1)[1](new FilesystemSkills([tree(FILES)], { nodes: ["main"] }));
  await chat.say("One", load("pdf"), load("pdf"));
  expect([count(chat.last(), "Steps for pdf."), count(chat.last(), "already above")]).toEqual([1, 1]);
});

test("another tool's result is never taken for a load", async () => {
  const { skills } = open();
  const content = '<skill_content name="pdf">\nFolder: x\n\nText\n</skill_content>';
  const messages = ["1", "2"].flatMap((id) => [
    { role: "assistant", tool_calls: [{ id, function: { name: "fetch_page" } }] },
    { role: "tool", tool_call_id: id, content },
  ]);
  expect((await skills.prepare({ request: { messages } })).messages).toEqual(messages);
});

test("memory is flat over 100,000 conversations", () => {
  const program = `
    import { embedded, Skills } from "@skillspool/core";
    import { LiveSkills, toolContent } from "./dist/index.js";
    const skills = new LiveSkills(new Skills({ sources: [embedded(${JSON.stringify(FILES)})] }));
    const content = toolContent(await skills.tools()[0].execute({ name: "pdf" })).text;
    const messages = [{ tool_calls: [{ id: "1", function: { name: "load_skill" } }] }, { tool_call_id: "1", content }];
    for (let turn = 1; turn <= 100000; turn++) {
      await skills.prepare({ conversation: "conversation-" + turn, request: { messages } });
      if (turn % 20000 === 0) console.log((gc(), process.memoryUsage().heapUsed / 2 ** 20));
    }`;
  const heaps = execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", program], {
    cwd: new URL("..", import.meta.url),
    encoding: "utf8",
  })
    .trim()
    .split("\n");
  expect(heaps.at(-1) - heaps[0]).toBeLessThan(1.5);
});

test.each([
  ["Mend $ARGUMENTS.", ""],
  ["Mend $1.", "argument-hint: file line"],
  ["Mend $file.", "arguments: [file]"],
])("a trimmed skill that takes arguments is named, and not restored: %s", async (body, extra) => {
  const { skills } = open({}, { ...FILES, "fix/SKILL.md": skillText("fix", { body, extra }) });
  const chat = LOOPS.at(-1)[1](skills, "a");
  await chat.say("One", load("fix"), load("pdf"));
  await chat.keepFrom(1);
  await chat.say("Two");
  expect(chat.last()).toMatch(/Steps for pdf\.[\s\S]*again: fix\n/);
  expect(chat.last()).not.toContain("Mend");
});

test("a command for a skill that users may not invoke stays text, and only one that starts a skill is an event", async () => {
  const events = [];
  const files = { ...FILES, "lore/SKILL.md": skillText("lore", { extra: "user-invocable: false" }) };
  const { skills } = open({ commands: true, onEvent: (event) => events.push(event) }, files);
  const chat = LOOPS.at(-1)[1](skills, "a");
  await chat.say("/lore now");
  await chat.say("/sql now", load("pdf"));
  expect(chat.last().match(/Steps for \w+/g)).toEqual(["Steps for sql", "Steps for pdf"]);
  expect(events.filter(({ type }) => type !== "listed")).toMatchObject([
    { type: "invoked", name: "sql", conversation: "a" },
    { type: "loaded", name: "pdf", conversation: "a" },
    { type: "tool", tool: "load_skill", skill: "pdf", conversation: "a" },
  ]);
});

test("a replica restores a load only once a request has shown it", async () => {
  const chat = LOOPS.at(-1)[1](open().skills, "a");
  await chat.say("One", load("pdf"));
  const { skills: replica } = open();
  const system = async (messages) =>
    (await replica.prepare({ conversation: "a", request: { messages } })).system;
  expect(await system([])).not.toContain("Steps for pdf.");
  await system(chat.history());
  expect(await system([])).toContain("Steps for pdf.");
});
