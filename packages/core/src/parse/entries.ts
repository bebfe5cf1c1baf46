import { type Fences, matchEnd } from "./fences.ts";
import { isIndentedKey } from "./indented-key.ts";

/** The header keys that Skillspool uses, whatever their spelling. */
type Field =
  | "name"
  | "description"
  | "globs"
  | "alwaysApply"
  | "disableModelInvocation"
  | "userInvocable"
  | "whenToUse"
  | "argumentHint";

/** One top-level key with its value, as offsets in the file's text. */
export interface Entry {
  /** The key as written, without quotes. */
  key: string;
  field: Field | undefined;
  /** Where the key's line starts. */
  start: number;
  /** Just past the colon. */
  valueStart: number;
  /** Just past the value's last line. */
  end: number;
  /** The indentation of a key that is indented by mistake. */
  margin?: string;
}

export interface Layout {
  entries: Entry[];
  /** How many spaces the top-level keys are indented by. */
  indent: number;
  /** The first line that belongs to no key. */
  stray: number | undefined;
  /** Just past the closing fence. With a stray line, it is that line, or the headings and prose just above it. */
  bodyStart: number;
}

/**
 * Fields by normalized key (lowercase, no separators), so `always-apply`, `always_apply` and `alwaysApply` are equal.
 */
export const FIELDS = new Map<string, Field>([
  ["name", "name"],
  ["description", "description"],
  ["globs", "globs"],
  ["paths", "globs"],
  ["applyto", "globs"],
  ["alwaysapply", "alwaysApply"],
  ["disablemodelinvocation", "disableModelInvocation"],
  ["userinvocable", "userInvocable"],
  ["whentouse", "whenToUse"],
  ["argumenthint", "argumentHint"],
]);

const WORD_KEY = /\w[\w.:-]*:(?=\s)/y;
/** A key with no space after its colon, as in `description:text`. It counts only if it names a `Field`. */
const TIGHT_KEY = /[\w-]+ ?[:：]/y;
/** A quoted key or one of several words, but not a Markdown list item. */
const OTHER_KEY =
  /(?:"[^"\n]*"|'[^'\n]*'|(?!\d+[.)] |[-+?:]\s)[^\s"'[\]{}&*!|>%@`,][^\n]{0,80}?)[ \t]*:(?=\s)/y;
const BLANKS = /[ \t]*/y;
/** In characters. A longer value is not searched for indented keys, which would take quadratic time. */
const LONGEST_VALUE_ABOVE = 8192;
const SPACES = / */y;
const NO_CONTENT = /[ \t]*(?:#[^\n]*|\r)?\n/y;
/** Matches the rest of a key's line if it has no value, and the blank lines and comments after it. */
const NO_VALUE_YET = /[ \t]*(?:[&!]\S*[ \t]*)?(?:#[^\n]*|\r)?\n(?:\s|#[^\n]*)*/y;
const LIST_ITEM = /-\s/y;
/** How many lines are searched for the end of an unclosed quote or bracket. */
const LONGEST_OPEN_VALUE = 40;
const CLOSERS: Record<string, string> = { '"': '"', "'": "'", "[": "]", "{": "}" };

/** Splits a header into its top-level keys without parsing their values, so that one bad value affects only its key. */
export function splitEntries(text: string, { start, end, close }: Fences): Layout {
  const layout: Layout = { entries: [], indent: -1, stray: undefined, bodyStart: close };
  let current: Entry | undefined;
  let listOwner: Entry | undefined;
  /** The start of the latest run of headings and `Note:` lines. If a stray line follows, the body starts here. */
  let proseStart: number | undefined;
  let wellFormedFields: Set<Field | undefined> | undefined;
  const hasWellFormedKey = (field: Field): boolean => {
    wellFormedFields ??= new Set(
      text
        .slice(start, end)
        .match(/^[\w-]+(?=:\s)/gm)
        ?.map(fieldOf),
    );
    return wellFormedFields.has(field);
  };

  for (let line = start, next = start; line < end; line = next) {
    next = text.indexOf("\n", line) + 1;
    const at = matchEnd(SPACES, text, line);
    const indented = at - line > layout.indent || text[at] === "\t";
    if (matchEnd(NO_CONTENT, text, at) !== -1) {
      if (current && indented) current.end = next;
      else if (text[at] === "#") proseStart ??= line;
      continue;
    }
    if (layout.indent === -1) layout.indent = at - line;

    const misplaced = indented && current ? readIndentedKey(text, current, line, next) : undefined;
    if (misplaced) {
      current = misplaced;
      layout.entries.push(misplaced);
      continue;
    }

    const listItem = !indented && matchEnd(LIST_ITEM, text, at) !== -1;
    if (listItem && current && listOwner !== current && hasNoValueBefore(text, current, at))
      listOwner = current;
    const continues = indented || (listItem && listOwner === current);
    const valueEnd = current && (continues ? next : endOfOpenValue(text, current, line, end));
    if (current && valueEnd) {
      current.end = valueEnd;
      next = valueEnd;
    } else {
      current =
        indented && layout.stray !== undefined ? undefined : readKey(text, line, at, next, hasWellFormedKey);
      if (current) layout.entries.push(current);
      else if (layout.stray === undefined) {
        layout.stray = line;
        layout.bodyStart = proseStart ?? line;
      }
    }
    proseStart = current && !current.field && looksLikeProse(current) ? (proseStart ?? line) : undefined;
  }
  return layout;
}

/** Whether a key is probably the start of a sentence, such as `Note:`. Real keys are rarely capitalised. */
export function looksLikeProse({ key }: Entry): boolean {
  return /^[A-Z][a-z]*(?: |$)/.test(key);
}

export function holdsText({ field }: Entry): boolean {
  return field === "name" || field === "description";
}

/** Returns a value's source text, from its colon to its last line, with LF line ends. */
export function rawValue(text: string, { valueStart, end }: Entry): string {
  const raw = text.slice(valueStart, end);
  return raw.includes("\r") ? raw.replaceAll("\r\n", "\n") : raw;
}

export function fieldOf(key: string): Field | undefined {
  return FIELDS.get(key.replace(/(?<=\w)[-_](?=\w)/g, "").toLowerCase());
}

/** Returns the entry that an indented line starts, or `undefined` if the line continues the value above it. */
function readIndentedKey(text: string, above: Entry, line: number, end: number): Entry | undefined {
  const at = matchEnd(BLANKS, text, line);
  const colon = matchEnd(TIGHT_KEY, text, at);
  if (colon === -1) return undefined;
  const key = text.slice(at, colon - 1).trim();
  const field = fieldOf(key);
  const margin = text.slice(line, at);
  const isSibling = margin === above.margin;
  if (!isSibling && (!field || line - above.valueStart > LONGEST_VALUE_ABOVE)) return undefined;
  const lines = [text.slice(line, end), text.slice(end, text.indexOf("\n", end) + 1)];
  const isKey = isSibling || isIndentedKey(field, above, text.slice(above.valueStart, line), lines);
  return isKey ? { key, field, start: line, valueStart: colon, end, margin } : undefined;
}

/**
 * Reads the key of the line that runs from `start` to `end`, and whose indentation ends at `at`.
 *
 * @param hasWellFormedKey - Whether the header has a normal `key: value` line for a field.
 */
function readKey(
  text: string,
  start: number,
  at: number,
  end: number,
  hasWellFormedKey: (field: Field) => boolean = () => false,
): Entry | undefined {
  const tight = matchEnd(TIGHT_KEY, text, at);
  let colon = matchEnd(WORD_KEY, text, at);
  // `description:Note: …` is the description, unless there is another: then it is a key such as `description:fr`.
  const field = tight === -1 || tight === colon ? undefined : fieldOf(text.slice(at, tight - 1).trim());
  if (field && (colon === -1 || !hasWellFormedKey(field))) colon = tight;
  else if (colon === -1) colon = matchEnd(OTHER_KEY, text, at);
  if (colon === -1) return undefined;
  const written = text.slice(at, colon - 1).trim();
  const key = written.replace(/^(["'])(.*)\1$/, "$2");
  return { key, field: fieldOf(key), start, valueStart: colon, end };
}

/** Whether a key has no value before offset `at`. Only then does YAML allow a list at the key's own indentation. */
function hasNoValueBefore(text: string, entry: Entry, at: number): boolean {
  return matchEnd(NO_VALUE_YET, text, entry.valueStart) >= at;
}

/** If a value has an unclosed quote or bracket that a later unindented line closes, returns the end of that line. */
function endOfOpenValue(text: string, entry: Entry, from: number, limit: number): number | undefined {
  if (matchEnd(WORD_KEY, text, from) !== -1) return undefined;
  const value = text.slice(entry.valueStart, entry.end).trim();
  const closer = CLOSERS[value.charAt(0)];
  if (closer === undefined) return undefined;
  const closesHere =
    value.charAt(0) !== closer && text.slice(from, text.indexOf("\n", from)).trim() === closer;
  if (value.includes(closer, 1) && !closesHere) return undefined;
  for (let line = from, count = 0; line < limit && count < LONGEST_OPEN_VALUE; count++) {
    const next = text.indexOf("\n", line) + 1;
    const key = readKey(text, line, matchEnd(SPACES, text, line), next);
    if (key && (key.field || !key.key.includes(" "))) break;
    if (text.slice(line, next).trimEnd().endsWith(closer)) return next;
    line = next;
  }
  return undefined;
}
