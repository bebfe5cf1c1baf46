import type { SkillEntry, Snapshot } from "@skillspool/core";
import { portableName } from "@skillspool/core/authoring";
import type { Report } from "./reporter.ts";

/** A skill under the name that its URIs have. */
export interface Served {
  name: string;
  skill: SkillEntry;
}

export interface ServedNames {
  /** By name. */
  sorted: Served[];
  byName: Map<string, Served>;
}

/** Gives each skill its portable name. A skill that has the name as written keeps it. */
export function serveNames({ skills }: Snapshot, report: Report): ServedNames {
  const all = skills.map((skill) => ({ name: portableName(skill), skill }));
  const byName = new Map(
    all.filter(({ name, skill }) => name === skill.name).map((each) => [each.name, each]),
  );
  for (const served of all) {
    const owner = byName.get(served.name);
    if (owner === served) continue;
    if (served.name === "") notServed(report, served.skill, "its name has no ASCII letter or digit");
    else if (owner)
      notServed(report, served.skill, `its portable name, ${served.name}, is taken by ${owner.skill.path}`);
    else byName.set(served.name, served);
  }
  return { byName, sorted: [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1)) };
}

export function notServed(report: Report, { path }: SkillEntry, reason: string): void {
  const message = `the skills extension does not serve this skill: ${reason}.`;
  report({ severity: "warning", code: "not-served", message, path });
}
