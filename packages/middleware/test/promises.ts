// What a conversation promises of each request, worked out from the history and the library alone.
// A history is a list of items: `{ text, commands }` for a user message, and `{ load, version }` for a tool
// call with its result, or `{}` if the load failed.
import { expect } from "vitest";
import { NAMES, TAKE_ARGUMENTS, textsOf } from "./changing-library.ts";

const isUser = (item) => "text" in item;
const startsWith = (list, start) => start.every((each, index) => each === list[index]);
const namesIn = (item) => (isUser(item) ? item.commands.map(({ name }) => name) : [item.load]);

/** A user message is known by its text and its place among equals. */
function identities(items) {
  return items.map((item, index) =>
    isUser(item)
      ? `${item.text} ${items.slice(0, index).filter(({ text }) => text === item.text).length}`
      : item,
  );
}

/** Returns "unclear" where the two histories do not show what the application did. */
function relation(before, after, intent) {
  const [old, now] = [identities(before), identities(after)];
  if (startsWith(now, old)) return startsWith(after, before) ? "grown" : "alike";
  const keepsFirst = old[0] === now[0];
  if (keepsFirst && before[0] !== after[0]) return "unclear";
  if (intent === "prune" || (intent === "cut" && !keepsFirst)) return "trim";
  const looksPruned = !startsWith(old, now) && old.every((id) => typeof id !== "string" || now.includes(id));
  return intent === "branch" && keepsFirst && !now.includes(old.at(-1)) && !looksPruned
    ? "branch"
    : "unclear";
}

function isNamedInUpdateAfter(request, name, at) {
  const updates = request.slice(at).match(/<skill_update>[\s\S]*?<\/skill_update>/g) ?? [];
  return updates.some((update) => new RegExp(`\\b${name}\\b`).test(update));
}

/** Follows one conversation. `tally` counts the cases that were checked, so that a test can see that it met them. */
export class Promises {
  #library;
  #tally;
  #items = [];
  #request;
  #states = {};
  /** The number of times that each skill was withdrawn. A use from before a withdrawal is owed nothing. */
  #withdrawals = Object.fromEntries(NAMES.map((name) => [name, 0]));
  #withdrawalsAtUse = new Map();
  /** The trimmed items, whose skills must come back. */
  #trimmed = [];
  /** The skills that may be in the system text. */
  #inSystem = new Set();
  /** The skills that were active at a message, by its text or its item. */
  #activeAt = new Map();
  #commanded = new Set();
  /** The user message that each item follows. */
  #turnOf = new Map();

  constructor(library, tally) {
    this.#library = library;
    this.#tally = tally;
  }

  /** Call it before each request. It returns the check for that request. */
  next(items, intent) {
    const skills = structuredClone(this.#library.skills);
    const active = NAMES.filter(this.#library.isActive);
    const isWithdrawn = (name) => skills[name].state !== "shown" && skills[name].state !== this.#states[name];
    const withdrawn = NAMES.filter(isWithdrawn);
    for (const name of withdrawn) this.#withdrawals[name]++;
    for (const name of NAMES) this.#states[name] = skills[name].state;

    const kind = this.#items.length === 0 ? "first" : relation(this.#items, items, intent);
    this.#follow(items, kind, active);
    const stands = (item, name) => this.#withdrawalsAtUse.get(item)[name] === this.#withdrawals[name];
    const facts = NAMES.map((name) => {
      const uses = (item) => namesIn(item).includes(name) && stands(item, name);
      return {
        name,
        ...skills[name],
        isActive: active.includes(name),
        command: items
          .findLast((item) => isUser(item) && uses(item))
          ?.commands.find((each) => each.name === name),
        wasCommanded: this.#commanded.has(name),
        isLoaded: items.some((item) => !isUser(item) && uses(item)),
        isJustLoaded:
          items.at(-1).load === name && items.at(-1).version === skills[name].body && uses(items.at(-1)),
        loads: items.filter(({ load }) => load === name).length,
        isTrimmed: this.#trimmed.some(uses),
        isAllowed: this.#allowed().has(name),
      };
    });
    return (parts, { appendOnly }) => {
      const request = parts.join("\n");
      const before = this.#request;
      this.#request = parts;
      for (const each of facts) {
        if (each.state !== "shown") this.#checkWithdrawn(request, each);
        else if (appendOnly) this.#checkShown(request, each);
        else this.#checkReaches(request, each);
      }
      if (!appendOnly) return;
      for (const { name } of facts.filter(({ isAllowed }) => !isAllowed))
        expect(textsOf(request, "Body", name), `${name} is not of this branch`).toEqual([]);
      this.#tally(kind);
      if (kind !== "grown" || withdrawn.some((name) => before.join().includes(`Body ${name}`))) return;
      expect(parts.slice(0, before.length), "the request starts with the one before").toEqual(before);
    };
  }

  #follow(items, kind, active) {
    const isNewSystem = kind !== "grown" && kind !== "branch";
    if (isNewSystem) for (const name of [...this.#allowed(), ...active]) this.#inSystem.add(name);
    if (kind === "trim") this.#trimmed.push(...this.#items.filter((item) => !items.includes(item)));
    else if (isNewSystem) this.#trimmed = [];
    if (kind === "branch") {
      const dropped = this.#items.filter((item) => !items.slice(0, -1).includes(item));
      this.#trimmed = this.#trimmed.filter((item) => !dropped.includes(this.#turnOf.get(item)));
    }
    if (items.filter(isUser).length === 1) this.#trimmed = this.#trimmed.filter((item) => !isUser(item));
    this.#items = items;

    const newest = items.at(-1);
    const key = newest.text ?? newest;
    this.#activeAt.set(key, [...(this.#activeAt.get(key) ?? []), ...active]);
    if (this.#withdrawalsAtUse.has(newest)) return;
    this.#turnOf.set(newest, items.findLast(isUser));
    const usable = NAMES.filter(
      (name) => this.#states[name] === "shown" || (isUser(newest) && this.#states[name] === "hidden"),
    );
    this.#withdrawalsAtUse.set(
      newest,
      Object.fromEntries(usable.map((name) => [name, this.#withdrawals[name]])),
    );
    if (isUser(newest)) for (const name of namesIn(newest)) this.#commanded.add(name);
  }

  #allowed() {
    const held = this.#items.flatMap((item) => [
      ...namesIn(item),
      ...(this.#activeAt.get(item.text ?? item) ?? []),
    ]);
    return new Set([...this.#inSystem, ...held]);
  }

  #checkWithdrawn(request, { name, state, body, command, wasCommanded, loads }) {
    const bodies = textsOf(request, "Body", name);
    if (state === "hidden" && command) {
      this.#tally("hidden command");
      expect(
        bodies.map(({ version }) => version),
        `a person started the hidden ${name}`,
      ).toContain(body);
    }
    if (state === "deleted" || !wasCommanded)
      expect(
        bodies.length,
        `${name} is withdrawn, so only the model's own loads hold it`,
      ).toBeLessThanOrEqual(loads);
    const listed = textsOf(request, "About", name).at(-1);
    if (listed)
      expect(isNamedInUpdateAfter(request, name, listed.at), `the model is told that ${name} is gone`).toBe(
        true,
      );
  }

  #checkShown(request, { name, description, body, isActive, command, isLoaded, isJustLoaded, isTrimmed }) {
    expect(textsOf(request, "About", name).at(-1)?.version, `the latest description of ${name}`).toBe(
      description,
    );
    const latest = textsOf(request, "Body", name).at(-1);
    if (isActive || command || isJustLoaded) {
      this.#tally(command ? "command" : "active or loaded");
      expect(latest?.version, `the latest body of ${name}`).toBe(body);
      if (command?.args !== undefined)
        expect(latest.args, `the latest arguments of ${name}`).toBe(command.args);
    } else if (isTrimmed && TAKE_ARGUMENTS.includes(name)) {
      const afterList = request.slice(request.indexOf("</available_skills>"));
      expect(afterList, `the trimmed ${name} is named`).toContain(name);
    } else if (isLoaded || isTrimmed) {
      this.#tally(isLoaded ? "loaded" : "restored");
      expect(latest, `the model has ${name}`).toBeDefined();
      if (latest.version !== body)
        expect(isNamedInUpdateAfter(request, name, latest.at), `the model is told that ${name} changed`).toBe(
          true,
        );
    }
  }

  /** Where additions go in the instructions, their order in the request says nothing. */
  #checkReaches(request, { name, description, body, isActive, command }) {
    const versions = (kind) => textsOf(request, kind, name).map(({ version }) => version);
    expect(versions("About").at(-1), `the latest description of ${name}`).toBe(description);
    if (isActive || command) expect(versions("Body"), `the bodies of ${name}`).toContain(body);
    if (command) this.#tally("command");
    if (command?.args !== undefined)
      expect(request, `the arguments of ${name}`).toContain(`Body ${name} ${body} for [${command.args}]`);
  }
}
