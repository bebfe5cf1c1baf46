import { type Entry, holdsText, rawValue } from "../../parse/entries.ts";
import { readField, withoutLead } from "../../parse/scalar.ts";
import { isMapping, parseYaml, type YamlResult } from "../../parse/yaml.ts";
import { type Fault, type Subject, valueOffset, withLineEnds } from "../finding.ts";
import { fixValue } from "./fix-value.ts";
import { isPlainlyValid } from "./plainly-valid.ts";

const ELSEWHERE = "so other clients may drop the skill";
const NOT_TEXT_TO_YAML = /^\s*(?:[[~+.\d-]|(?:true|false|null)\s*$)/i;

/** Reports text above the header. */
export function* checkBanner(subject: Subject): Iterable<Fault> {
  const { text, fences, layout } = subject;
  if (fences.open === 0) return;
  const banner = text.slice(0, fences.open).trim();
  const lineEnd = withLineEnds(subject, "\n");
  const moved = banner === "" ? "" : `${text[fences.close - 1] === "\n" ? "" : lineEnd}${banner}${lineEnd}`;
  const edits = [
    { start: 0, end: fences.open, text: "" },
    { start: fences.close, end: fences.close, text: moved },
  ];
  yield {
    code: "text-before-header",
    message: `the file does not start with "---", ${ELSEWHERE}. Move what comes first below the frontmatter.`,
    offset: 0,
    breach: true,
    edits: layout.stray === undefined || moved === "" ? edits : undefined,
  };
}

/** Reports the header's `indented-key` diagnostics, with edits that move the keys to the margin. */
export function* checkIndentation({ layout, header }: Subject): Iterable<Fault> {
  const edits = layout.entries.flatMap(({ start, margin }) =>
    margin === undefined ? [] : { start, end: start + margin.length, text: " ".repeat(layout.indent) },
  );
  const problems = header.diagnostics.filter(({ code }) => code === "indented-key");
  const offsets = layout.entries
    .filter(({ field, margin }) => field && margin !== undefined)
    .map(({ start }) => start);
  for (const [index, { code, message }] of problems.entries())
    yield { code, message, offset: offsets[index] ?? 0, breach: true, edits };
}

/** Reports whatever makes a YAML parser reject the header, or read the name or description differently. */
export function* checkYaml(subject: Subject): Iterable<Fault> {
  const { text, fences, layout } = subject;
  const entries = layout.entries.filter(({ start }) => start < (layout.stray ?? Infinity));
  const toCheck = entries.filter((entry) => entry.margin === undefined && needsYamlCheck(subject, entry));
  const repeats = [...findRepeats(subject, entries)];
  yield* repeats;
  if (toCheck.length === 0) return;

  const whole = parseYaml(text.slice(fences.start, fences.end));
  const faults = toCheck.flatMap((entry) => checkEntry(subject, entry, whole) ?? []);
  yield* faults;
  if (
    !whole.ok &&
    faults.length + repeats.length === 0 &&
    layout.stray === undefined &&
    entries.every(({ margin }) => margin === undefined)
  ) {
    const message = `the frontmatter is not valid YAML (${whole.reason}), ${ELSEWHERE}. Correct it.`;
    yield { code: "invalid-yaml", message, offset: fences.start + whole.offset, breach: true };
  }
}

function needsYamlCheck({ text, layout }: Subject, entry: Entry): boolean {
  const raw = rawValue(text, entry);
  if (layout.indent > 0 || text.slice(entry.start, entry.valueStart) !== `${entry.key}:`) return true;
  return (
    !isPlainlyValid(raw) ||
    !/^[a-z][\w-]*$/i.test(entry.key) ||
    (holdsText(entry) && NOT_TEXT_TO_YAML.test(raw))
  );
}

function checkEntry(subject: Subject, entry: Entry, whole: YamlResult): Fault | undefined {
  const { text, layout } = subject;
  const { key } = entry;
  const raw = rawValue(text, entry);
  const fault = (code: string, message: string, offset = valueOffset(text, entry)): Fault => {
    return { code, message, offset, breach: true, edits: fixValue(subject, entry) };
  };

  const read = whole.ok ? whole : parseYaml(text.slice(entry.start, entry.end));
  const value = read.ok && isMapping(read.value) ? read.value[key] : undefined;
  if (!whole.ok && !(read.ok && isMapping(read.value) && /^\s/.test(raw))) {
    // An alias fails when parsed without its anchor, but is valid. Quoting it would break the reference.
    if (aliasesElsewhere(subject, raw)) return undefined;
    const tab = text.slice(entry.valueStart, entry.end).search(/(?<=\n {0,99})\t/);
    const message = `${key} is not valid YAML, ${ELSEWHERE}. ${fixFor(raw, read)}`;
    return fault("invalid-yaml", message, tab === -1 ? undefined : entry.valueStart + tab);
  }
  const ours = holdsText(entry) ? readField(raw, entry, layout.indent) : "";
  if (ours === "" || aliasesElsewhere(subject, raw)) return undefined;

  const hash = text.slice(entry.valueStart, entry.end).search(/(?<=\s)#\S/);
  if (typeof value === "string" && value.trim() === ours) return checkSpacedHash(subject, entry);
  if (hash !== -1 && (value === null || ours.startsWith(String(value)))) {
    const message = `YAML takes "#" for a comment, so other clients lose the rest of the ${key}. Put it in quotes.`;
    return fault("hash-cuts-value", message, entry.valueStart + hash);
  }
  return fault(
    "not-text",
    `YAML does not read this ${key} as the text that it shows, ${ELSEWHERE}. Put it in quotes.`,
  );
}

/**
 * Reports a description that Skillspool also cuts, as in `issue # 5`. After a full stop or two spaces, `#` is taken as
 * an intended comment.
 */
function checkSpacedHash({ text }: Subject, entry: Entry): Fault | undefined {
  if (entry.field !== "description" || /^["'|>]/.test(withoutLead(rawValue(text, entry), "text")))
    return undefined;
  const hash = text.slice(entry.valueStart, entry.end).search(/(?<=[^\s.!?] )#\s/);
  if (hash === -1) return undefined;
  const message =
    '"# " starts a comment, so the description ends here. If more was meant, put it all in quotes.';
  return { code: "hash-cuts-value", message, offset: entry.valueStart + hash, breach: false };
}

function aliasesElsewhere({ text, fences }: Subject, raw: string): boolean {
  const anchor = /(?<=[\s[,])\*([\w-]+)(?=[\s\],])/.exec(raw)?.[1];
  return (
    anchor !== undefined && !raw.includes(`&${anchor}`) && text.slice(0, fences.end).includes(`&${anchor}`)
  );
}

function fixFor(raw: string, read: YamlResult): string {
  if (!/^\s/.test(raw)) return 'Write ": " after the key.';
  if (/\n *\t/.test(raw)) return "Indent with spaces, not tabs.";
  if (/^\s*\n/.test(raw) && !read.ok) return `Correct it: ${read.reason}.`;
  if (/^\s*["']/.test(raw)) return "Escape the quotes and backslashes inside it, and indent its later lines.";
  return /^\s*[[{]/.test(raw) ? "Quote it, or each item if it is a list." : "Put the value in quotes.";
}

function* findRepeats({ text }: Subject, entries: Entry[]): Iterable<Fault> {
  const firstValues = new Map<string, string>();
  for (const entry of entries) {
    const value = rawValue(text, entry).trim();
    const first = firstValues.get(entry.key);
    if (first === undefined) firstValues.set(entry.key, value);
    else {
      yield {
        code: "invalid-yaml",
        message: `${entry.key} is given twice, which is not valid YAML, ${ELSEWHERE}. Keep one.`,
        offset: entry.start,
        breach: true,
        edits: value === first ? [{ start: entry.start, end: entry.end, text: "" }] : undefined,
      };
    }
  }
}
