import { lineage } from "../discovery/folder.ts";
import { sideFileWarnings } from "../discovery/side-files.ts";
import { affectsOneFile } from "../discovery/tree.ts";
import { type Diagnostic, errorAt, isError } from "../errors/diagnostic.ts";
import { isTransient } from "../errors/errors.ts";
import { Pace } from "../model/pace.ts";
import type { SkillEntry } from "../model/skill.ts";
import type { Claim } from "../skills/claims.ts";
import type { View } from "../skills/view.ts";
import type { Gitignores } from "./gitignores.ts";

/** The warnings of a scan that explain why a skill is missing. */
const LEFT_OUT_CODES = ["shadowed", "link-outside-source"];

/** Returns the skills to pack, and a diagnostic for each that is left out. An error means that a skill is broken. */
export async function selectSkills(
  view: View,
  gitignores: Gitignores | undefined,
): Promise<{ skills: SkillEntry[]; diagnostics: Diagnostic[] }> {
  const skills: SkillEntry[] = [];
  const diagnostics: Diagnostic[] = [];
  // The SKILL.md files whose errors do not count: gitignored ones, and pages about skills, which are packed as assets.
  const disregarded = new Set<string>();
  const pace = new Pace();
  for (const claim of view.claims()) {
    const { record, entry, outcome } = claim;
    if (pace.isDue()) await pace.pause();
    try {
      const isNested = record.file.folder.enclosingSkill !== undefined;
      const isCandidate = outcome === "listed" || (outcome === "broken" && isNested && !record.isPage);
      const ignoredFolder = isCandidate ? await gitignores?.ignoredFolderOf(record.file) : undefined;
      if (ignoredFolder && isNested) {
        const message = `the skill ${entry.name} is left out, since git ignores ${ignoredFolder} in the skill around it. To pack it, give --include-ignored.`;
        diagnostics.push(warningAt(entry.path, "gitignored", message));
        disregarded.add(entry.path);
        continue;
      }
      if (ignoredFolder) {
        const message = `${entry.name} is packed, although git ignores ${ignoredFolder}. To leave it out, give --ignore.`;
        diagnostics.push(warningAt(entry.path, "gitignored", message));
      }
    } catch (error) {
      diagnostics.push(cannotPack(entry, error));
      continue;
    }
    if (record.isPage) disregarded.add(entry.path);
    const sideFileErrors = sideFileErrorsOf(claim);
    diagnostics.push(...sideFileErrors);
    if (outcome === "listed" && sideFileErrors.length === 0) skills.push(entry);
  }

  for (const diagnostic of view.settled.snapshot.diagnostics) {
    const { code, path } = diagnostic;
    if (disregarded.has(path)) continue;
    // The skills of an optional source that is down must not be mistaken for withdrawn ones.
    if (code === "source-failed") diagnostics.push({ ...diagnostic, severity: "error" });
    else if (isError(diagnostic) || LEFT_OUT_CODES.includes(code)) diagnostics.push(diagnostic);
  }
  return { skills, diagnostics };
}

export function warningAt(path: string, code: string, message: string): Diagnostic {
  return { severity: "warning", code, message, path };
}

/** Returns the diagnostic for a skill that cannot be packed. It rethrows an outage, which must not unpublish a skill. */
export function cannotPack({ name, path }: SkillEntry, error: unknown): Diagnostic {
  if (!affectsOneFile(error) || isTransient(error)) throw error;
  return errorAt(path, error.code, `${name} cannot be packed: ${error.message}`);
}

/** Returns the broken side files that would hide a skill or leave it out, as errors. */
function sideFileErrorsOf(claim: Claim): Diagnostic[] {
  const { file } = claim.record;
  const warnings: Diagnostic[] = [];
  const isPolicy = ({ path }: Diagnostic): boolean => path.endsWith("openai.yaml");
  if (file.explicitOnly && (claim.outcome === "listed" || claim.outcome === "hidden"))
    warnings.push(...sideFileWarnings(file.folder).filter(isPolicy));
  if (file.isPluginUnknown && needsPluginName(claim)) {
    const above = lineage(file.folder).flatMap(sideFileWarnings);
    warnings.push(...above.filter((warning) => !isPolicy(warning)));
  }
  return warnings
    .filter(({ code }) => code === "broken-side-file")
    .map((warning) => ({ ...warning, severity: "error" }));
}

/** Whether a skill that is left out might be packed if its plugin's name were known. */
function needsPluginName({ outcome, exclusion }: Claim): boolean {
  // A plugin's skill whose name is taken is packed as `plugin:name`.
  if (!exclusion) return outcome === "shadowed";
  return exclusion.option !== "ignore" && exclusion.patterns.some((pattern) => pattern.includes(":"));
}
