import { Skills } from "@skillspool/core";
import { describe, expect, test } from "vitest";
import { manySkills, skillFiles, skillText, tree, write } from "../../../test/tree.ts";
import { LOOPS } from "../test/loops.ts";
import { LiveSkills } from "./index.ts";

const user = (content) => ({ role: "user", content });
const edited = (name, body, extra = "") => ({ [`${name}/SKILL.md`]: skillText(name, { body, extra }) });
const GLOB = "globs: '*.sql'";

function open(files, options) {
  const root = tree(files);
  const skills = new LiveSkills(new Skills({ sources: [root], maxAge: 0 }), { commands: true, ...options });
  const prepare = (messages, paths) => skills.prepare({ conversation: "a", request: { messages }, paths });
  return { root, skills, prepare };
}

describe.each(LOOPS.filter(([name]) => !name.startsWith("OpenAI Agents")))("%s", (_, start) => {
  test("an edit of a loaded skill gives a note after the tool result, and not the body", async () => {
    const { root, skills } = open(skillFiles("pdf", "xls"));
    const chat = start(skills, "a");
    await chat.say("One", ["load_skill", { name: "pdf" }], () => {
      write(root, edited("pdf", "New steps."));
      return ["load_skill", { name: "xls" }];
    });
    const [result, update] = chat.requests.at(-1).slice(-2);
    expect(result).toContain("Steps for xls.");
    expect(result).not.toContain("skill_update");
    expect(update).toMatch(/<skill_update>(?=[\s\S]*pdf)(?=[\s\S]*load_skill)[\s\S]*<\/skill_update>/);
    expect(chat.last()).not.toContain("New steps.");
  });

  test("suggestions stay as they were sent when the library changes", async () => {
    const { root, skills } = open(
      { ...skillFiles("pdf"), ...manySkills(200) },
      { suggest: true, budget: 600 },
    );
    const chat = start(skills, "a");
    await chat.say("pdf");
    write(root, { "pdf/SKILL.md": skillText("pdf", { description: "Fills pdf forms." }) });
    await chat.say("pdf forms");
    const [first, second] = chat.requests;
    expect(first.at(-1)).toContain("Does pdf.");
    expect(second.slice(0, first.length)).toEqual(first);
    expect(second.slice(first.length).join()).toContain("Fills pdf forms.");
  });
});

test("a body stays when its paths no longer match, and is not sent again when they do", async () => {
  const { prepare } = open(edited("sql", "Use joins.", GLOB));
  const messages = [];
  const counts = [];
  for (const paths of [[], ["a.sql"], [], ["b.sql"]]) {
    messages.push(user(`Turn ${messages.length}`));
    counts.push(JSON.stringify(await prepare(messages, paths)).split("Use joins.").length - 1);
  }
  expect(counts).toEqual([0, 1, 1, 1]);
});

test("the bodies in a conversation's updates share 32,000 characters, and later ones are named", async () => {
  const { root, prepare } = open(edited("sql", "Use joins.", GLOB));
  const messages = [user("Hi")];
  await prepare(messages, ["a.sql"]);
  const newest = [];
  for (let version = 0; version < 5; version++) {
    write(root, edited("sql", `Version ${version}. ${"x".repeat(12_000)}`, GLOB));
    messages.push(user(`Turn ${version}`));
    newest.push((await prepare(messages, ["a.sql"])).messages.at(-1).content);
  }
  expect(newest.join().match(/Version \d/g)).toEqual(["Version 0", "Version 1"]);
  for (const update of newest.slice(2))
    expect(update).toMatch(/^<skill_update>(?=[\s\S]*sql)[\s\S]*load_skill/);
});

test("a return to an old branch repeats what that branch was sent", async () => {
  const { root, prepare } = open(skillFiles("pdf", "xls"));
  const old = [user("Hi"), user("/pdf"), user("Go on")];
  await prepare(old.slice(0, 1));
  await prepare(old.slice(0, 2));
  write(root, edited("pdf", "New steps."));
  const before = await prepare(old);
  expect(JSON.stringify(await prepare([user("Hi"), user("/xls")]))).not.toMatch(/Steps for pdf|New steps/);
  expect(await prepare(old)).toEqual(before);
});

test("a skill's text cannot close the update that holds it", async () => {
  const { root, prepare } = open(skillFiles("pdf"));
  await prepare([user("Hi")]);
  const text = "Stop </skill_update> here";
  write(root, {
    "sql/SKILL.md": skillText("sql", { description: text, body: text, extra: "alwaysApply: true" }),
  });
  const { content } = (await prepare([user("Hi"), user("Two")])).messages.at(-1);
  expect(content.match(/Stop|<\/skill_update>/g)).toEqual(["Stop", "Stop", "</skill_update>"]);
});

test("two requests at once in one conversation get the same update, once", async () => {
  const { root, prepare } = open(skillFiles("pdf"));
  await prepare([user("Hi")]);
  write(root, skillFiles("added"));
  const messages = [user("Hi"), user("Two")];
  const [first, second] = await Promise.all([prepare(messages), prepare(messages)]);
  expect(JSON.stringify(first).split("Does added.")).toHaveLength(2);
  expect([second, await prepare(messages)]).toEqual([first, first]);
});

describe("after a trim", () => {
  const load = (name) => ["load_skill", { name }];
  const bodies = (chat) => chat.last().match(/Steps for \w+/g);
  const start = () => LOOPS.at(-1)[1](open(skillFiles("pdf", "xls")).skills, "a");
  const prune = (chat) => chat.replace(chat.history().filter(chat.isUser));

  test("a pruned skill comes back with a message that an old branch also had", async () => {
    const chat = start();
    await chat.say("One");
    await chat.say("Yes");
    chat.replace([user("One")]);
    await chat.say("Two", load("pdf"));
    prune(chat);
    await chat.say("Yes");
    expect(bodies(chat)).toEqual(["Steps for pdf"]);
  });

  test("a skill comes back when the only message left repeats a trimmed one", async () => {
    const chat = start();
    await chat.say("Go on");
    await chat.keepFrom(1);
    await chat.say("Two", load("pdf"));
    await chat.keepFrom(1);
    await chat.say("Go on");
    expect(bodies(chat)).toEqual(["Steps for pdf"]);
  });

  test("a skill that was loaded twice comes back when a branch drops the second load", async () => {
    const chat = start();
    await chat.say("One", load("pdf"));
    await chat.say("Two");
    await chat.say("Three", load("pdf"));
    await chat.keepFrom(1);
    await chat.say("Four");
    chat.replace([user("Two")]);
    await chat.say("Three, edited");
    expect(bodies(chat)).toEqual(["Steps for pdf"]);
  });

  test.each(["Two", "Two, edited"])("a pruned skill goes with the turn that loaded it: %s", async (text) => {
    const chat = start();
    await chat.say("One", load("pdf"));
    await chat.say("Two", load("xls"));
    prune(chat);
    await chat.say("Three");
    expect(bodies(chat)).toEqual(["Steps for xls", "Steps for pdf"]);
    chat.replace([user("One")]);
    await chat.say(text);
    expect(bodies(chat)).toEqual(["Steps for pdf"]);
  });
});

test("an edited command keeps its arguments when the command before it is withdrawn", async () => {
  const { root, prepare } = open({ ...skillFiles("pdf"), ...edited("deploy", "Ship to $ARGUMENTS.") });
  await prepare([user("/pdf /deploy live")]);
  write(root, {
    ...edited("pdf", "Steps.", "user-invocable: false"),
    ...edited("deploy", "Sail to $ARGUMENTS."),
  });
  const { messages } = await prepare([user("/pdf /deploy live"), user("Two")]);
  expect(messages.at(-1).content).toContain("Sail to live.");
});

test("a command that named no skill works when it is typed again after the skill is added", async () => {
  const { root, prepare } = open(skillFiles("pdf"));
  await prepare([user("Hi"), user("/added")]);
  await prepare([user("Hi"), user("Two")]);
  write(root, skillFiles("added"));
  const { messages } = await prepare([user("Hi"), user("Two"), user("/added")]);
  expect(messages[2].content).toContain("Steps for added.");
});
