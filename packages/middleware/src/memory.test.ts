import { Skills } from "@skillspool/core";
import { describe, expect, test } from "vitest";
import { skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { LOOPS } from "../test/loops.ts";
import { LiveSkills } from "./index.ts";

const LONG_BODY = `Long steps. ${"Then go on. ".repeat(800)}`;
const FILES = { ...skillFiles("pdf"), "go/SKILL.md": skillText("go", { body: LONG_BODY }) };
const user = (content) => ({ role: "user", content });

/** A memory over a map. As Redis does, it answers later, and with null for a missing key. */
function memoryOver(store, namespace = "app") {
  return {
    namespace,
    get: async (key) => store.get(key) ?? null,
    set: async (key, value) => store.set(key, value),
  };
}

/** Each call stands for a new process, which has nothing but the memory. */
function open(root, memory) {
  return new LiveSkills(new Skills({ sources: [root], maxAge: 0 }), { commands: true, memory });
}

function prepare(skills, messages, caller) {
  return skills.prepare({ conversation: "a", ...caller, request: { messages } });
}

describe.each(["get", "set"])("a memory whose %s fails", (method) => {
  const outage = new Error("Connection is closed.");

  test.each(LOOPS.filter(([name]) => name !== "ai 6, streamText" && name !== "ai 7, streamText"))(
    "%s: the request fails with the cause, and the model is not called",
    async (_, start) => {
      const memory = { ...memoryOver(new Map()), [method]: () => Promise.reject(outage) };
      const chat = start(open(tree(FILES), memory), "a");
      await expect(chat.say("Hi")).rejects.toThrow(/memory[\s\S]*Connection is closed/);
      expect(chat.requests).toEqual([]);
    },
  );

  test("the conversation goes on where it was once the memory is back", async () => {
    const root = tree(FILES);
    const working = memoryOver(new Map());
    let isDown = false;
    function flaky(...args) {
      if (isDown) throw outage;
      return working[method](...args);
    }
    const skills = open(root, { ...working, [method]: flaky });
    const first = await prepare(skills, [user("/go")]);
    write(root, { "go/SKILL.md": skillText("go", { body: `New steps. ${LONG_BODY}` }) });
    const messages = [user("/go"), user("Again")];
    isDown = true;
    await expect(prepare(skills, messages)).rejects.toMatchObject({ cause: outage });
    isDown = false;
    const second = await prepare(skills, messages);
    expect([second.system, second.messages[0]]).toEqual([first.system, first.messages[0]]);
    expect(second.messages.at(-1).content).toContain("New steps.");
    expect(await prepare(open(root, working), messages)).toEqual(second);
  });
});

describe("a damaged memory", () => {
  const isText = (value) => value.includes("Long steps.");
  const isJournal = (key) => key.includes("chat-7");
  const journalAs = (damage) => (key, value) => (isJournal(key) ? damage(value) : value);
  const withFields = (change) =>
    journalAs((value) =>
      JSON.stringify(
        Object.fromEntries(
          Object.entries(JSON.parse(value)).map(([key, field]) => [key, change(key, field)]),
        ),
      ),
    );

  test.each([
    ["a missing text", (_, value) => (isText(value) ? undefined : value)],
    ["a text that was cut short", (_, value) => (isText(value) ? value.slice(0, 500) : value)],
    ["a missing journal", journalAs(() => undefined)],
    ["a journal that was cut short", journalAs((value) => value.slice(0, -9))],
    ...["", "null", "7", "[]", "{}", "garbage"].map((text) => [
      `the journal "${text}"`,
      journalAs(() => text),
    ]),
    ["an unknown version", withFields((key, field) => (key === "version" ? 999 : field))],
    ["a known version with other fields", withFields((key, field) => (key === "version" ? field : 7))],
    ["lists of other things", withFields((_, field) => (Array.isArray(field) ? [null] : field))],
  ])("%s counts as a lost journal, and the conversation starts anew", async (_, damage) => {
    const root = tree(FILES);
    const store = new Map();
    const ask = (messages, memory = store) =>
      prepare(open(root, memoryOver(memory)), messages, { conversation: "chat-7" });
    await ask([user("/go")]);
    write(root, skillFiles("added"));
    const messages = [user("/go"), user("Two")];
    const afresh = await ask(messages, new Map());
    expect(await ask(messages, new Map(store))).not.toEqual(afresh);

    for (const [key, value] of store) store.set(key, damage(key, value));
    expect(await ask(messages)).toEqual(afresh);
    write(root, skillFiles("later"));
    const next = await ask([...messages, user("Three")]);
    expect([next.system, ...next.messages.slice(0, 2)]).toEqual([afresh.system, ...afresh.messages]);
  });

  test("a text that expires while a process runs is stored again for the others", async () => {
    const root = tree(FILES);
    const store = new Map();
    const skills = open(root, memoryOver(store));
    await prepare(skills, [user("/go")], { conversation: "old" });
    store.clear();
    const first = await prepare(skills, [user("/go")]);
    write(root, skillFiles("added"));
    const second = await prepare(open(root, memoryOver(store)), [user("/go"), user("Two")]);
    expect(second.system).toBe(first.system);
  });
});

test.each([
  [
    ["one", "main", "a"],
    ["two", "main", "a"],
  ],
  [
    ["app", "one", "a"],
    ["app", "two", "a"],
  ],
  [
    ["app", undefined, "a"],
    ["app", "", "a"],
  ],
  [
    ["app:x", "y", "a"],
    ["app", "x:y", "a"],
  ],
  [
    ["app", "x:y", "a"],
    ["app", "x", "y:a"],
  ],
])("the namespace, node and id %j share nothing with %j", async (...callers) => {
  const store = new Map();
  const [mine, theirs] = callers.map(([namespace, nodeName, conversation], index) => {
    const root = tree(skillFiles(`secret${index}`));
    const ask = (messages) =>
      prepare(open(root, memoryOver(store, namespace)), messages, { nodeName, conversation });
    return { root, ask };
  });
  const first = await mine.ask([user("Hi")]);
  expect(JSON.stringify(await theirs.ask([user("Hi")]))).not.toContain("secret0");
  write(mine.root, skillFiles("added"));
  const second = await mine.ask([user("Hi"), user("Two")]);
  expect(second.system).toBe(first.system);
  expect(JSON.stringify(second)).not.toContain("secret1");
});

test("a long text is stored once for many conversations and processes", async () => {
  const root = tree({
    ...FILES,
    "rules/SKILL.md": skillText("rules", { extra: "alwaysApply: true", body: "Rule. ".repeat(900) }),
  });
  const store = new Map();
  for (let number = 0; number < 30; number++)
    await prepare(open(root, memoryOver(store)), [user(`Hi ${number}`), user("/go")], {
      conversation: `c${number}`,
    });
  const holding = (part) => [...store.values()].filter((value) => value.includes(part)).length;
  expect([holding("Long steps."), holding("Rule. Rule.")]).toEqual([1, 1]);
});

test("a request without an id leaves the memory alone", async () => {
  const refuse = () => Promise.reject(new Error("The memory was used."));
  const skills = open(tree(FILES), { namespace: "app", get: refuse, set: refuse });
  const { messages } = await prepare(skills, [user("/go")], { conversation: undefined });
  expect(messages[0].content).toContain("Long steps.");
});
