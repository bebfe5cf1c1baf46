import type { SkillEntry } from "@skillspool/core";
import { type Portable, perState, portableSkills, type State } from "@skillspool/core/adapter";
import type { Report } from "./reporter.ts";

/** The skills of a state under the names that their URIs have, in the order of those. */
export type ServedNames = (state: State) => Map<string, Portable>;

export function servedNames(report: Report): ServedNames {
  return perState((state) => {
    const { byName, leftOut } = portableSkills(state.snapshot.skills);
    for (const { skill, reason } of leftOut) notServed(report, skill, reason);
    return byName;
  });
}

export function notServed(report: Report, { path }: SkillEntry, reason: string): void {
  const message = `the skills extension does not serve this skill: ${reason}.`;
  report({ severity: "warning", code: "not-served", message, path });
}
