// The rules of the Agent Skills specification, https://agentskills.io/specification.

import { MAX_NAME_LENGTH, PLAIN_NAME } from "../model/portable-name.ts";

export const SPECIFICATION_KEYS = [
  "name",
  "description",
  "license",
  "compatibility",
  "metadata",
  "allowed-tools",
];
export const MAX_LENGTH: Record<"name" | "description" | "compatibility", number> = {
  name: MAX_NAME_LENGTH,
  description: 1024,
  compatibility: 500,
};
export const ADVISED_LINES = 500;

/** The specification counts characters, not code units. */
export function countCharacters(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff]/g)?.length ?? 0);
}

/** Returns the rule that a name breaks, if any. */
export function findNameFault(written: string): string | undefined {
  if (PLAIN_NAME.test(written) && written.length <= MAX_LENGTH.name) return undefined;
  const name = written.normalize("NFKC");
  if (name === "" || countCharacters(name) > MAX_LENGTH.name)
    return `must have 1 to ${MAX_LENGTH.name} characters`;
  if (name !== name.toLowerCase()) return "must be in lower case";
  if (!/^[\p{L}\p{N}\p{M}-]+$/u.test(name)) return "may have only letters, digits and hyphens";
  if (/^-|--|-$/.test(name)) return "may have only single hyphens, and none at either end";
  return undefined;
}
