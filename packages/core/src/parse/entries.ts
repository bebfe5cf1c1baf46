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
  /** As written, without quotes. */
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
  /** Past the closing fence or, with a stray line, at that line or the headings and prose just above it. */
  bodyStart: number;
}

/** The keys in lower case and without separators, so `always-apply`, `always_apply` and `alwaysApply` are one. */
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
/** `description:text`, which is a key only for the fields that we use. */
const TIGHT_KEY = /[\w-]+ ?[:：]/y;
/** A quoted key or one of several words, but not a Markdown list item. */
const OTHER_KEY =
  /(?:"[^"\n]*"|'[^'\n]*'|(?!\d+[.)] |[-+?:]\s)[^\s"'[\]{}&*!|>%@`,][^\n]{0,80}?)[ \t]*:(?=\s)/y;
const BLANKS = /[ \t]*/y;
/** In characters. A longer value is not searched for indented keys, which would take quadratic time. */
const LONGEST_VALUE_ABOVE = 8192;
const SPACES = / */y;
const NO_CONTENT = /[ \t]*(?:#[^\n]*|\r)?\n/y;
/** A key's line without a value, up to the next content. */
const NO_VALUE_YET = /[ \t]*(?:[&!]\S*[ \t]*)?(?:#[^\n]*|\r)?\n(?:\s|#[^\n]*)*/y;
const LIST_ITEM = /-\s/y;
/** In lines. */
const LONGEST_OPEN_VALUE = 40;
const CLOSERS: Record<string, string> = { '"': '"', "'": "'", "[": "]", "{": "}" };

/** Cuts a header into its top-level keys without reading their values, so that each can fail on its own. */
export function splitEntries(text: string, { start, end, close }: Fences): Layout {
  const layout: Layout = { entries: [], indent: -1, stray: undefined, bodyStart: close };
  let current: Entry | undefined;
  let listOwner: Entry | undefined;
  /** Where the headings and `Note:` lines begin that would be instructions, should a stray line follow them. */
  let prose: number | undefined;
  let usualKeys: (Field | undefined)[] | undefined;
  const isTaken = (field: Field): boolean => {
    usualKeys ??= [
      ...new Set(
        text
          .slice(start, end)
          .match(/^[\w-]+(?=:\s)/gm)
          ?.map(fieldOf),
      ),
    ];
    return usualKeys.includes(field);
  };

  for (let line = start, next = start; line < end; line = next) {
    next = text.indexOf("\n", line) + 1;
    const at = matchEnd(SPACES, text, line);
    const indented = at - line > layout.indent || text[at] === "\t";
    if (matchEnd(NO_CONTENT, text, at) !== -1) {
      if (current && indented) current.end = next;
      else if (text[at] === "#") prose ??= line;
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
    if (current && valueEnd) current.end = next = valueEnd;
    else {
      current = indented && layout.stray !== undefined ? undefined : readKey(text, line, at, next, isTaken);
      if (current) layout.entries.push(current);
      else if (layout.stray === undefined) [layout.stray, layout.bodyStart] = [line, prose ?? line];
    }
    prose = current && !current.field && looksLikeProse(current) ? (prose ?? line) : undefined;
  }
  return layout;
}

/** Keys are rarely capitalised, but sentences are. */
export function looksLikeProse({ key }: Entry): boolean {
  return /^[A-Z][a-z]*(?: |$)/.test(key);
}

export function holdsText({ field }: Entry): boolean {
  return field === "name" || field === "description";
}

/** A value's source, from its colon to its last line, with LF line ends. */
export function rawValue(text: string, { valueStart, end }: Entry): string {
  const raw = text.slice(valueStart, end);
  return raw.includes("\r") ? raw.replaceAll("\r\n", "\n") : raw;
}

export function fieldOf(key: string): Field | undefined {
  return FIELDS.get(key.replace(/(?<=\w)[-_](?=\w)/g, "").toLowerCase());
}

/** The entry that an indented line starts, if it is a key and not more of the value above it. */
function readIndentedKey(text: string, above: Entry, line: number, end: number): Entry | undefined {
  const at = matchEnd(BLANKS, text, line);
  const colon = matchEnd(TIGHT_KEY, text, at);
  if (colon === -1) return undefined;
  const key = text.slice(at, colon - 1).trim();
  const field = fieldOf(key);
  const margin = text.slice(line, at);
  const follows = margin === above.margin;
  if (!follows && (!field || line - above.valueStart > LONGEST_VALUE_ABOVE)) return undefined;
  const lines = [text.slice(line, end), text.slice(end, text.indexOf("\n", end) + 1)];
  const isKey = follows || isIndentedKey(field, above, text.slice(above.valueStart, line), lines);
  return isKey ? { key, field, start: line, valueStart: colon, end, margin } : undefined;
}

/** @param taken - The fields that have a key of the usual form somewhere. */
function readKey(
  text: string,
  start: number,
  at: number,
  end: number,
  taken: (field: Field) => boolean = () => false,
): Entry | undefined {
  const tight = matchEnd(TIGHT_KEY, text, at);
  let colon = matchEnd(WORD_KEY, text, at);
  // `description:Note: …` is the description, unless there is another: then it is a key such as `description:fr`.
  const field = tight === -1 || tight === colon ? undefined : fieldOf(text.slice(at, tight - 1).trim());
  if (field && (colon === -1 || !taken(field))) colon = tight;
  else if (colon === -1) colon = matchEnd(OTHER_KEY, text, at);
  if (colon === -1) return undefined;
  const written = text.slice(at, colon - 1).trim();
  const key = written.replace(/^(["'])(.*)\1$/, "$2");
  return { key, field: fieldOf(key), start, valueStart: colon, end };
}

/** YAML lets a list stand at its key's own indentation, if it is the key's whole value. */
function hasNoValueBefore(text: string, entry: Entry, at: number): boolean {
  return matchEnd(NO_VALUE_YET, text, entry.valueStart) >= at;
}

/** Where a quote or bracket that a value left open is closed on unindented lines, if it is. */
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
