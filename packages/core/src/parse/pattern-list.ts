import { splitOutsideBraces } from "../matching/braces.ts";
import { readBlock } from "./block-scalar.ts";
import { matchEnd } from "./fences.ts";
import { readQuoted } from "./flow-scalar.ts";
import { withoutLead } from "./scalar.ts";

const BETWEEN_ITEMS = /(?:[\s,]+|-(?=\s)|#[^\n]*)*/y;
/** Runs to the end of the line, a comment, or a comma before a quoted item. */
const UNQUOTED = /(?:(?![ \t]#|,[ \t]*["'])[^\n])+/y;
const FLOW_LIST = /^\[([\s\S]*)\](?:\s+#.*)*$/;
const NULL = /^(?:~|null)$/i;

/**
 * Reads the patterns of a `globs` key, however they are written: a list or a string, quoted or not. Unquoted
 * patterns such as `*.ts` are not valid YAML, but they are the commonest spelling.
 */
export function readPatterns(raw: string, indent: number): string[] {
  const value = withoutLead(raw, "comment");
  // Folding a block would join its patterns into one.
  const list = readBlock(value.replace(/^>/, "|"), indent) ?? unwrapList(value.trimEnd());
  const items: string[] = [];
  for (let at = matchEnd(BETWEEN_ITEMS, list, 0); at < list.length; at = matchEnd(BETWEEN_ITEMS, list, at)) {
    const quoted = list[at] === '"' || list[at] === "'" ? readQuoted(list, at) : undefined;
    UNQUOTED.lastIndex = at;
    const item = quoted?.text ?? UNQUOTED.exec(list)?.[0] ?? "";
    at = quoted?.end ?? at + item.length;
    if (quoted) items.push(...item.split("\n"));
    else if (!NULL.test(item.trim())) items.push(item.trim().replace(/^(["'])(.*)\1$/, "$2"));
  }
  return items.flatMap(splitOutsideBraces).filter(Boolean);
}

/** `[a, b]` is a list, but `[ab]*.[ch]` is one pattern. */
function unwrapList(value: string): string {
  const inner = FLOW_LIST.exec(value)?.[1];
  return inner === undefined || /^[^["']*\]/.test(inner) ? value : inner;
}
