import { isSkillFileName } from "../../discovery/skipped-folders.ts";
import { compareText } from "../../model/text.ts";
import type { Skills } from "../../skills/skills.ts";
import type { View } from "../../skills/view.ts";
import { downloadAll } from "../each-file.ts";
import type { Fact } from "../facts/fact.ts";
import { inspectSkills } from "../facts/inspect-skills.ts";
import { type Budget, changeOf, diffFile, type FileChange } from "./diff-file.ts";
import { type SkillStatus, versionsOf } from "./versions.ts";

/** A skill that differs. */
export interface SkillChange {
  name: string;
  change: "added" | "removed" | "changed";
  before?: SkillStatus;
  after?: SkillStatus;
  /** The facts of the new version that the old one lacks. */
  facts: Fact[];
  /** The SKILL.md first, then the assets by path. */
  files: FileChange[];
}

/**
 * Compares two sets of skills, broken and shadowed ones included. It returns those that differ, sorted by name.
 *
 * @example
 * ```ts
 * const changes = await diffSkills(new Skills({ sources: ["./old"] }), new Skills({ sources: ["./new"] }));
 * for (const { change, name } of changes) console.log(change, name);
 * ```
 */
export async function diffSkills(oldSkills: Skills, newSkills: Skills): Promise<SkillChange[]> {
  const [before, after] = [oldSkills.pinned(), newSkills.pinned()];
  await downloadAll(before);
  await downloadAll(after);
  const changes = await before.withView((old) => after.withView((current) => diffViews(old, current)));
  const keyOf = ({ kind, value }: Fact): string => `${kind} ${value}`;
  for (const skill of changes.filter(({ change }) => change !== "removed")) {
    const known = new Set((await factsOf(before, skill.name)).map(keyOf));
    skill.facts = (await factsOf(after, skill.name)).filter((fact) => !known.has(keyOf(fact)));
  }
  return changes;
}

async function diffViews(oldView: View, newView: View): Promise<SkillChange[]> {
  const oldSkills = versionsOf(oldView);
  const newSkills = versionsOf(newView);
  const budget: Budget = { time: 20_000, size: 20_000_000 };
  const changes: SkillChange[] = [];
  for (const name of keysOf(oldSkills, newSkills)) {
    const before = await oldSkills.get(name)?.();
    const after = await newSkills.get(name)?.();
    const files: FileChange[] = [];
    for (const path of keysOf(before?.files, after?.files)) {
      const file = await diffFile(
        path,
        await before?.files.get(path)?.(),
        await after?.files.get(path)?.(),
        budget,
      );
      if (file && isSkillFileName(path)) files.unshift(file);
      else if (file) files.push(file);
    }
    if (files.length === 0 && before?.status.state === after?.status.state) continue;
    changes.push({
      name,
      change: changeOf(before, after),
      before: before?.status,
      after: after?.status,
      facts: [],
      files,
    });
  }
  return changes;
}

function keysOf(...maps: (Map<string, unknown> | undefined)[]): string[] {
  return [...new Set(maps.flatMap((map) => [...(map?.keys() ?? [])]))].sort(compareText);
}

/** A skill that is missing, broken or shadowed has no facts. */
async function factsOf(skills: Skills, name: string): Promise<Fact[]> {
  if (!(await skills.withView((view) => view.find(name)))) return [];
  return (await inspectSkills(skills, { name })).flatMap(({ facts }) => facts);
}
