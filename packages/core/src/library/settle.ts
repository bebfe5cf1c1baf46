import { indirection } from "../discovery/folder.ts";
import type { SkillRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import type { Tree } from "../discovery/tree.ts";
import type { Exclusion } from "../matching/name-filter.ts";
import type { SkillEntry } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import { entryNamed, hides, type Mounted, nameIn, qualifiedNameIn } from "./mounts.ts";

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
 * place that does. A plugin's skill that loses its name is listed as `plugin:name`. The claims are sorted by name.
 */
export function settleNames(parts: readonly Part[]): Claim[] {
  let claims: Claim[] = [];
  for (const part of parts) claims = claims.concat(part.scan.records.map((record) => toClaim(record, part)));
  if (parts.filter(({ scan }) => scan.records.length > 0).length > 1) {
    // The sort is stable, and each scan is in order, so it only has to merge them.
    claims = oneClaimPerFile(claims).sort(byName);
  }

  const contenders = claims.filter(({ record, exclusion }) => record.loads && !exclusion);
  const losers: Claim[] = [];
  let winner: Claim | undefined;
  for (const claim of contenders) {
    if (claim.entry.name !== winner?.entry.name) winner = claim;
    else losers.push(Object.assign(claim, { winner }));
  }
  const renames =
    losers.some(({ record }) => record.plugin !== undefined) && settleQualifiedNames(contenders);
  for (const claim of losers) {
    // A hidden winner still takes its name: the copy that it shadows must not surface in its place.
    if (claim.winner && claim.outcome === "listed")
      claim.outcome = claim.winner.outcome === "hidden" ? "hidden" : "shadowed";
  }
  return renames ? claims.sort(byName) : claims;
}

/** Gives each plugin's skill that has lost its name the qualified one, if that is free, and says whether any got one. */
function settleQualifiedNames(claims: Claim[]): boolean {
  const owners = new Map(claims.filter(({ winner }) => !winner).map((claim) => [claim.entry.name, claim]));
  let renames = false;
  for (const claim of claims) {
    const { part, record } = claim;
    const name = qualifiedNameIn(part.mount, record);
    if (name === undefined) continue;
    const owner = owners.get(name);
    if (!owner) owners.set(name, claim);
    if (!claim.winner) continue;
    claim.winner = owner;
    if (!owner) claim.entry = entryNamed(part.mount, record, name);
    renames ||= !owner;
  }
  return renames;
}

function byName(a: Claim, b: Claim): number {
  return compareText(a.entry.name, b.entry.name);
}

function toClaim(record: SkillRecord, part: Part): Claim {
  const { mount } = part;
  const exclusion = mount.exclusionOf?.(record);
  let outcome: Claim["outcome"] = record.loads ? "listed" : "broken";
  if (hides(mount, record)) outcome = "hidden";
  if (exclusion) outcome = "filtered";
  return {
    record,
    entry: entryNamed(mount, record, nameIn(mount, record)),
    part,
    outcome,
    exclusion,
    winner: undefined,
  };
}

/**
 * One real file is one skill, for each prefix. Of the paths to it, one that no filter leaves out wins, then the one with
 * the fewest links. The winner takes the place of the first.
 */
function oneClaimPerFile(claims: Claim[]): Claim[] {
  const isBetter = (a: Claim, b: Claim): boolean =>
    (Number(!!a.exclusion) - Number(!!b.exclusion) ||
      indirection(a.record.file) - indirection(b.record.file)) < 0;
  const kept: Claim[] = [];
  const positions = new Map<Tree, Map<string, number>>();
  for (const claim of claims) {
    const { file } = claim.record;
    const byPath = positions.get(file.folder.tree) ?? new Map<string, number>();
    positions.set(file.folder.tree, byPath);
    const key = claim.part.mount.prefixes.at(-1) + file.real;
    const position = byPath.get(key);
    if (position === undefined) byPath.set(key, kept.push(claim) - 1);
    else if (isBetter(claim, kept[position] as Claim)) kept[position] = claim;
  }
  return kept;
}
