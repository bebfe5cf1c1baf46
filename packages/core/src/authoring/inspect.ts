import { compareDiagnostics, type Diagnostic, isError, positionAt } from "../errors/diagnostic.ts";
import { splitEntries } from "../parse/entries.ts";
import type { HeaderFile, Parsed } from "../parse/header.ts";
import { parseWhole } from "../parse/read-bytes.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { detach } from "../text.ts";
import { applyEdits } from "./apply-edits.ts";
import type { Fault, Finding, Subject } from "./finding.ts";
import { checkKeys } from "./rules/key-rules.ts";
import { checkLinks } from "./rules/link-rules.ts";
import { checkLengths, checkName, checkTypes } from "./rules/specification-rules.ts";
import { checkBanner, checkYaml } from "./rules/yaml-rules.ts";

export interface InspectOptions extends HeaderFile {
  folder: string | undefined;
  strict: boolean;
  /** Without it, links are not checked. */
  sandbox?: Sandbox;
}

const RULES = [checkName, checkBanner, checkYaml, checkKeys, checkLengths, checkTypes];
const MAX_ROUNDS = 5;
const LONGEST_SOURCE = 2000;

/** Runs every rule on one file. `repaired` is its text with the fixable findings mended, if there are any. */
export function inspect(parsed: Parsed, options: InspectOptions): { findings: Finding[]; repaired?: string } {
  const { text, fences, header } = parsed;
  const { path, folder, strict, sandbox } = options;
  const findings = header.diagnostics.map((diagnostic) => {
    const breach = strict && diagnostic.code === "stray-line";
    return toFinding(breach ? { ...diagnostic, severity: "error" } : diagnostic, text);
  });
  // Until a file loads, anything else about it would be noise.
  if (!fences || header.diagnostics.some(isError)) return { findings };

  const subject: Subject = { text, fences, layout: splitEntries(text, fences), header, folder, strict };
  const faults = RULES.flatMap((rule) => [...rule(subject)]);
  if (sandbox) faults.push(...checkLinks(subject, sandbox));
  const { repaired, mended } = applyEdits(subject, faults, options);

  const found = ({ code, message, offset, breach }: Fault): Diagnostic => {
    return {
      severity: strict && breach ? "error" : "warning",
      code,
      message,
      path,
      ...positionAt(text, offset),
    };
  };
  findings.push(...faults.map((fault) => ({ ...toFinding(found(fault), text), fixable: mended.has(fault) })));
  return { findings: findings.sort(compareDiagnostics), repaired };
}

/** A file's text with every fixable finding mended, or nothing if it has none. One repair can make way for another. */
export function repair(parsed: Parsed, options: InspectOptions): string | undefined {
  let text: string | undefined;
  for (let round = 0, current = parsed; round < MAX_ROUNDS; round++) {
    const { repaired } = inspect(current, options);
    if (repaired === undefined || repaired === current.text) break;
    text = repaired;
    current = parseWhole(Buffer.from(text), options);
  }
  return text;
}

export function toFinding(diagnostic: Diagnostic, text = ""): Finding {
  const { line = 1, column = 1 } = diagnostic;
  const source = text.split("\n", line)[line - 1] ?? "";
  const shown = detach(source.slice(0, column + LONGEST_SOURCE).trimEnd());
  return { ...diagnostic, line, column, source: shown, fixable: false };
}
