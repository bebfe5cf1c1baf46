import { Skills } from "@skillspool/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tree } from "../../../test/tree.ts";
import { changingLibrary, growth, NAMES, TAKE_ARGUMENTS, withdrawal } from "../test/changing-library.ts";
import { LOOPS } from "../test/loops.ts";
import { Promises } from "../test/promises.ts";
import { LiveSkills } from "./index.ts";

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const sometimes = (arbitrary, oneIn) =>
  fc.oneof({ weight: oneIn - 1, arbitrary: fc.constant(undefined) }, arbitrary);

/** What happens before one request. A `trim` holds for the rest of the turn, and is not stored. */
const step = {
  changes: fc.array(fc.oneof({ weight: 7, arbitrary: growth }, withdrawal), { maxLength: 2 }),
  isRetried: sometimes(fc.constant(true), 8),
};
const laterStep = record({
  load: fc.constantFrom(...NAMES.filter((name) => !TAKE_ARGUMENTS.includes(name))),
  trim: sometimes(fc.constantFrom("cut", "prune"), 8),
  ...step,
});
const message = fc.oneof(
  { weight: 3, arbitrary: fc.constant({}) },
  fc.constant({ text: "Go on" }),
  record({ names: fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 2 }) }),
  record({
    names: fc.shuffledSubarray(TAKE_ARGUMENTS, { minLength: 1 }),
    args: fc.constantFrom("test", "live"),
  }),
  record({ names: fc.constant(["deploy"]), args: fc.constantFrom("test", "live") }),
);
const turn = record({
  move: sometimes(fc.constantFrom("edit", "regenerate", "return", "cut", "prune"), 2),
  at: fc.nat(9),
  message,
  first: record(step),
  later: fc.array(laterStep, { maxLength: 3 }),
});

const isUserItem = (item) => "text" in item;

/** The position of the nth user message, or the end. */
function startOf(list, isUser, turn) {
  const starts = list.flatMap((each, index) => (isUser(each) ? [index] : []));
  return starts[turn] ?? list.length;
}

/** Pruning keeps the model's plain answers. Only LangChain's mock model stores any. */
function withoutCalls(list, isUser) {
  return list.filter((each) => isUser(each) || (each.type === "ai" && each.tool_calls.length === 0));
}

/** Each move works both on a framework's messages and on the items that stand for them. */
const MOVES = {
  edit: (list, isUser, turn) => list.slice(0, startOf(list, isUser, turn)),
  cut: (list, isUser, turn) => list.slice(startOf(list, isUser, turn + 1)),
  prune: withoutCalls,
};
const STEP_TRIMS = {
  cut: (list, isUser) => list.slice(list.findLastIndex(isUser)),
  prune: (list, isUser, newest) => [...withoutCalls(list.slice(0, -newest), isUser), ...list.slice(-newest)],
};

/** A message's commands end at the first word that is not a skill. */
function userItem({ names = [], args, text }, number, library) {
  const known = names.filter(
    (name, index) => index === names.length - 1 || library.skills[name].state !== "deleted",
  );
  const commands = known.map((name) => ({ name, args: known.length === 1 ? args : undefined }));
  const typed = [...known.map((name) => `/${name}`), args ?? ""].join(" ").trim();
  return { text: typed || text || `Turn ${number}`, commands };
}

async function converse(turns, { start, root, appendOnly, tally }) {
  const library = changingLibrary(root);
  const promises = new Promises(library, tally);
  const skills = new LiveSkills(new Skills({ sources: [root], maxAge: 0 }), { commands: true });
  const checks = [];
  const branches = [];
  let items = [];
  let steps = [];
  let intent = "";
  let trim = "";

  async function around(messages, send) {
    const { load, changes = [], isRetried, trim: newTrim } = steps.shift();
    const loaded = library.skills[load];
    if (loaded) items = [...items, loaded.state === "shown" ? { load, version: loaded.body } : {}];
    trim ||= newTrim;
    const kept = trim ? STEP_TRIMS[trim](messages, chat.isUser, 2) : messages;
    const keptItems = trim ? STEP_TRIMS[trim](items, isUserItem, 1) : items;
    const given = JSON.stringify(kept);
    // The changes of a retried step come between its two tries.
    if (isRetried && appendOnly) {
      checks.push(promises.next(keptItems, trim || intent));
      await send(kept);
    }
    for (const change of changes) library.change(change);
    checks.push(promises.next(keptItems, trim || intent));
    const answer = await send(kept);
    expect(JSON.stringify(kept), "the application's messages").toBe(given);
    return answer;
  }
  const chat = start(skills, "a", { paths: library.paths, around });

  for (const [number, { move, at, message, first, later }] of turns.entries()) {
    const users = items.filter(isUserItem);
    let messages = [...(await chat.history())];
    const repeated = move === "regenerate" ? users.at(-1) : undefined;
    intent = move === "cut" || move === "prune" ? move : move && "branch";
    if (move && users.length > 0) {
      if (intent === "branch") branches.push({ items, messages });
      if (move === "return") ({ items, messages } = branches[at % branches.length]);
      else {
        const apply = MOVES[move] ?? MOVES.edit;
        const turn = move === "regenerate" ? users.length - 1 : at % users.length;
        items = apply(items, isUserItem, turn);
        messages = apply(messages, chat.isUser, turn);
      }
      await chat.replace([...messages]);
    }
    for (const change of first.changes) library.change(change);
    items = [...items, repeated ?? userItem(message, number, library)];
    steps = [{ isRetried: first.isRetried }, ...later];
    trim = "";
    const calls = steps.flatMap(({ isRetried }, index) => {
      const call = later[index] ? ["load_skill", { name: later[index].load }] : [];
      return isRetried && appendOnly ? [call, call] : [call];
    });
    const sent = chat.requests.length;
    await chat.say(items.at(-1).text, ...calls);

    expect(chat.requests).toHaveLength(checks.length);
    for (let index = sent; index < checks.length; index++) {
      try {
        checks[index](chat.requests[index], { appendOnly });
      } catch (error) {
        const shown = chat.requests
          .slice(Math.max(0, index - 1), index + 1)
          .map((parts) => parts.join("\n--\n"));
        error.message += `\n\nRequest ${index}, after the one before it:\n${shown.join("\n\n==========\n\n")}`;
        throw error;
      }
    }
    const stored = await chat.history();
    expect(JSON.stringify(stored)).not.toMatch(
      /skill_update|available_skills|Follow the skill|already above/,
    );
    expect(stored.filter(chat.isUser).map(({ content }) => content)).toEqual(
      items.filter(isUserItem).map(({ text }) => text),
    );
  }
}

test.each(LOOPS.map((loop, seed) => [...loop, seed]))(
  "%s: a conversation keeps its promises under random changes, commands, retries, branches and trims",
  async (framework, start, seed) => {
    const appendOnly = !framework.startsWith("OpenAI Agents");
    const met = new Set();
    const setup = { start, root: tree(), appendOnly, tally: (kind) => met.add(kind) };
    const holds = fc.asyncProperty(fc.array(turn, { maxLength: 10, size: "max" }), (turns) =>
      converse(turns, setup),
    );
    await fc.assert(holds, {
      seed,
      numRuns: framework.startsWith("LangChain") ? 10 : 30,
      includeErrorInReport: true,
    });
    const cases = appendOnly ? ["grown", "branch", "trim", "command", "loaded", "restored"] : ["command"];
    expect([...met]).toEqual(expect.arrayContaining(cases));
  },
);
