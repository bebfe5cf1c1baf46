import type { Folder, SkillFile } from "../discovery/folder.ts";
import { isWithin } from "../model/paths.ts";
import type { Fence } from "../sandbox/sandbox.ts";
import type { Mounted } from "./mounts.ts";
import type { Claim } from "./settle.ts";

/** The skills that matter to other skills' assets. */
export interface FencedSkills {
  /** Those that the audience may not see. */
  withheld: SkillFile[];
  /** Those inside another skill that it may. */
  nested: SkillFile[];
}

export function fencesOf(claims: readonly Claim[]): FencedSkills {
  const fences: FencedSkills = { withheld: [], nested: [] };
  for (const { record, outcome, part } of claims) {
    // A file that does not load may have any name, and may ask to be hidden.
    const isClosed =
      outcome === "broken" ? isRestricted(part.mount) : outcome === "filtered" || outcome === "hidden";
    if (isClosed && !record.isPage) fences.withheld.push(record.file);
    else if (record.file.folder.enclosingSkill !== undefined) fences.nested.push(record.file);
  }
  return fences;
}

/** The fence for one skill's folder. */
export function fenceAround(
  { tree, real }: Folder,
  mount: Mounted,
  { withheld, nested }: FencedSkills,
): Fence {
  const inside = (files: SkillFile[], pathsOf: (file: SkillFile) => string[]): Set<string> =>
    new Set(
      files
        .flatMap((file) => (file.folder.tree === tree ? pathsOf(file) : []))
        .filter((path) => isWithin(real, path, tree.separator)),
    );
  return {
    withheld: inside(withheld, ({ folder, real, isLink }) => (isLink ? [folder.real, real] : [folder.real])),
    only: isRestricted(mount) ? inside(nested, ({ folder }) => [folder.real]) : undefined,
    pages: inside(nested, ({ folder, record }) => (record?.isPage ? [folder.real] : [])),
  };
}

function isRestricted({ forModel, exclusionOf }: Mounted): boolean {
  return forModel || exclusionOf !== undefined;
}
