import type { SkillInfo } from "@skillspool/core";
import { layoutFor } from "./layout.ts";
import { oneLine, paint, print, terminalOf } from "./output.ts";

const WIDEST_NAME = 40;
const NARROWEST_DESCRIPTION = 20;

/** Prints aligned columns that fit a terminal or, in a pipe, whole lines of name, tab and description. */
export async function printSkills(skills: readonly SkillInfo[]): Promise<void> {
  if (!terminalOf(1)) {
    return print(
      skills.map(({ name, description }) => `${oneLine(name)}\t${oneLine(description)}\n`).join(""),
    );
  }
  const layout = await layoutFor(skills.flatMap(({ name, description }) => [name, description]));
  const rows = skills.map(({ name, description }) => ({
    name: oneLine(name),
    width: layout.width(oneLine(name)),
    description: oneLine(description),
  }));
  const widest = rows.reduce((most, { width }) => Math.max(most, width), 0);
  const column = Math.min(widest, WIDEST_NAME);

  const lines = rows.map(({ name, width, description }) => {
    const used = Math.max(column, width);
    const room = Math.max(NARROWEST_DESCRIPTION, (process.stdout.columns || 80) - used - 2);
    return `${paint("cyan", name)}${" ".repeat(used - width)}  ${layout.fit(description, room, "start")}\n`;
  });
  print(lines.join(""));
}
