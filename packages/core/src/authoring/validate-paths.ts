import { realPathOf } from "../discovery/folder.ts";
import type { WholeFile } from "../discovery/read-whole.ts";
import { readWhole } from "../discovery/read-whole.ts";
import type { SkillFile } from "../discovery/skill-file.ts";
import { compareDiagnostics, errorAt } from "../errors/diagnostic.ts";
import { excerpt } from "../errors/errors.ts";
import { Lines } from "../errors/lines.ts";
import { type ResolvedLimits, resolveLimits } from "../limits.ts";
import { compareFiles } from "../skills/settle.ts";
import { run, type Task } from "../tasks/task.ts";
import { eachFile, type PathOptions } from "./each-file.ts";
import type { Finding } from "./finding.ts";
import { folderOptions, inspect } from "./inspect.ts";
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
  const { discoveries, files } = await run(
    eachFile(paths, options, (file) => findings.push(...checkFile(file, strict, limits))),
  );
  for (const { found, diagnostics } of discoveries) {
    for (const diagnostic of diagnostics) findings.push(toFinding(diagnostic));
    const own = found.flatMap((each) => files.get(realPathOf(each)) ?? []);
    for (const finding of await run(findClashes(own, limits))) findings.push(finding);
  }
  // Paths that overlap meet the same problems.
  const distinct = new Map(
    findings.map((each) => [`${each.path}:${each.line}:${each.column}:${each.message}`, each]),
  );
  return { diagnostics: [...distinct.values()].sort(compareDiagnostics), files: files.size };
}

function checkFile(
  { found, entry, parsed, loads }: WholeFile,
  strict: boolean,
  limits: ResolvedLimits,
): Finding[] {
  const { path } = entry;
  const sandbox = { ...found.folder, fenced: new Set<string>(), innerSkills: new Set<string>() };
  // A link may lead to any file at all, whose lines must not end up in a log.
  const shown = found.target !== undefined && !parsed.fences ? { ...parsed, text: "" } : parsed;
  const { findings } = inspect(shown, { path, limits, ...folderOptions(found), strict, sandbox });
  if (loads && found.name !== "SKILL.md") {
    const message = `many clients look only for SKILL.md, in capitals. Rename ${found.name}.`;
    const severity = strict ? "error" : "warning";
    findings.push(toFinding({ severity, code: "file-name-case", message, path }, new Lines(parsed.text)));
  }
  return findings;
}

/** Identical copies, which repositories keep for several clients, are not a clash. */
function* findClashes(files: SkillFile[], limits: ResolvedLimits): Task<Finding[]> {
  const textOf = ({ found }: SkillFile): string =>
    (readWhole(found, limits) as WholeFile).parsed.text.replaceAll("\r\n", "\n");
  const findings: Finding[] = [];
  let winner: { file: SkillFile; text?: string } | undefined;
  for (const file of files.filter(({ loads }) => loads).sort(compareFiles)) {
    const { name, path } = file.entry;
    if (name !== winner?.file.entry.name) {
      winner = { file };
      continue;
    }
    winner.text ??= textOf(winner.file);
    const text = textOf(file);
    yield;
    if (text === winner.text) continue;
    const message = `a different skill, ${winner.file.entry.path}, takes the name ${excerpt(name)}, so this one is left out. Rename one or, if they are variants, check each set as its own path.`;
    const lines = new Lines(text);
    const position = lines.positionAt(Math.max(0, text.search(/^name:/im)));
    findings.push(toFinding({ ...errorAt(path, "duplicate-name", message), ...position }, lines));
  }
  return findings;
}
