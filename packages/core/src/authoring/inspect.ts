import type { SkillFile } from "../discovery/folder.ts";
import { compareDiagnostics, isError } from "../errors/diagnostic.ts";
import { Lines } from "../errors/lines.ts";
import { lastName } from "../model/paths.ts";
import { encode } from "../model/utf8.ts";
import { splitEntries } from "../parse/entries.ts";
import type { HeaderFile, Parsed } from "../parse/header.ts";
import { parseWhole } from "../parse/read-bytes.ts";
import { applyEdits } from "./apply-edits.ts";
import type { Fault, Finding, Subject } from "./finding.ts";
import { checkDescription } from "./rules/description-rules.ts";
import { checkInvisibleText } from "./rules/invisible-text.ts";
import { checkKeys } from "./rules/key-rules.ts";
import { checkLengths, checkName, checkTypes } from "./rules/specification-rules.ts";
import { checkBanner, checkIndentation, checkYaml } from "./rules/yaml-rules.ts";
import { toFinding } from "./to-finding.ts";

interface InspectOptions extends HeaderFile {
  folder: string | undefined;
  /** Whether the file is known by other folder names too, through links. */
  linked?: boolean;
  strict: boolean;
  /** What the rules that look at other files have found. */
  faults?: Fault[];
}

const RULES = [
  checkName,
  checkBanner,
  checkIndentation,
  checkYaml,
  checkKeys,
  checkDescription,
  checkLengths,
  checkTypes,
  checkInvisibleText,
];
const MAX_ROUNDS = 5;

/** Runs every rule on one file. `repaired` is its text with the fixable findings mended, if there are any. */
export function inspect(parsed: Parsed, options: InspectOptions): { findings: Finding[]; repaired?: string } {
  const { text, fences, header } = parsed;
  const { path, folder, linked = false, strict } = options;
  const lines = new Lines(text);
  const findings = header.diagnostics
    .filter(({ code }) => code !== "indented-key")
    .map((diagnostic) => {
      const breach = strict && diagnostic.code === "stray-line";
      return toFinding(breach ? { ...diagnostic, severity: "error" } : diagnostic, lines);
    });
  // Until a file loads, anything else about it would be noise.
  if (!fences || header.diagnostics.some(isError)) return { findings };

  const subject: Subject = {
    text,
    fences,
    layout: splitEntries(text, fences),
    header,
    folder,
    linked,
    strict,
  };
  const faults = RULES.flatMap((rule) => [...rule(subject)]).concat(options.faults ?? []);
  const { repaired, mended } = applyEdits(subject, faults, options);

  for (const fault of faults) {
    const { code, message, offset, breach } = fault;
    const severity = strict && breach ? "error" : "warning";
    findings.push(
      toFinding({ severity, code, message, path, ...lines.positionAt(offset) }, lines, mended.has(fault)),
    );
  }
  return { findings: findings.sort(compareDiagnostics), repaired };
}

/** A file's text with every fixable finding mended, or nothing if it has none. One repair can make way for another. */
export function repair(parsed: Parsed, options: InspectOptions): string | undefined {
  let text: string | undefined;
  for (let round = 0, current = parsed; round < MAX_ROUNDS; round++) {
    const { repaired } = inspect(current, options);
    if (repaired === undefined || repaired === current.text) break;
    text = repaired;
    current = parseWhole(encode(text), options);
  }
  return text;
}

export function folderOptions({ folder, isSymlink }: SkillFile): Pick<InspectOptions, "folder" | "linked"> {
  return { folder: folder.name, linked: isSymlink || lastName(folder.real) !== folder.name };
}
