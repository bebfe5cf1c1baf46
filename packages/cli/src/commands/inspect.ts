import { type Fact, type InspectedSkill, inspectSkills } from "@skillspool/core/authoring";
import type { Flags } from "../command.ts";
import { openSkills, reportIfIncomplete } from "../open-skills.ts";
import { oneLine, paint, print, printJson, shortPath } from "../output.ts";

/** How many facts of one kind are shown without `--all`. */
const SHOWN = 8;
const LONGEST_VALUE = 500;
const KIND_WIDTH = 16;

export async function inspect([name]: string[], flags: Flags): Promise<boolean> {
  const skills = await openSkills(flags);
  const inspected = await inspectSkills(skills, { name });
  if (flags.json) printJson(inspected);
  else print(inspected.map((skill) => describe(skill, flags.all === true)).join("\n\n"));
  await reportIfIncomplete(skills, flags);
  return true;
}

function describe({ name, path, facts }: InspectedSkill, showsAll: boolean): string {
  const most = showsAll ? Infinity : SHOWN;
  const lines = [`${paint("bold", oneLine(name))}  ${paint("dim", oneLine(shortPath(path)))}`];
  for (const kind of new Set(facts.map((fact) => fact.kind))) {
    const ofKind = facts.filter((fact) => fact.kind === kind);
    const rows = ofKind.slice(0, most).map((fact) => describeFact(fact, showsAll));
    if (ofKind.length > most) rows.push(`… and ${ofKind.length - most} more. To see them, add --all.`);
    for (const [index, row] of rows.entries())
      lines.push(`  ${(index === 0 ? kind : "").padEnd(KIND_WIDTH)}${row}`);
  }
  if (facts.length === 0) lines.push("  No facts found.");
  return lines.join("\n");
}

function describeFact({ value, file, line }: Fact, showsAll: boolean): string {
  const isCut = !showsAll && value.length > LONGEST_VALUE;
  const text = oneLine(isCut ? `${value.slice(0, LONGEST_VALUE)}… To see the rest, add --all.` : value);
  // A fact about a whole file names it in its value.
  if (line === undefined) return text;
  return `${text}  ${paint("dim", `${oneLine(file)}:${line}`)}`;
}
