/** A term's counts in one skill are packed into 16 bits. Each field saturates at its `max`. */
export const FIELDS = {
  name: { shift: 14, max: 3 },
  description: { shift: 10, max: 15 },
  body: { shift: 0, max: 1023 },
} as const;

export type FieldName = keyof typeof FIELDS;

/** How many terms a skill has in each field. */
export type Lengths = Record<FieldName, number>;
