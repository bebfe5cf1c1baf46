import { type PackOptions, packSkills } from "@skillspool/core/publishing";
import { type Flags, UsageError } from "../command.ts";
import { asUsageError, noteDiagnostic, openSkills } from "../open-skills.ts";
import { count, oneLine, print, printJson } from "../output.ts";
import { progress } from "../progress.ts";

export async function pack(_args: string[], flags: Flags): Promise<boolean> {
  const { source, out, format } = flags;
  if (!source)
    throw new UsageError("pack needs --source DIR, so that no private skill is published by accident.");
  if (!out) throw new UsageError("pack needs --out PATH.");
  const options = { out, format: format as PackOptions["format"], onProgress: progress("Packing") };
  const report = await packSkills(await openSkills(flags), options).catch((error) =>
    Promise.reject(asUsageError(error)),
  );
  if (flags.json) printJson(report);
  else {
    report.diagnostics.forEach(noteDiagnostic);
    print(
      `Packed ${count(report.packed.length, "skill")} in ${oneLine(out)}.${report.digest ? `\nDigest: ${report.digest}` : ""}`,
    );
  }
  return !report.diagnostics.some(({ severity }) => severity === "error");
}
