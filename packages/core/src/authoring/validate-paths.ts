import { readWhole } from "../discovery/read-record.ts";
import type { SkillRecord, WholeRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import { compareDiagnostics, errorAt } from "../errors/diagnostic.ts";
import { excerpt } from "../errors/errors.ts";
import { Lines } from "../errors/lines.ts";
import { fixedPart } from "../library/mounts.ts";
import { settleNames } from "../library/settle.ts";
import { type ResolvedLimits, resolveLimits } from "../model/limits.ts";
import { Pace } from "../model/pace.ts";
import { NO_FENCE, Sandbox } from "../sandbox/sandbox.ts";
import { eachFile, type PathOptions } from "./each-file.ts";
import type { Finding } from "./finding.ts";
import { folderOptions, inspect } from "./inspect.ts";
import { checkLinks } from "./rules/link-rules.ts";
import { toFinding } from "./to-finding.ts";

/** The result of {@link validatePaths}. */
export interface Validation {
  /** Sorted by path and line. */
  diagnostics: Finding[];
  /** How many SKILL.md files were checked. */
  files: number;
}

/**
 * Checks SKILL.md files, skill folders or whole repositories, with the code that loads them.
 *
 * @throws `InvalidSourceError` for a path that is missing or is some other file.
 */
export async function validatePaths(
  paths: Iterable<string | URL>,
  options: PathOptions = {},
): Promise<Validation> {
  const { strict = false } = options;
  const limits = resolveLimits(options.limits);
  const findings: Finding[] = [];
  const { scans, files } = await eachFile(paths, options, async (record) => {
    findings.push(...(await checkFile(record, strict, limits)));
  });
  for (const scan of scans) {
    for (const diagnostic of scan.diagnostics) findings.push(toFinding(diagnostic));
    for (const finding of await findClashes(scan, limits)) findings.push(finding);
  }
  // Paths that overlap meet the same problems.
  const distinct = new Map(
    findings.map((each) => [`${each.path}:${each.line}:${each.column}:${each.message}`, each]),
  );
  return { diagnostics: [...distinct.values()].sort(compareDiagnostics), files };
}

async function checkFile(
  { file, entry: { path }, whole, loads }: WholeRecord,
  strict: boolean,
  limits: ResolvedLimits,
): Promise<Finding[]> {
  // A link may lead to any file at all, whose lines must not end up in a log.
  const shown = file.isLink && !whole.fences ? { ...whole, text: "" } : whole;
  const faults = loads ? await checkLinks(whole, new Sandbox(file.folder, NO_FENCE)) : [];
  const { findings } = inspect(shown, { path, limits, ...folderOptions(file), strict, faults });
  if (loads && file.name !== "SKILL.md") {
    const message = `many clients look only for SKILL.md, in capitals. Rename ${file.name}.`;
    const severity = strict ? "error" : "warning";
    findings.push(toFinding({ severity, code: "file-name-case", message, path }, new Lines(whole.text)));
  }
  return findings;
}

/** Identical copies, which repositories keep for several clients, are not a clash. */
async function findClashes(scan: Scan, limits: ResolvedLimits): Promise<Finding[]> {
  const textOf = async ({ file }: SkillRecord): Promise<string> =>
    (await readWhole(file, limits))?.whole.text.replaceAll("\r\n", "\n") ?? "";
  const findings: Finding[] = [];
  const pace = new Pace();
  for (const { record, entry, winner } of settleNames([fixedPart(scan, limits)])) {
    if (!winner) continue;
    if (pace.isDue()) await pace.pause();
    const text = await textOf(record);
    if (text === (await textOf(winner.record))) continue;
    const message = `a different skill, ${winner.entry.path}, takes the name ${excerpt(entry.name)}, so this one is left out. Rename one or, if they are variants, check each set as its own path.`;
    const lines = new Lines(text);
    const position = lines.positionAt(Math.max(0, text.search(/^name:/im)));
    findings.push(toFinding({ ...errorAt(entry.path, "duplicate-name", message), ...position }, lines));
  }
  return findings;
}
