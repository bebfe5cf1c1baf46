import { posix } from "node:path";
import { GLOBSTAR } from "./pattern.ts";
import { isLiteral } from "./segment.ts";

/** A path as the names in it, from the project's root. */
export type Names = string[];

/** Starts a path outside the project. No pattern can name it, so only a leading `**` gets past. */
export const OUTSIDE = "\0";

const ABSOLUTE = /^(?:\/|[a-z]:\/)/i;
const NEEDS_CLEANING = /[^ -[\]-~]|^[./]|^.:|\/[./]|\/$/;
const LITERAL_EXTENSION = /\.[^.*?[\]\\]*$/;

/** Paths grouped by extension and by name, so that a pattern is tried only on the few that could match it. */
export class PathIndex {
  readonly #all: Names[] = [];
  readonly #byName = new Map<string, Names[]>();
  readonly #byExtension = new Map<string, Names[]>();
  readonly #root: string;

  constructor(cwd: string) {
    this.#root = clean(`${cwd}/`);
  }

  add(path: string): void {
    const names = NEEDS_CLEANING.test(path) ? this.#relativeNames(clean(path)) : path.split("/");
    const last = names.at(-1);
    if (!last) return;
    this.#all.push(names);
    for (const name of names) addTo(this.#byName, name, names);
    const dot = last.lastIndexOf(".");
    if (dot !== -1) addTo(this.#byExtension, last.slice(dot), names);
  }

  /** The smallest group that holds every path which the segments could match. */
  candidates(segments: string[]): Names[] {
    const extension = LITERAL_EXTENSION.exec(segments.at(-1) ?? "")?.[0];
    let smallest = extension === undefined ? this.#all : (this.#byExtension.get(extension) ?? []);
    for (const segment of segments) {
      if (segment === GLOBSTAR || !isLiteral(segment)) continue;
      const group = this.#byName.get(segment) ?? [];
      if (group.length < smallest.length) smallest = group;
    }
    return smallest;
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

function addTo(groups: Map<string, Names[]>, key: string, names: Names): void {
  const group = groups.get(key);
  if (group) group.push(names);
  else groups.set(key, [names]);
}
