import type { ResolvedLimits } from "../model/limits.ts";
import { hasMoved, lineage } from "./folder.ts";
import { currentRecord } from "./read-record.ts";
import type { SkillRecord } from "./record.ts";
import { currentSideFile, holdsSideFiles, sideFilesAt } from "./side-files.ts";
import { type Task, wait } from "./task.ts";
import { affectsOneFile } from "./tree.ts";

/** Checks one skill without a scan: whether its SKILL.md, its folder and its side files are as its record says. */
export function* isCurrent(record: SkillRecord, limits: ResolvedLimits): Task<boolean> {
  const { folder } = record.file;
  try {
    if (hasMoved(folder) || (yield* currentRecord(record.file, limits)) !== record) return false;
    for (const entry of (yield* wait(folder.tree.list(folder.real))) ?? []) {
      const files = holdsSideFiles(entry.name) ? sideFilesAt(folder, entry) : [];
      if (files.some(({ path }) => !folder.listing?.sideFiles.some((known) => known.path === path)))
        return false;
    }
    for (const owner of lineage(folder)) {
      for (const file of owner.listing?.sideFiles.filter(({ kind }) => kind.ifBroken) ?? []) {
        const { facts } = yield* currentSideFile(owner, file);
        if (facts !== file.facts && JSON.stringify(facts) !== JSON.stringify(file.facts)) return false;
      }
    }
    return true;
  } catch (error) {
    if (affectsOneFile(error)) return false;
    throw error;
  }
}
