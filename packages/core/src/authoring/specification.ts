// The rules of the Agent Skills specification, https://agentskills.io/specification.

export const SPECIFICATION_KEYS = [
  "name",
  "description",
  "license",
  "compatibility",
  "metadata",
  "allowed-tools",
];
export const MAX_LENGTH = { name: 64, description: 1024, compatibility: 500 } as const;
export const ADVISED_LINES = 500;
/** A name that every client accepts, if it is short enough. */
export const PLAIN_NAME: RegExp = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;

/** The specification counts characters, not code units. */
export function countCharacters(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff]/g)?.length ?? 0);
}

/** Says which rule a name breaks, if any. */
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

/** The nearest name that every client accepts: ASCII letters, digits and hyphens. It is empty if nothing is left. */
export function slugOf(name: string): string {
  const ascii = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (ascii.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, MAX_LENGTH.name).replace(/-$/, "");
}
