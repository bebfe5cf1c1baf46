import { isDeepStrictEqual } from "node:util";

/** What one layer gave for the plan. All four must give the same. */
export interface Observation {
  /** The list that a model gets. */
  list: string;
  /** The skill's whole file. */
  skill: string;
  asset: string;
  /** The error for the path out of the skill. */
  refusal: string;
  /** The skills that the path activates. */
  matched: string[];
}

/** Tools page their answers, so only this much of an asset or a match is compared. */
const COMPARED = { characters: 10_000, names: 5 };

/** The fields in which a layer differs from core. */
export function differences(core: Observation, other: Observation): string[] {
  const comparable = (each: Observation): Observation => ({
    ...each,
    asset: each.asset.slice(0, COMPARED.characters),
    matched: each.matched.slice(0, COMPARED.names),
  });
  const [expected, actual] = [comparable(core), comparable(other)];
  const fields = Object.keys(expected) as (keyof Observation)[];
  return fields.filter((field) => !isDeepStrictEqual(expected[field], actual[field]));
}
