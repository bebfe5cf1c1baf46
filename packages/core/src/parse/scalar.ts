import { readBlock } from "./block-scalar.ts";
import type { Entry } from "./entries.ts";
import { matchEnd } from "./fences.ts";
import { fold, readQuoted } from "./flow-scalar.ts";

/** Whether `#word` in an unquoted value is `text`, or starts a `comment` as it does in YAML. */
type Hash = "text" | "comment";

const LEAD = {
  comment: /(?:[ \t\n]+(?:#[^\n]*)?)*/y,
  text: /(?:[ \t\n]+(?:(?:#(?=\s)|(?<=\n)#)[^\n]*)?)*/y,
};
const COMMENT = { comment: /[ \t\n]#/, text: /[ \t\n]#\s|\n#/ };
const NOT_PLAIN = /^(?:[[\]{},&*!|>%@`"']|[-?:][ \t\n])|:(?:[ \t\n]|$)/;
const COMMENT_LINE = /\n(?:#|[ \t]*#(?=\s))[^\n]*/g;

/**
 * Reads a value as text. A plain, quoted or block scalar reads as it does in YAML; anything else reads as typed,
 * with wrapped lines folded and a matching pair of outer quotes removed.
 *
 * @param raw - What follows the key's colon, ending in a line feed.
 * @param indent - The indentation of the key.
 */
export function readText(raw: string, indent: number, hash: Hash): string {
  const value = withoutLead(raw, hash);
  return (readScalar(value, indent, hash) ?? asTyped(value)).trim();
}

/** Reads a key's value as text. `#word` starts a comment in a name, and is text in any other field. */
export function readField(raw: string, { field }: Pick<Entry, "field">, indent: number): string {
  return readText(raw, indent, field === "name" ? "comment" : "text");
}

/** Reads a value that should be text. If the author wrote a list, its items are joined with semicolons. */
export function readProse(raw: string, indent: number): string {
  const isList = /^[ \t]*\n\s*- /.test(raw);
  const items = isList ? raw.split(/\n[ \t]*-(?= )/).slice(1) : [raw];
  return items
    .map((item) => readText(item.endsWith("\n") ? item : `${item}\n`, indent, "text"))
    .filter((item) => !/^(?:~|null|)$/.test(item))
    .join("; ");
}

/** Drops the blanks and comments before a value. */
export function withoutLead(raw: string, hash: Hash): string {
  return raw.slice(matchEnd(LEAD[hash], raw, 0));
}

function readScalar(value: string, indent: number, hash: Hash): string | undefined {
  const first = value[0];
  if (first === "|" || first === ">") return readBlock(value, indent);
  if (first === '"' || first === "'") {
    const quoted = readQuoted(value, 0);
    return quoted && isBlank(value.slice(quoted.end)) ? quoted.text : undefined;
  }
  const comment = value.includes("#") ? value.search(COMMENT[hash]) : -1;
  if (comment !== -1 && !isBlank(value.slice(comment))) return undefined;
  const plain = comment === -1 ? value : value.slice(0, comment);
  return NOT_PLAIN.test(plain) ? undefined : fold(plain.trim());
}

function isBlank(rest: string): boolean {
  return rest === "\n" || withoutLead(rest, "comment") === "";
}

function asTyped(value: string): string {
  const text = fold(value.replace(COMMENT_LINE, "").trim());
  return /^(["'])[\s\S]*\1$/.test(text) ? text.slice(1, -1) : text;
}
