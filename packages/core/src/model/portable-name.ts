import { lastName } from "./paths.ts";

/** The most characters that the specification allows in a name. */
export const MAX_NAME_LENGTH = 64;
/** A name that every client accepts, if it is short enough. */
export const PLAIN_NAME: RegExp = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;

/**
 * Returns a name that every client accepts: the skill's own if it is valid, or else a slug of its name or of its
 * folder's name. Returns `""` if both slugs are empty.
 */
export function portableName({ name, rootPath }: { name: string; rootPath: string }): string {
  return PLAIN_NAME.test(name) && name.length <= MAX_NAME_LENGTH
    ? name
    : slugOf(name) || slugOf(lastName(rootPath));
}

/** Reduces a name to lowercase ASCII letters, digits and hyphens: `Café Menu` becomes `cafe-menu`. May return `""`. */
export function slugOf(name: string): string {
  const ascii = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (ascii.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, MAX_NAME_LENGTH).replace(/-$/, "");
}
