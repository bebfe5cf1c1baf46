/** The kinds of fact, those that matter most first. */
export const FACT_KINDS = [
  "invisible-text",
  "piped-download",
  "hook",
  "inline-command",
  "self-activation",
  "allowed-tools",
  "unread",
  "binary",
  "script",
  "variable",
  "host",
  "package",
  "program",
] as const;

/** What a {@link Fact} is about. */
export type FactKind = (typeof FACT_KINDS)[number];

/** One thing that a skill's files show. It is stated once, at the first place that shows it. */
export interface Fact {
  kind: FactKind;
  /** Such as a host's name or a command. It is text from the skill, so escape it before you show it. */
  value: string;
  /** Relative to the skill's folder, with forward slashes. */
  file: string;
  /** Absent for a fact about a whole file, whose value starts with the file's path. */
  line?: number;
}

/** A fact at an offset in some text. */
export type Found = [kind: FactKind, value: string, offset: number];

/** Yields a fact for the first group of each match. */
export function* matches(kind: FactKind, pattern: RegExp, text: string): Iterable<Found> {
  for (const match of text.matchAll(pattern)) {
    const value = match[1] ?? match[0];
    yield [kind, value, match.index + match[0].lastIndexOf(value)];
  }
}

/** Returns the set of the words in a text. */
export function wordSet(words: string): Set<string> {
  return new Set(words.split(/\s+/));
}
