/** What is indexed of a skill. Counts and lengths are kept in this order. */
export const FIELDS = ["name", "description", "body"] as const;

export type Texts = Record<(typeof FIELDS)[number], string>;

/** The most that is counted of one term in one field. More would hardly change a score. */
export const MOST_COUNTED = 255;
