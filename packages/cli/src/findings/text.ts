import type { Finding } from "@skillspool/core/authoring";
import { type Layout, layoutFor } from "../layout.ts";
import { count, oneLine, paint, shortMessage, shortPath, terminalOf } from "../output.ts";

/** Past this many findings, all but the files that cannot load are cut to a few examples of each kind. */
const LONG_OUTPUT = 50;
const EXAMPLES = 3;
const columns = terminalOf(1)?.columns;

/** Findings in the order of their files, warnings first in long output so that the errors end it. */
export async function formatFindings(findings: Finding[], all: boolean): Promise<string> {
  const layout = await layoutFor(findings.flatMap(({ message, source }) => [message, source]));
  const format = (some: Finding[]): string => some.map((each) => formatFinding(each, layout)).join("");
  if (findings.length <= LONG_OUTPUT) return format(findings);
  const groups = groupByCode(findings);
  const details = groups.map((group) => {
    const { severity, code } = group[0] as Finding;
    const shown =
      all || (severity === "error" && code !== "duplicate-name") ? group : group.slice(0, EXAMPLES);
    const rest = group.length - shown.length;
    const more = rest > 0 ? paint("dim", `… and ${rest} more ${code} (--all shows them)\n\n`) : "";
    return format(shown) + more;
  });
  const counts = groups.map(
    (group) => `${String(group.length).padStart(7)}  ${label(group[0] as Finding)}\n`,
  );
  return `${details.join("")}${counts.join("")}\n`;
}

/** @param repaired - What a repair run did, if there was one. */
export function summarize(findings: Finding[], files: number, repaired: string | undefined): string {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const fixable = findings.filter((finding) => finding.fixable).length;
  const left = findings.length - fixable;
  const found = `${count(errors, "error")} and ${count(findings.length - errors, "warning")}`;
  return [
    `Checked ${count(files, "file")}: ${findings.length === 0 ? "no problems" : found}.`,
    repaired ?? (fixable > 0 ? `Run with --fix to repair ${fixable}.` : ""),
    repaired && left > 0 ? `${count(left, "finding")} ${left === 1 ? "needs" : "need"} a person.` : "",
  ]
    .filter(Boolean)
    .join(" ");
}

function groupByCode(findings: Finding[]): Finding[][] {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = finding.severity + finding.code;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(finding);
  }
  return [...groups].sort(([a], [b]) => (a < b ? 1 : -1)).map(([, group]) => group);
}

function label({ severity, code }: Finding): string {
  return `${paint(severity === "error" ? "red" : "yellow", severity)} ${paint("dim", `[${code}]`)}`;
}

function formatFinding(finding: Finding, layout: Layout): string {
  const { path, line, column, message, fixable } = finding;
  const place = paint("bold", `${oneLine(shortPath(path))}:${line}:${column}`);
  const headline = `${place} ${label(finding)}${fixable ? paint("green", " (fixable)") : ""}`;
  return `${headline}\n${wrap(shortMessage(message), layout)}\n${formatSource(finding, layout)}\n`;
}

/** Indents a message and, on a terminal, breaks it between words. */
function wrap(message: string, layout: Layout): string {
  const lines = columns ? layout.wrap(message, Math.max(20, columns - 3)) : [message];
  return lines.map((line) => `  ${line}`).join("\n");
}

/** The source line, cut to the part around the column, with a mark under the column. */
function formatSource({ source, line, column }: Finding, { fit, width }: Layout): string {
  if (source === "") return "";
  const room = Math.max(30, (columns || 110) - String(line).length - 5);
  const before = fit(oneLine(source.slice(0, column - 1)), room - 20, "end");
  const after = fit(oneLine(source.slice(column - 1)), room - width(before), "start");
  const gutter = (text: string): string => paint("dim", `  ${text.padStart(String(line).length)} |`);
  return `${gutter(String(line))} ${before}${after}\n${gutter("")} ${" ".repeat(width(before))}^\n`;
}
