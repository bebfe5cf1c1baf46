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
  /** Whether the file is reached through a symlink, and so may have other folder names too. */
  isSymlinked?: boolean;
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

/** Runs every rule on one file. `repaired` is the text after one round of fixes, if any finding is fixable. */
export function inspect(parsed: Parsed, options: InspectOptions): { findings: Finding[]; repaired?: string } {
  const { text, fences, header } = parsed;
  const { path, folder, isSymlinked = false, strict } = options;
  const lines = new Lines(text);
  const findings = header.diagnostics
    .filter(({ code }) => code !== "indented-key")
    .map((diagnostic) => {
      const breach = strict && diagnostic.code === "stray-line";
      return toFinding(breach ? { ...diagnostic, severity: "error" } : diagnostic, lines);
    });
  // For a file that does not load, further findings would be noise.
  if (!fences || header.diagnostics.some(isError)) return { findings };

  const subject: Subject = {
    text,
    fences,
    layout: splitEntries(text, fences),
    header,
    folder,
    isSymlinked,
    strict,
  };
  const faults = RULES.flatMap((rule) => [...rule(subject)]).concat(options.faults ?? []);
  const { repaired, fixed } = applyEdits(subject, faults, options);

  for (const fault of faults) {
    const { code, message, offset, breach } = fault;
    const severity = strict && breach ? "error" : "warning";
    findings.push(
      toFinding({ severity, code, message, path, ...lines.positionAt(offset) }, lines, fixed.has(fault)),
    );
  }
  return { findings: findings.sort(compareDiagnostics), repaired };
}

/**
 * Returns a file's text with every fixable finding fixed, or `undefined` if there is none. It runs several rounds,
 * because one fix can enable another.
 */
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

export function folderOptions({
  folder,
  isSymlink,
}: SkillFile): Pick<InspectOptions, "folder" | "isSymlinked"> {
  return { folder: folder.name, isSymlinked: isSymlink || lastName(folder.real) !== folder.name };
}
