import type { Scan } from "../discovery/scan.ts";
import {
  compareDiagnostics,
  type Diagnostic,
  errorAt,
  formatDiagnostic,
  sameDiagnostics,
} from "../errors/diagnostic.ts";
import { excerpt } from "../errors/errors.ts";
import type { SkillEntry } from "../model/skill.ts";
import type { Claim } from "./claims.ts";

/** The skills at one moment. It is the same object for as long as nothing changes, so do not modify it. */
export interface Snapshot {
  /** Sorted by name. An entry is the same object for as long as its file is unchanged. */
  readonly skills: readonly Readonly<SkillEntry>[];
  /** What the scan found wrong. */
  readonly diagnostics: readonly Diagnostic[];
  /** How many SKILL.md files the filters, or `forModel`, left out. */
  readonly excluded: number;
}

/** Returns `previous` itself if nothing that this audience can see has changed. */
export function toSnapshot(
  scans: readonly Scan[],
  claims: Claim[],
  previous: Snapshot | undefined,
): Snapshot {
  const skills: SkillEntry[] = [];
  const problems: Diagnostic[] = [];
  const excludedFolders = new Set<string>();
  let excluded = 0;
  for (const { record, entry, outcome, winner, exclusion } of claims) {
    const isExcluded = outcome === "filtered" || outcome === "hidden";
    if (isExcluded && record.loads) excluded++;
    // The warning about a broken manifest says why its skills are left out, so it must not be dropped with them.
    if (isExcluded && record.loads && exclusion?.option !== "plugin") excludedFolders.add(entry.rootPath);
    // A broken file without a name may be one that `include` would have let through.
    if (
      record.diagnostics.length > 0 &&
      (!isExcluded || (!record.loads && !record.named && exclusion?.option !== "ignore"))
    ) {
      problems.push(...record.diagnostics);
    }
    if (exclusion?.failure) problems.push(errorAt(entry.path, "filter-failed", exclusion.failure));
    if (outcome === "listed") skills.push(entry);
    else if (outcome === "shadowed" && winner) problems.push(shadowed(entry, winner.entry));
  }
  for (const scan of scans) {
    for (const problem of scan.diagnostics)
      if (!liesIn(excludedFolders, problem.path)) problems.push(problem);
  }
  // Sources that overlap meet the same problems.
  const distinct =
    scans.length > 1
      ? [...new Map(problems.map((each) => [formatDiagnostic(each), each])).values()]
      : problems;
  const diagnostics = distinct.sort(compareDiagnostics);

  const same =
    previous?.excluded === excluded &&
    previous.skills.length === skills.length &&
    previous.skills.every((skill, index) => skill === skills[index]) &&
    sameDiagnostics(previous.diagnostics, diagnostics);
  return same ? previous : { skills, diagnostics, excluded };
}

function liesIn(folders: Set<string>, path: string): boolean {
  return (
    folders.size > 0 && [...path.matchAll(/[/\\]/g)].some(({ index }) => folders.has(path.slice(0, index)))
  );
}

function shadowed(loser: SkillEntry, winner: SkillEntry): Diagnostic {
  const message = `the name ${excerpt(loser.name)} is taken by ${winner.path}, so this skill is left out. Rename or remove one.`;
  return { severity: "warning", code: "shadowed", message, path: loser.path };
}
