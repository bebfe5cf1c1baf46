import { LONGEST_NAME } from "../model/skill.ts";
import { FIELDS } from "./entries.ts";
import { emptyHeader, type Parsed } from "./header.ts";
import { readText } from "./scalar.ts";

// Nearly every header is a name, then a description, among keys that Skillspool does not use. One pattern
// takes those whole, in a third of the time. A property test holds it to `readHeader`, which reads all the others.

const LINE = String.raw`[^\n\r\ufffd]*\n`;
/** The starts of the other keys that Skillspool uses: `glob`, `path` and so on, with any separators. */
const USED = [...FIELDS.keys()]
  .filter((key) => key !== "name" && key !== "description")
  .map((key) => [...key.slice(0, 4)].join("[-_]?"))
  .join("|");
/** A line that may have one of those keys, at the margin or indented by mistake. */
const MAY_BE_USED = new RegExp(String.raw`\n[ \t]*(?:${USED})[\w-]* ?[:：]`, "i");
const VALUE = String.raw`(?=\s)${LINE}(?:[ \t]${LINE}|\n)*`;
const LIST_AT_MARGIN = String.raw`\n(?:-${VALUE})+`;
const OTHERS = String.raw`(?:(?![nN][aA][mM]|[dD][eE][sS])[A-Za-z][\w-]*:(?:${VALUE}|${LIST_AT_MARGIN}))*`;
/** The end of a line that the next one does not continue. */
const LAST_LINE_END = String.raw`\n(?![ \t])`;
/** Printable ASCII without a `#`, as in `name: pdf-tools`. It is its own text. */
const BARE = String.raw` (\w[ -"$-~]*)${LAST_LINE_END}`;
/** Printable ASCII without escapes, as in `description: "Plans: trips"`. It is its own text, bar the quotes. */
const QUOTED = String.raw` "([ !#-[\]-~]*)"${LAST_LINE_END}`;
/** Any other value but an alias, such as a `>-` block. `readText` reads it. */
const NEEDS_READING = String.raw`(?!\s*\*)(${VALUE})`;
const TEXT = `(?:${BARE}|${QUOTED}|${NEEDS_READING})`;
const COMMON = new RegExp(String.raw`^---\n${OTHERS}name:${TEXT}${OTHERS}description:${TEXT}${OTHERS}---\n`);

/** Reads a header of the commonest shape, or gives nothing. */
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
