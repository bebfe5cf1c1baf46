import { levenshtein } from "#lazy";
import { excerpt } from "../../errors/errors.ts";
import type { Entry } from "../../parse/entries.ts";
import type { Fault, Subject } from "../finding.ts";
import { SPECIFICATION_KEYS } from "../specification.ts";

/** Keys that change what a client does, so that a slip in one matters. */
const MEANINGFUL_KEYS = [
  ...SPECIFICATION_KEYS,
  ...["globs", "paths", "applyTo", "alwaysApply", "always_apply", "always-apply"],
  ...["disable-model-invocation", "user-invocable", "argument-hint", "when_to_use"],
];
/** Keys of well-known clients, and everyday words, that lie close to one of those. */
const OTHER_KEYS = new Set([
  "arguments",
  "disallowed-tools",
  "names",
  "date",
  "game",
  "licenses",
  "path",
  "jobs",
]);

/** Keys that look like a slip and, under `strict`, keys that the specification does not have. */
export function* checkKeys({ text, layout, strict }: Subject): Iterable<Fault> {
  const present = new Set(layout.entries.map(({ key }) => key));
  for (const entry of layout.entries) {
    const { key, field, start } = entry;
    if (SPECIFICATION_KEYS.includes(key) || start > (layout.stray ?? Infinity)) continue;
    const meant =
      MEANINGFUL_KEYS.includes(key) || OTHER_KEYS.has(key.toLowerCase()) ? undefined : findMeant(entry);
    if (meant !== undefined && !present.has(meant)) {
      const at = text.indexOf(key, start);
      const effect = field ? "works here, but other clients ignore it" : "has no effect";
      yield {
        code: "misspelt-key",
        message: `the key ${key} ${effect}. Write "${meant}".`,
        offset: start,
        breach: true,
        // Only a key that already works can be renamed without changing what the skill does.
        edits: field ? [{ start: at, end: at + key.length, text: meant }] : undefined,
      };
      if (field) present.add(meant);
    } else if (strict) {
      const cure =
        field || key === "arguments"
          ? 'It would have no effect under "metadata:", so keep it and check without --strict, or do without it.'
          : 'Move it under "metadata:".';
      const message = `${excerpt(key)} is not a key of the Agent Skills specification. ${cure}`;
      yield { code: "unknown-key", message, offset: start, breach: true };
    }
  }
}

const meantByKey = new Map<string, string | undefined>();

function findMeant({ key }: Entry): string | undefined {
  if (meantByKey.has(key)) return meantByKey.get(key);
  const typed = squeeze(key);
  const meant = MEANINGFUL_KEYS.find((known) => isSlip(typed, squeeze(known)));
  // Libraries repeat the same few keys thousands of times.
  if (meantByKey.size < 1000) meantByKey.set(key, meant);
  return meant;
}

function squeeze(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, "");
}

function isSlip(typed: string, known: string): boolean {
  // Most keys are nothing alike, which spares loading the library.
  const strangers = [...typed].filter((letter) => !known.includes(letter));
  if (Math.abs(typed.length - known.length) > 2 || strangers.length > (known.length >= 10 ? 2 : 1))
    return false;
  const edits = levenshtein().distance(typed, known);
  const swapped = edits === 2 && [...typed].sort().join() === [...known].sort().join();
  return edits <= (known.length >= 10 ? 2 : 1) || swapped;
}
