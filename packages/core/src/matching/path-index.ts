import { posix } from "node:path";
import { isLiteral } from "./segment.ts";

/** A path as the names in it, from the project's root. */
export type Names = string[];

/** Starts a path outside the project. No pattern can name it, so only a leading `**` gets past. */
export const OUTSIDE = "\0";

const ABSOLUTE = /^(?:\/|[a-z]:\/)/i;
const NEEDS_CLEANING = /[^ -[\]-~]|^[./]|^.:|\/[./]|\/$/;
const LITERAL_EXTENSION = /\.[^.*?[\]\\]*$/;
const LITERAL_START = /^[^*?[\\]{3}/;

/**
 * Paths grouped by what patterns ask for, so that a pattern is tried only on the few that could match it. Call
 * `groupsFor` for each pattern before adding the paths.
 */
export class PathIndex {
  readonly #all: Names[] = [];
  readonly #byName = new Map<string, Names[]>();
  readonly #byExtension = new Map<string, Names[]>();
  /** By the first three characters of the last name. */
  readonly #byStart = new Map<string, Names[]>();
  readonly #root: string;

  constructor(cwd: string) {
    this.#root = clean(`${cwd}/`);
  }

  /** Groups that will each hold every path which the segments could match. */
  groupsFor(segments: string[]): Names[][] {
    const last = segments.at(-1) ?? "";
    const extension = LITERAL_EXTENSION.exec(last)?.[0];
    const groups = [this.#all];
    if (extension !== undefined) groups.push(groupIn(this.#byExtension, extension));
    if (LITERAL_START.test(last)) groups.push(groupIn(this.#byStart, last.slice(0, 3)));
    for (const segment of segments) if (isLiteral(segment)) groups.push(groupIn(this.#byName, segment));
    return groups;
  }

  add(path: string): void {
    const names = NEEDS_CLEANING.test(path) ? this.#relativeNames(clean(path)) : path.split("/");
    const last = names[names.length - 1];
    if (!last) return;
    this.#all.push(names);
    for (const name of names) this.#byName.get(name)?.push(names);
    this.#byExtension.get(last.slice(last.lastIndexOf(".")))?.push(names);
    this.#byStart.get(last.slice(0, 3))?.push(names);
  }

  #relativeNames(given: string): Names {
    const path = given.startsWith("../") ? posix.join(this.#root, given) : given;
    const inside = path.startsWith(this.#root);
    const names = (inside ? path.slice(this.#root.length) : path).split("/");
    const kept = names.filter((name) => name !== "" && name !== "." && name !== "..");
    return !inside && (ABSOLUTE.test(path) || names[0] === "..") ? [OUTSIDE, ...kept] : kept;
  }
}

function clean(path: string): string {
  return posix
    .normalize(path.normalize().replaceAll("\\", "/"))
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

function groupIn(groups: Map<string, Names[]>, key: string): Names[] {
  const group = groups.get(key) ?? [];
  groups.set(key, group);
  return group;
}
