import { type Entry, holdsText, rawValue } from "../../parse/entries.ts";
import { readPatterns } from "../../parse/pattern-list.ts";
import { readField, withoutLead } from "../../parse/scalar.ts";
import { parseYaml } from "../../parse/yaml.ts";
import { type Edit, type Subject, withLineEnds } from "../finding.ts";
import { quote } from "../yaml-text.ts";

const NESTED_VALUE = /^( *(?:- +)?[\w.-]+: +| *- +)(\S.*)$/gm;
/** Matches block scalars, anchors and open brackets. They span lines, so the lines cannot be fixed one by one. */
const SPANS_LINES = /(?:^|[:-]) *(?:[|>][\d+-]*(?: #.*)?|[[{][^\]}\n]*)$|[:-] &/m;
const TRAILING_COMMENT = /(?<![ \t])[ \t]+#(?:[ \t].*)?$/;

/**
 * Returns edits after which YAML reads a value as Skillspool does, or `undefined` if the author's intent is unclear.
 */
export function fixValue(subject: Subject, entry: Entry): Edit[] | undefined {
  const { indent } = subject.layout;
  const raw = rawValue(subject.text, entry).replace(/^(?=\S)/, " ");
  const value = candidatesFor(raw, entry, indent).find(
    (each) => each !== undefined && parseYaml(`${" ".repeat(indent)}key:${each}`).ok,
  );
  if (value === undefined) return undefined;
  // The colon is written again, since it may be a full-width one.
  return [{ start: entry.valueStart - 1, end: entry.end, text: withLineEnds(subject, `:${value}`) }];
}

function candidatesFor(raw: string, entry: Entry, indent: number): (string | undefined)[] {
  const value = withoutLead(raw, "comment");
  const isProse = (entry.field === "whenToUse" || entry.field === "argumentHint") && !value.startsWith("- ");
  if (holdsText(entry) || isProse) {
    const neverClosed = /^(?:"[^"]*|'[^']*)$/.test(value);
    return neverClosed ? [] : [quoteText(raw, readField(raw, entry, indent))];
  }

  const untabbed = raw.replace(/(?<=\n)\t+/g, (tabs) => "  ".repeat(tabs.length));
  if (/^[ \t]*(?:#.*)?\n/.test(raw)) {
    return SPANS_LINES.test(raw) ? [untabbed] : [untabbed, untabbed.replace(NESTED_VALUE, quoteNested)];
  }
  if (raw.trim().includes("\n")) return [untabbed];
  if (entry.field === "globs") {
    const patterns = readPatterns(raw, indent);
    const quoted = value.startsWith("[") ? `[${patterns.map(quote).join(", ")}]` : quote(patterns.join(", "));
    return [` ${quoted}${/(?<![ \t])[ \t]+#.*/.exec(raw)?.[0] ?? ""}\n`];
  }
  // Quoting a broken list, a mapping or several strings would turn them into one string.
  return /^[[{"']/.test(value) ? [] : [untabbed, ` ${quoteLine(value.trimEnd())}\n`];
}

function quoteNested(line: string, lead: string, value: string): string {
  return /^[["']|^\{.*:/.test(value) || parseYaml(line.trimStart()).ok ? line : lead + quoteLine(value);
}

function quoteLine(value: string): string {
  const comment = TRAILING_COMMENT.exec(value)?.[0] ?? "";
  return quote(value.slice(0, value.length - comment.length).trimEnd()) + comment;
}

/** Quotes a text and keeps its trailing comment. Returns `undefined` if a comment elsewhere in it would be lost. */
function quoteText(raw: string, text: string): string | undefined {
  const comment = TRAILING_COMMENT.exec(raw.trimEnd())?.[0] ?? "";
  const hashes = (source: string): number => source.split("#").length - 1;
  const lost = hashes(raw) - hashes(text);
  if (lost === 0) return ` ${quote(text)}\n`;
  return lost === hashes(comment) ? ` ${quote(text)} ${comment.trimStart()}\n` : undefined;
}
