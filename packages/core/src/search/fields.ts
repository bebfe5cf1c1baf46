import type { SkillEntry } from "../model/skill.ts";

/** What is indexed of a skill. Counts and lengths are kept in this order. */
export const FIELDS = ["name", "description", "body"] as const;

export const [NAME, DESCRIPTION, BODY] = [0, 1, 2] as const;

export type Texts = Record<(typeof FIELDS)[number], string>;

/** The fields that need no file to be read. */
export function headOf({ name, description, whenToUse = "" }: SkillEntry): Omit<Texts, "body"> {
  return { name, description: `${description} ${whenToUse}` };
}
