import { isDeepStrictEqual } from "node:util";

/** What one layer gave for the plan. All four must give the same. */
export interface Observation {
  /** The list that a model gets. */
  list: string;
  /** The skill's body. */
  skill: string;
  asset: string;
  /** The error for the path out of the skill. */
  refusal: string;
  /** The skills that the path activates. */
  matched: string[];
}

/** Tools page their answers, so only this much of a text or a match is compared. */
const COMPARED = { characters: 2000, names: 5 };

/** The body in the text of a loaded skill, which starts after the lines on its folder and files. */
export function bodyIn(loaded: string): string {
  return loaded.slice(loaded.indexOf("\n\n"), loaded.lastIndexOf("</skill_content>"));
}

/** The fields in which a layer differs from core. */
export function differences(core: Observation, other: Observation): string[] {
  const start = (text: string): string =>
    text.trim().replaceAll("&lt;", "<").slice(0, COMPARED.characters).trim();
  const comparable = (each: Observation): Observation => ({
    ...each,
    // An MCP host gets another introduction, which leaves the descriptions a little less room.
    list: (each.list.match(/^- .{1,60}|\d+ skills:/gm) ?? []).join("\n"),
    skill: start(each.skill),
    asset: start(each.asset),
    matched: each.matched.slice(0, COMPARED.names),
  });
  const [expected, actual] = [comparable(core), comparable(other)];
  const fields = Object.keys(expected) as (keyof Observation)[];
  return fields.filter((field) => !isDeepStrictEqual(expected[field], actual[field]));
}
