import { terminalText } from "@skillspool/core";
import { isAddress, isArchive, shownSource } from "@skillspool/core/adapter/command-line";
import { type Repair, repairPaths, validatePaths, validateSkills } from "@skillspool/core/authoring";
import { type Flags, UsageError } from "../command.ts";
import { reportFormat, toAnnotation } from "../findings/github.ts";
import { formatFindings, summarize } from "../findings/text.ts";
import { openSkills } from "../open-skills.ts";
import { count, note, oneLine, paint, print, printJson, shortPath, write } from "../output.ts";
import { progress } from "../progress.ts";

export async function validate(args: string[], flags: Flags): Promise<boolean> {
  const { strict, include, ignore, json, "dry-run": dryRun } = flags;
  const format = reportFormat(flags);
  const given = [...args, ...(flags.source ?? [])];
  const paths = given.length > 0 ? given : ["."];
  const fixing = flags.fix || dryRun;
  const arePaths = !paths.some((path) => isAddress(path) || isArchive(path));
  if (fixing && !arePaths)
    throw new UsageError("only files can be fixed, not sites, repositories or archives.");
  // This also checks the paths and filters, as every other command does.
  const skills = await openSkills({ ...flags, source: paths });

  const options = { strict, include, ignore };
  const report = fixing
    ? await repairPaths(paths, { ...options, dryRun, onProgress: progress("Repairing") })
    : undefined;
  const checking = { ...options, onProgress: progress("Checking") };
  const validation = await (arePaths ? validatePaths(paths, checking) : validateSkills(skills, checking));
  const diagnostics = [...validation.diagnostics, ...(report?.failures ?? [])];
  const repairs = report?.repairs ?? [];

  if (json) printJson({ diagnostics, repairs: report?.repairs });
  else if (format === "github") write(1, diagnostics.map(toAnnotation).join(""));
  else {
    print(await formatFindings(diagnostics, flags.all === true));
    for (const repair of repairs)
      print(dryRun ? await toDiff(repair) : `fixed ${oneLine(shortPath(repair.path))}`);
  }

  const outcome = report && `${dryRun ? "Would fix" : "Fixed"} ${count(repairs.length, "file")}.`;
  const summary = summarize(diagnostics, validation.files, outcome);
  if (validation.files === 0 && diagnostics.length === 0) {
    note(
      `Nothing to check: ${oneLine(paths.map(shownSource).join(", "))} has no SKILL.md${include || ignore ? " that passes the filters" : ""}.`,
    );
    return false;
  }
  (json || format === "github" ? note : print)(summary);
  return !diagnostics.some(({ severity }) => severity === "error");
}

async function toDiff({ path, before, after }: Repair): Promise<string> {
  const { createPatch, FILE_HEADERS_ONLY } = await import("diff");
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY };
  const patch = terminalText(
    createPatch(oneLine(shortPath(path)), before, after, undefined, undefined, options),
  );
  return `${patch.replace(/^[-+].*/gm, (line) => paint(line[0] === "+" ? "green" : "red", line))}\n`;
}
