import { levenshtein } from "#lazy";
import { excerpt } from "../../errors/errors.ts";
import { detach } from "../../model/text.ts";
import type { Entry } from "../../parse/entries.ts";
import type { Fault, Subject } from "../finding.ts";
import { SPECIFICATION_KEYS } from "../specification.ts";

/** Keys that change what a client does, so that a typo in one matters. */
const MEANINGFUL_KEYS = [
  ...SPECIFICATION_KEYS,
  ...["globs", "paths", "applyTo", "alwaysApply", "always_apply", "always-apply"],
  ...["disable-model-invocation", "user-invocable", "argument-hint", "when_to_use"],
];
/** Keys of well-known clients, and everyday words, that resemble a meaningful key but are not typos. */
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

/** Reports keys that look like typos and, under `strict`, keys that the specification does not have. */
export function* checkKeys({ text, layout, strict }: Subject): Iterable<Fault> {
  const present = new Set(layout.entries.map(({ key }) => key));
  for (const entry of layout.entries) {
    const { key, field, start } = entry;
    if (SPECIFICATION_KEYS.includes(key) || start > (layout.stray ?? Infinity)) continue;
    const intended =
      MEANINGFUL_KEYS.includes(key) || OTHER_KEYS.has(key.toLowerCase()) ? undefined : findIntendedKey(entry);
    if (intended !== undefined && !present.has(intended)) {
      const at = text.indexOf(key, start);
      const effect = field ? "works here, but other clients ignore it" : "has no effect";
      yield {
        code: "misspelt-key",
        message: `the key ${key} ${effect}. Write "${intended}".`,
        offset: start,
        breach: true,
        // Only a key that already works can be renamed without changing what the skill does.
        edits: field ? [{ start: at, end: at + key.length, text: intended }] : undefined,
      };
      if (field) present.add(intended);
    } else if (strict) {
      const fix =
        field || key === "arguments"
          ? 'It would have no effect under "metadata:", so keep it and check without --strict, or do without it.'
          : 'Move it under "metadata:".';
      const message = `${excerpt(key)} is not a key of the Agent Skills specification. ${fix}`;
      yield { code: "unknown-key", message, offset: start, breach: true };
    }
  }
}

const intendedKeyCache = new Map<string, string | undefined>();

function findIntendedKey({ key }: Entry): string | undefined {
  if (intendedKeyCache.has(key)) return intendedKeyCache.get(key);
  const typed = normalizeKey(key);
  const intended = MEANINGFUL_KEYS.find((known) => isTypo(typed, normalizeKey(known)));
  // Libraries repeat the same few keys thousands of times.
  if (intendedKeyCache.size < 1000) intendedKeyCache.set(detach(key), intended);
  return intended;
}

function normalizeKey(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, "");
}

function isTypo(typed: string, known: string): boolean {
  // A cheap test rules out most keys, which avoids loading the Levenshtein library.
  const foreignLetters = [...typed].filter((letter) => !known.includes(letter));
  if (Math.abs(typed.length - known.length) > 2 || foreignLetters.length > (known.length >= 10 ? 2 : 1))
    return false;
  const edits = levenshtein().distance(typed, known);
  const swapped = edits === 2 && [...typed].sort().join() === [...known].sort().join();
  return edits <= (known.length >= 10 ? 2 : 1) || swapped;
}
