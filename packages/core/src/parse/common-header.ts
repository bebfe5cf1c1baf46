import { LONGEST_NAME } from "../model/skill.ts";
import { FIELDS } from "./entries.ts";
import { emptyHeader, type Parsed } from "./header.ts";
import { readText } from "./scalar.ts";

// Fast path. Nearly every header is a name, then a description, among keys that Skillspool does not use. One regex
// reads such a header in a third of the time of `readHeader`. A property test checks that the two agree.

const LINE = String.raw`[^\n\r\ufffd]*\n`;
/** The first four letters of the other keys that Skillspool uses (`glob`, `path`, …), with optional separators. */
const USED_KEY_PREFIXES = [...FIELDS.keys()]
  .filter((key) => key !== "name" && key !== "description")
  .map((key) => [...key.slice(0, 4)].join("[-_]?"))
  .join("|");
/** Matches a line that may have a key which Skillspool uses, even one that is indented by mistake. */
const MAY_BE_USED = new RegExp(String.raw`\n[ \t]*(?:${USED_KEY_PREFIXES})[\w-]* ?[:：]`, "i");
const VALUE = String.raw`(?=\s)${LINE}(?:[ \t]${LINE}|\n)*`;
const LIST_AT_MARGIN = String.raw`\n(?:-${VALUE})+`;
const OTHER_KEYS = String.raw`(?:(?![nN][aA][mM]|[dD][eE][sS])[A-Za-z][\w-]*:(?:${VALUE}|${LIST_AT_MARGIN}))*`;
/** The end of a line that the next one does not continue. */
const LAST_LINE_END = String.raw`\n(?![ \t])`;
/** Printable ASCII without a `#`, as in `name: pdf-tools`. It needs no decoding. */
const BARE = String.raw` (\w[ -"$-~]*)${LAST_LINE_END}`;
/** Printable ASCII in quotes, without escapes, as in `description: "Plans: trips"`. It needs no decoding. */
const QUOTED = String.raw` "([ !#-[\]-~]*)"${LAST_LINE_END}`;
/** Any other value except an alias, such as a `>-` block. `readText` decodes it. */
const NEEDS_READING = String.raw`(?!\s*\*)(${VALUE})`;
const TEXT = `(?:${BARE}|${QUOTED}|${NEEDS_READING})`;
const COMMON = new RegExp(
  String.raw`^---\n${OTHER_KEYS}name:${TEXT}${OTHER_KEYS}description:${TEXT}${OTHER_KEYS}---\n`,
);

/** Reads a header of the most common shape. Returns `undefined` for any other, which needs `readHeader`. */
export function readCommonHeader(text: string): Parsed | undefined {
  const match = COMMON.exec(text);
  if (!match || MAY_BE_USED.test(match[0])) return undefined;
  const name = (match[1] ?? match[2])?.trim() ?? readText(match[3] as string, 0, "comment").normalize();
  const description = (match[4] ?? match[5])?.trim() ?? readText(match[6] as string, 0, "text");
  if (description === "" || name.length > LONGEST_NAME) return undefined;
  const close = match[0].length;
  const header = emptyHeader();
  header.name = name;
  header.description = description;
  header.bodyStart = close;
  return { text, header, fences: { open: 0, start: "---\n".length, end: close - "---\n".length, close } };
}
