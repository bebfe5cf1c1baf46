import type { WholeRecord } from "../discovery/record.ts";
import { compareDiagnostics } from "../errors/diagnostic.ts";
import { Lines } from "../errors/lines.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import { joinPath } from "../model/paths.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { type Mount, plainMount } from "../skills/mount.ts";
import type { Skills } from "../skills/skills.ts";
import { downloadAll, eachFile, type PathOptions, type Scanned, scanPaths } from "./each-file.ts";
import type { Finding } from "./finding.ts";
import { folderOptions, inspect } from "./inspect.ts";
import { invisibleTextInAsset } from "./rules/invisible-text.ts";
import { checkLibrary } from "./rules/library-rules.ts";
import { checkLinks } from "./rules/link-rules.ts";
import { toFinding } from "./to-finding.ts";

/** The result of {@link validatePaths} and {@link validateSkills}. */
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
 *
 * @example
 * ```ts
 * const { diagnostics } = await validatePaths(["./skills"], { strict: true });
 * for (const finding of diagnostics) console.error(formatDiagnostic(finding));
 * ```
 */
export async function validatePaths(
  paths: Iterable<string | URL>,
  options: PathOptions = {},
): Promise<Validation> {
  return validateScans(await scanPaths(paths, options), options);
}

/**
 * Checks the skills of any source, such as an upload or a git repository, as {@link validatePaths} checks a folder.
 * The filters and limits are those of `skills`.
 *
 * @example
 * ```ts
 * const { diagnostics } = await validateSkills(new Skills({ sources: [archive(upload)] }));
 * ```
 */
export async function validateSkills(
  skills: Skills,
  options: Pick<PathOptions, "strict" | "onProgress"> = {},
): Promise<Validation> {
  await downloadAll(skills);
  return skills.withView((view) => {
    const { mounts, scans } = view.settled;
    const claims = view.claims().filter(({ outcome }) => outcome !== "filtered" && outcome !== "hidden");
    const wanted = new Set(claims.map(({ record }) => record));
    const scanned = scans.map((scan, index) => ({
      mount: plainMount((mounts[index] as Mount).source),
      scan: { ...scan, records: scan.records.filter((record) => wanted.has(record)) },
    }));
    return validateScans(scanned, options);
  });
}

async function validateScans(given: Scanned[], options: PathOptions): Promise<Validation> {
  const { strict = false } = options;
  const findings: Finding[] = [];
  const outside = new Set<string>();
  const { scanned, files } = await eachFile(given, options, async (record, limits) => {
    findings.push(...(await checkFile(record, strict, limits, outside)));
  });
  for (const { mount, scan } of scanned) {
    for (const diagnostic of scan.diagnostics) findings.push(toFinding(diagnostic));
    for (const finding of await checkLibrary(mount, scan)) findings.push(finding);
  }
  // Overlapping paths report the same problem more than once.
  const distinct = new Map(
    findings.map((each) => [`${each.path}:${each.line}:${each.column}:${each.message}`, each]),
  );
  return { diagnostics: [...distinct.values()].sort(compareDiagnostics), files };
}

async function checkFile(
  { file, entry: { path, rootPath }, whole, loads }: WholeRecord,
  strict: boolean,
  limits: ResolvedLimits,
  outside: Set<string>,
): Promise<Finding[]> {
  // A symlink can point at any file, such as a secret, whose lines must not end up in a log.
  const shown = file.isSymlink && !whole.fences ? { ...whole, text: "" } : whole;
  const sandbox = new Sandbox(file, limits);
  const inAssets: Finding[] = [];
  const onText = (asset: string, text: string): void => {
    const { separator } = sandbox.tree;
    inAssets.push(
      ...invisibleTextInAsset(joinPath(rootPath, asset.replaceAll("/", separator), separator), text),
    );
  };
  const faults = loads
    ? await checkLinks(whole, sandbox, { outside, maxBytes: limits.assetBytes, onText })
    : [];
  const { findings } = inspect(shown, { path, limits, ...folderOptions(file), strict, faults });
  if (loads && file.name !== "SKILL.md") {
    const message = `many clients look only for SKILL.md, in capitals. Rename ${file.name}.`;
    const severity = strict ? "error" : "warning";
    findings.push(toFinding({ severity, code: "file-name-case", message, path }, new Lines(whole.text)));
  }
  return [...findings, ...inAssets];
}
