import { matchEnd } from "./fences.ts";

const DOUBLE_QUOTED = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"/y;
const SINGLE_QUOTED = /'[^']*(?:''[^']*)*'/y;
const BREAKS = /[ \t\n]{2,}|\n/g;
const ESCAPES_AND_BREAKS =
  /\\(?:\n[ \t]*|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[\s\S])|[ \t\n]{2,}|\n/gu;

const ESCAPES: Record<string, string> = {
  "0": "\0",
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  N: "\x85",
  _: "\xa0",
  L: "\u2028",
  P: "\u2029",
  " ": " ",
  "\t": "\t",
  '"': '"',
  "/": "/",
  "\\": "\\",
  "\n": "",
};

/** Joins wrapped lines as YAML does: one line break becomes a space, and each blank line a line break. */
export function fold(text: string): string {
  return text.includes("\n") ? text.replace(BREAKS, foldGap) : text;
}

/** Reads the quoted scalar at `start`. Returns `undefined` if it is unclosed or has an invalid escape. */
export function readQuoted(source: string, start: number): { text: string; end: number } | undefined {
  const pattern = source[start] === '"' ? DOUBLE_QUOTED : SINGLE_QUOTED;
  const end = matchEnd(pattern, source, start);
  if (end === -1) return undefined;
  const inner = source.slice(start + 1, end - 1);
  if (pattern === SINGLE_QUOTED) return { text: fold(inner).replaceAll("''", "'"), end };
  if (!inner.includes("\\")) return { text: fold(inner), end };

  let valid = true;
  const text = inner.replace(ESCAPES_AND_BREAKS, (part) => {
    const decoded = part[0] === "\\" ? decodeEscape(part) : foldGap(part);
    valid &&= decoded !== undefined;
    return decoded ?? "";
  });
  return valid ? { text, end } : undefined;
}

function foldGap(gap: string): string {
  const breaks = gap.split("\n").length - 1;
  if (breaks === 0) return gap;
  return breaks === 1 ? " " : "\n".repeat(breaks - 1);
}

function decodeEscape(sequence: string): string | undefined {
  const letter = sequence.charAt(1);
  if (!"xuU".includes(letter)) return ESCAPES[letter];
  const codePoint = Number.parseInt(sequence.slice(2), 16);
  return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : undefined;
}
