import { type Entry, rawValue } from "../../parse/entries.ts";
import { readPatterns } from "../../parse/pattern-list.ts";
import { readText, withoutLead } from "../../parse/scalar.ts";
import { parseYaml } from "../../parse/yaml.ts";
import { type Edit, type Subject, withLineEnds } from "../finding.ts";
import { quote } from "../yaml-text.ts";

const NESTED_VALUE = /^( *(?:- +)?[\w-]+: +| *- +)(\S.*)$/gm;

/** Rewrites a value so that YAML reads what Skillspool does. It gives nothing if the intent is unclear. */
export function mendValue(subject: Subject, entry: Entry): Edit[] | undefined {
  const raw = rawValue(subject.text, entry);
  const { indent } = subject.layout;
  const spaced = /^\s/.test(raw) ? raw : ` ${raw}`;
  const candidates = isText(entry) ? [quoteText(raw, entry, indent)] : candidatesFor(spaced, entry, indent);
  const value = candidates.find(
    (each) => each !== undefined && parseYaml(`${" ".repeat(indent)}key:${each}`).ok,
  );
  // The colon is written again, since it may be a full-width one.
  return value
    ? [{ start: entry.valueStart - 1, end: entry.end, text: withLineEnds(subject, `:${value}`) }]
    : undefined;
}

function isText({ field, key }: Entry): boolean {
  return field === "name" || field === "description" || key === "argument-hint";
}

function candidatesFor(raw: string, entry: Entry, indent: number): (string | undefined)[] {
  const value = withoutLead(raw, "comment");
  const untabbed = raw.replace(/^\t+/gm, (tabs, offset) => (offset === 0 ? " " : "  ".repeat(tabs.length)));
  const nested = /^[ \t]*(?:#.*)?\n/.test(raw) && /^(?:-|[\w-]+:)\s/.test(value);
  if (nested) return [untabbed, untabbed.replace(NESTED_VALUE, quoteNested)];
  if (entry.field === "globs") {
    const patterns = readPatterns(raw, indent);
    const quoted = value.startsWith("[") ? `[${patterns.map(quote).join(", ")}]` : quote(patterns.join(", "));
    return [withComments(quoted, raw)];
  }
  // Quoting a broken list or mapping would turn it into text, which other clients would read differently.
  return /^[[{]/.test(value) ? [untabbed] : [untabbed, quoteText(raw, entry, indent)];
}

function quoteNested(line: string, lead: string, value: string): string {
  if (/^[[|>]|^\{.*:/.test(value) || parseYaml(line.trimStart()).ok) return line;
  const comment = value.search(/[ \t]+#\s/);
  const cut = comment === -1 ? value.length : comment;
  return `${lead}${quote(readText(` ${value.slice(0, cut)}\n`, 0, "text"))}${value.slice(cut)}`;
}

function quoteText(raw: string, { field }: Entry, indent: number): string {
  return withComments(quote(readText(raw, indent, field === "name" ? "comment" : "text")), raw);
}

/** Puts back the comments of `raw` that are no part of the quoted value. */
function withComments(quoted: string, raw: string): string {
  const comments = raw.split("\n").flatMap((line) => {
    const starts = [...line.matchAll(/(?<=^|\s)#/g)].map((hash) => line.slice(hash.index).trimEnd());
    const kept = starts.filter(
      (start) => !quoted.includes(quote(start.split(/\s+#\s/, 1).join()).slice(1, -2)),
    );
    return kept.slice(0, 1);
  });
  return ` ${quoted}${comments.length > 0 ? ` ${comments.join("\n")}` : ""}\n`;
}
