import type { SkillEntry } from "@skillspool/core";
import { type Portable, perView, portableSkills, type View } from "@skillspool/core/adapter";
import type { Report } from "./reporter.ts";

/** The skills of a view under the names that their URIs have, in the order of those. */
export type ServedNames = (view: View) => Map<string, Portable>;

export function servedNames(report: Report): ServedNames {
  return perView((view) => {
    const { byName, leftOut } = portableSkills(view.skills);
    for (const { skill, reason } of leftOut) notServed(report, skill, reason);
    return byName;
  });
}

export function notServed(report: Report, { path }: SkillEntry, reason: string): void {
  const message = `the skills extension does not serve this skill: ${reason}.`;
  report({ severity: "warning", code: "not-served", message, path });
}
