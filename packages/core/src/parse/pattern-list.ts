import { splitOutsideBraces } from "../matching/braces.ts";
import { readBlock } from "./block-scalar.ts";
import { matchEnd } from "./fences.ts";
import { readQuoted } from "./flow-scalar.ts";
import { withoutLead } from "./scalar.ts";

/** Blanks, commas, list dashes, comments, anchors, tags and the headers of blocks. */
const BETWEEN_ITEMS = /(?:[\s,]+|(?:-|&[\w-]+|!!\w+|[|>][+-]?)(?=\s)|#[^\n]*)*/y;
const PROPERTIES = /^(?:(?:&[\w-]+|!!\w+)\s+)+/;
/** An unquoted item, which runs to the end of the line, a comment, or a comma before a quoted item. */
const UNQUOTED = /(?:(?![ \t]#|,[ \t]*["'])[^\n])+/y;
const LIST_TOKEN = /(?<=[\s,[])(?:"[^"\n]*"|'[^'\n]*')|(?<=\s)#[^\n]*|[[\]]/g;
const NULL = /^(?:~|null)$/i;

/**
 * Reads the patterns of a `globs` key, however they are written: a list or a string, quoted or not. Unquoted
 * patterns such as `*.ts` are not valid YAML, but they are the commonest spelling.
 */
export function readPatterns(raw: string, indent: number): string[] {
  const value = withoutLead(raw, "comment").replace(PROPERTIES, "");
  // Folding a block would join its patterns into one.
  const list = readBlock(value.replace(/^>/, "|"), indent) ?? unwrapList(value);
  const items: string[] = [];
  for (let at = matchEnd(BETWEEN_ITEMS, list, 0); at < list.length; at = matchEnd(BETWEEN_ITEMS, list, at)) {
    const quoted = list[at] === '"' || list[at] === "'" ? readQuoted(list, at) : undefined;
    const end = quoted?.end ?? matchEnd(UNQUOTED, list, at);
    const typed = list.slice(at, end).trim();
    if (quoted) items.push(...quoted.text.split("\n"));
    else if (!NULL.test(typed)) items.push(typed.replace(/^(["'])(.*)\1$/, "$2"));
    at = end;
  }
  return items.flatMap(splitOutsideBraces).filter(Boolean);
}

/** Strips the brackets of a list such as `[a, b]`, but not of a pattern such as `[ab]*.[ch]`. */
function unwrapList(value: string): string {
  if (!value.startsWith("[")) return value;
  let depth = 0;
  for (const { 0: token, index } of value.matchAll(LIST_TOKEN)) {
    if (token === "[") depth++;
    if (token !== "]") continue;
    depth--;
    if (depth === 0) {
      return withoutLead(value.slice(index + 1), "comment") === "" ? value.slice(1, index) : value;
    }
  }
  return value;
}
