import type { SkillChange } from "@skillspool/core/authoring";
import { paint } from "../output.ts";
import { describeFile, describeSkill, headline, inline, placeOf, visiblePatch } from "./describe.ts";

/** The whole diff, for a terminal or a log. */
export function diffAsText(skills: SkillChange[]): string {
  const lines = [
    paint("bold", headline(skills)),
    ...skills.map((skill) => `  ${describeSkill(skill, inline)}`),
  ];
  for (const { name, facts } of skills) {
    if (facts.length > 0) lines.push("", paint("bold", `New in ${inline(name)}`));
    for (const fact of facts) lines.push(`  ${fact.kind} ${inline(fact.value)}${placeOf(fact, inline)}`);
  }
  for (const { name, files } of skills) {
    for (const file of files) {
      const path = inline(`${name}/${file.path}`);
      lines.push("", paint("bold", `File ${path}: ${describeFile(file)}`));
      if (!file.patch) continue;
      const hunks = visiblePatch(file.patch).slice(0, -1);
      lines.push(
        `--- ${file.change === "added" ? "/dev/null" : `a/${path}`}`,
        `+++ ${file.change === "removed" ? "/dev/null" : `b/${path}`}`,
        hunks.replace(/^[-+].*/gm, (line) => paint(line[0] === "+" ? "green" : "red", line)),
      );
    }
  }
  return lines.join("\n");
}
