import { lastName } from "./paths.ts";

/** The most characters that the specification allows in a name. */
export const MAX_NAME_LENGTH = 64;
/** A name that every client accepts, if it is short enough. */
export const PLAIN_NAME: RegExp = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;

/** A name that every client accepts: the skill's own if it can be, else the nearest. It is empty if none is near. */
export function portableName({ name, rootPath }: { name: string; rootPath: string }): string {
  return PLAIN_NAME.test(name) && name.length <= MAX_NAME_LENGTH
    ? name
    : slugOf(name) || slugOf(lastName(rootPath));
}

/** The nearest name that every client accepts: ASCII letters, digits and hyphens. It is empty if nothing is left. */
export function slugOf(name: string): string {
  const ascii = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (ascii.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, MAX_NAME_LENGTH).replace(/-$/, "");
}
