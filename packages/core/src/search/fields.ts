import type { SkillEntry } from "../model/skill.ts";

/** The indexed fields of a skill. Counts and lengths are stored in this order. */
export const FIELDS = ["name", "description", "body"] as const;

export const [NAME, DESCRIPTION, BODY] = [0, 1, 2] as const;

export type Texts = Record<(typeof FIELDS)[number], string>;

/** Returns a skill's "head": its name and description, the fields that are known without reading the body. */
export function headOf({ name, description, whenToUse = "" }: SkillEntry): Omit<Texts, "body"> {
  return { name, description: `${description} ${whenToUse}` };
}
