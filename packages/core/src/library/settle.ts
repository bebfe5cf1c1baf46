import { indirection } from "../discovery/folder.ts";
import type { SkillRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import type { Tree } from "../discovery/tree.ts";
import type { Exclusion } from "../matching/name-filter.ts";
import type { SkillEntry } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import { entryIn, type Mounted } from "./mounts.ts";

/** One source's share of a state. */
export interface Part {
  mount: Mounted;
  scan: Scan;
}

/** A file's claim to a name, and what became of it. */
export interface Claim {
  record: SkillRecord;
  /** Under the name that it claims. */
  entry: SkillEntry;
  part: Part;
  outcome: "listed" | "broken" | "filtered" | "hidden" | "shadowed";
  /** The filter that leaves it out, if one does. */
  exclusion: Exclusion | undefined;
  /** The claim that took the name, if another did. */
  winner: Claim | undefined;
}

/**
 * Gives each name to one file: that of the first source, and within a source the first of its scan. This is the one
 * place that does. The claims are sorted by name, and within a name the winner comes before those that it shadows.
 */
export function settleNames(parts: readonly Part[]): Claim[] {
  let claims: Claim[] = [];
  for (const part of parts) claims = claims.concat(part.scan.records.map((record) => toClaim(record, part)));
  if (parts.filter(({ scan }) => scan.records.length > 0).length > 1) {
    // The sort is stable, and each scan is in order, so it only has to merge them.
    claims = withoutRepeats(claims).sort((a, b) => compareText(a.entry.name, b.entry.name));
  }

  let winner: Claim | undefined;
  for (const claim of claims) {
    if (!claim.record.loads || claim.exclusion) continue;
    if (claim.entry.name !== winner?.entry.name) winner = claim;
    else {
      claim.winner = winner;
      // A hidden winner still takes its name: the copy that it shadows must not surface in its place.
      if (claim.outcome === "listed") claim.outcome = winner.outcome === "hidden" ? "hidden" : "shadowed";
    }
  }
  return claims;
}

function toClaim(record: SkillRecord, part: Part): Claim {
  const { mount } = part;
  const exclusion = mount.exclusionOf?.(record);
  let outcome: Claim["outcome"] = record.loads ? "listed" : "broken";
  if (mount.forModel && !record.entry.modelInvocable) outcome = "hidden";
  if (exclusion) outcome = "filtered";
  return { record, entry: entryIn(mount, record), part, outcome, exclusion, winner: undefined };
}

/** One real file is one skill, for each prefix: the way to it that is let through and has no link, in the first's turn. */
function withoutRepeats(claims: Claim[]): Claim[] {
  const distance = ({ exclusion, record }: Claim): number => (exclusion ? 3 : 0) + indirection(record.file);
  const kept: Claim[] = [];
  const positions = new Map<Tree, Map<string, number>>();
  for (const claim of claims) {
    const { file } = claim.record;
    const byPath = positions.get(file.folder.tree) ?? new Map<string, number>();
    positions.set(file.folder.tree, byPath);
    const key = claim.part.mount.prefixes.at(-1) + file.real;
    const position = byPath.get(key);
    if (position === undefined) byPath.set(key, kept.push(claim) - 1);
    else if (distance(claim) < distance(kept[position] as Claim)) kept[position] = claim;
  }
  return kept;
}
