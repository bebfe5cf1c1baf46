import type { SkillRecord } from "../discovery/record.ts";
import { onePerFile, type Scan } from "../discovery/scan.ts";
import type { Exclusion } from "../matching/name-filter.ts";
import type { SkillEntry } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import { entryIn, type Mount, qualifiedNameIn } from "./mount.ts";

/** A SKILL.md's claim to a name, and what became of it. */
export interface Claim {
  record: SkillRecord;
  /** The record's entry under the name that it claims. */
  entry: SkillEntry;
  mount: Mount;
  outcome: "listed" | "broken" | "filtered" | "hidden" | "shadowed";
  /** The filter that leaves the skill out, if one does. */
  exclusion: Exclusion | undefined;
  /** The claim that took the name, if another did. */
  winner: Claim | undefined;
}

/**
 * Gives each name to one file: that of the first source, and within a source the first of its scan. A plugin's skill
 * that loses its name is listed as `plugin:name`. It returns the claims sorted by name.
 *
 * @param scans - One for each mount.
 */
export function settleNames(mounts: readonly Mount[], scans: readonly Scan[]): Claim[] {
  const byMount = mounts.map((mount, index) =>
    (scans[index] as Scan).records.map((record) => toClaim(record, mount)),
  );
  const [first = [], ...others] = byMount.filter((claims) => claims.length > 0);
  // The sort is stable, and each scan is in order, so it only has to merge them.
  const claims = others.length === 0 ? first : withoutRepeats(first.concat(...others)).sort(byName);

  const losers: Claim[] = [];
  let winner: Claim | undefined;
  for (const claim of claims) {
    if (!claim.record.loads || claim.exclusion) continue;
    if (claim.entry.name !== winner?.entry.name) winner = claim;
    else losers.push(Object.assign(claim, { winner }));
  }
  if (losers.some(({ record }) => record.plugin !== undefined)) {
    settleQualifiedNames(claims.filter(({ record, exclusion }) => record.loads && !exclusion));
    claims.sort(byName);
  }
  for (const claim of losers) {
    // A hidden winner still takes its name: the copy that it shadows must not surface in its place.
    if (claim.winner && claim.outcome === "listed")
      claim.outcome = claim.winner.outcome === "hidden" ? "hidden" : "shadowed";
  }
  return claims;
}

/** Gives each plugin's skill that has lost its name the qualified name, if that is free. */
function settleQualifiedNames(claims: Claim[]): void {
  const owners = new Map(claims.filter(({ winner }) => !winner).map((claim) => [claim.entry.name, claim]));
  for (const claim of claims) {
    const name = qualifiedNameIn(claim.mount, claim.record);
    if (name === undefined) continue;
    const owner = owners.get(name);
    if (!owner) owners.set(name, claim);
    if (!claim.winner) continue;
    claim.winner = owner;
    if (!owner) claim.entry = entryIn(claim.mount, claim.record, name);
  }
}

function toClaim(record: SkillRecord, mount: Mount): Claim {
  const exclusion = mount.exclusionOf?.(record);
  let outcome: Claim["outcome"] = record.loads ? "listed" : "broken";
  if (mount.forModel && !record.entry.modelInvocable) outcome = "hidden";
  if (exclusion) outcome = "filtered";
  return { record, entry: entryIn(mount, record), mount, outcome, exclusion, winner: undefined };
}

/** Sources may overlap. Under each prefix, a file keeps one claim, and one that no filter leaves out comes first. */
function withoutRepeats(claims: Claim[]): Claim[] {
  return onePerFile(claims, ({ record, mount, exclusion }) => ({
    file: record.file,
    scope: mount.prefixes.at(-1),
    isLastResort: exclusion !== undefined,
  }));
}

function byName(a: Claim, b: Claim): number {
  return compareText(a.entry.name, b.entry.name);
}
