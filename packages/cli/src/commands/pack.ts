import { type Diagnostic, SkillError } from "@skillspool/core";
import { type PackOptions, type PackReport, packSkills } from "@skillspool/core/publishing";
import { type Flags, UsageError } from "../command.ts";
import { asUsageError, noteDiagnostic, openSkills } from "../open-skills.ts";
import { count, note, oneLine, print, printJson } from "../output.ts";
import { progress } from "../progress.ts";

export async function pack(_args: string[], flags: Flags): Promise<boolean> {
  const { source, out, format } = flags;
  if (!source)
    throw new UsageError("pack needs --source DIR, so that no private skill is published by accident.");
  if (!out) throw new UsageError("pack needs --out PATH.");
  const report = await packSkills(await openSkills(flags), {
    out,
    format: format as PackOptions["format"],
    skipBroken: flags["skip-broken"],
    includeIgnored: flags["include-ignored"],
    onProgress: progress("Packing"),
  }).catch(toEmptyReport);
  if (flags.json) printJson(report);
  else printReport(report, out, format === "zip");
  return report.packed.length > 0;
}

/** Broken skills are reported like other diagnostics, each on its own line. Any other error is rethrown. */
function toEmptyReport(error: unknown): PackReport {
  if (!(error instanceof SkillError) || error.code !== "broken-skills") throw asUsageError(error);
  return { packed: [], removed: [], diagnostics: error.cause as Diagnostic[] };
}

function printReport(
  { packed, removed, diagnostics, digest }: PackReport,
  out: string,
  isZip: boolean,
): void {
  diagnostics.forEach(noteDiagnostic);
  for (const name of removed.map(oneLine))
    note(`Removed ${name}, which is no longer packed${isZip ? `: deleted ${name}.zip` : ""}.`);
  if (isZip && removed.length > 0)
    note(
      'pack deletes the zips that it wrote in --out for skills that are not in this run, even those of another source. To keep them, give every --source in one run, or add --include "*".',
    );
  if (packed.length === 0)
    note("Nothing was written. Fix the errors, or give --skip-broken to pack the rest.");
  else print(`Packed ${count(packed.length, "skill")} in ${oneLine(out)}.`);
  if (digest) print(`Digest: ${digest}`);
}
