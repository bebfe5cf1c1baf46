import { diffSkills } from "@skillspool/core/authoring";
import { type Flags, UsageError } from "../command.ts";
import { diffAsMarkdown } from "../diff/markdown.ts";
import { diffAsText } from "../diff/text.ts";
import { openSkills, reportIfIncomplete } from "../open-skills.ts";
import { print, printJson } from "../output.ts";

export async function diff([oldSource = "", newSource = ""]: string[], flags: Flags): Promise<boolean> {
  const { format = "text", json } = flags;
  if (flags.source) throw new UsageError("diff takes its two sources as arguments, without --source.");
  if (format !== "text" && format !== "markdown")
    throw new UsageError(`--format is text or markdown, not "${format}".`);
  if (json && format === "markdown") throw new UsageError("give --json or --format markdown, not both.");

  const newFlags = { ...flags, source: [newSource] };
  const before = await openSkills({ ...flags, source: [oldSource] });
  const after = await openSkills(newFlags);
  const skills = await diffSkills(before, after);
  if (json) printJson({ skills });
  else print(format === "markdown" ? diffAsMarkdown(skills) : diffAsText(skills));
  await reportIfIncomplete(after, newFlags);
  return skills.length === 0;
}
