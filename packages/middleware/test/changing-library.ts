// A folder of skills that changes at random. Each description and body says whose it is, and which version.
import { rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { skillText, write } from "../../../test/tree.ts";

const HEADERS = {
  pdf: "",
  xls: "",
  doc: "",
  sql: "globs: '*.sql'",
  css: "globs: '*.css'",
  rules: "alwaysApply: true",
  deploy: "",
  ship: "",
};
const ABSENT_AT_FIRST = ["doc", "css", "rules"];

export const NAMES = Object.keys(HEADERS);
export const TAKE_ARGUMENTS = ["deploy", "ship"];

const name = fc.constantFrom(...NAMES);
// With few versions, an edit often goes back to an earlier text.
const version = fc.nat(2);

/** A change that withdraws nothing. */
export const growth = fc.oneof(
  fc.record({ name, state: fc.constant("shown") }, { noNullPrototype: true }),
  fc.record({ name, description: version }, { noNullPrototype: true }),
  { weight: 3, arbitrary: fc.record({ name, body: version }, { noNullPrototype: true }) },
  fc.record({ paths: fc.subarray(["db/a.sql", "web/a.css"]) }, { noNullPrototype: true }),
);
export const withdrawal = fc.record(
  { name, state: fc.constantFrom("deleted", "hidden") },
  { noNullPrototype: true },
);

/** Writes the first state of the library into `root`, in place of what is there. */
export function changingLibrary(root) {
  const skills = {};
  let paths = [];
  function change({ name, paths: opened = paths, ...fields }) {
    paths = opened;
    if (!name) return;
    skills[name] = { ...skills[name], ...fields };
    const { state, description, body } = skills[name];
    if (state === "deleted") return rmSync(join(root, name), { recursive: true, force: true });
    const text = skillText(name, {
      description: `About ${name} ${description}.`,
      extra: `${HEADERS[name]}\ndisable-model-invocation: ${state === "hidden"}`.trim(),
      body: `Body ${name} ${body}${TAKE_ARGUMENTS.includes(name) ? " for [$ARGUMENTS]" : ""}.`,
    });
    write(root, { [`${name}/SKILL.md`]: text });
  }
  for (const name of NAMES)
    change({ name, state: ABSENT_AT_FIRST.includes(name) ? "deleted" : "shown", description: 0, body: 0 });
  return {
    skills,
    change,
    paths: () => paths,
    isActive: (name) =>
      skills[name].state === "shown" && (name === "rules" || paths.some((path) => path.endsWith(name))),
  };
}

/** Each text of a skill in a request, in order. `kind` is "About" or "Body". */
export function textsOf(request, kind, name) {
  const matches = request.matchAll(new RegExp(`${kind} ${name} (\\d)(?: for \\[(.*?)\\])?`, "g"));
  return [...matches].map((match) => ({ version: Number(match[1]), args: match[2], at: match.index }));
}
