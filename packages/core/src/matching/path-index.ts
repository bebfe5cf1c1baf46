import { normalNames } from "../model/paths.ts";
import { isLiteral } from "./segment.ts";

/**
 * A path from the project's root, such as `{ text: "src/app.ts", last: "app.ts" }`. Most patterns fail on the last
 * segment, so `text` is split only after that one has matched.
 */
export interface Path {
  text: string;
  last: string;
}

/** The first segment of a path that is outside the project. Only a leading `**` can match it. */
export const OUTSIDE = "\0";

const ABSOLUTE = /^(?:\/|[a-z]:\/)/i;
const NEEDS_CLEANING = /[^ -[\]-~]|^[./]|^.:|\/[./]|\/$/;
const LITERAL_EXTENSION = /\.[^.*?[\]\\]*$/;
const LITERAL_PREFIX = /^[^*?[\\]{3}/;

/**
 * Indexes paths by segment, extension and prefix, so that a pattern is tried only on the few that could match it. Only
 * the keys that patterns need are indexed, so call `groupsFor` for every pattern before adding the paths.
 */
export class PathIndex {
  readonly #all: Path[] = [];
  readonly #byName = new Map<string, Path[]>();
  readonly #byExtension = new Map<string, Path[]>();
  /** By the first three characters of the last name. */
  readonly #byPrefix = new Map<string, Path[]>();
  readonly #root: string;

  constructor(cwd: string) {
    this.#root = normalizePath(cwd).replace(/\/?$/, "/");
  }

  /** Returns lists that `add` fills later. Each will contain every path that the segments could match. */
  groupsFor(segments: string[]): Path[][] {
    const last = segments.at(-1) ?? "";
    const extension = LITERAL_EXTENSION.exec(last)?.[0];
    const groups = [this.#all];
    if (extension !== undefined) groups.push(groupIn(this.#byExtension, extension));
    if (LITERAL_PREFIX.test(last)) groups.push(groupIn(this.#byPrefix, last.slice(0, 3)));
    for (const segment of segments) if (isLiteral(segment)) groups.push(groupIn(this.#byName, segment));
    return groups;
  }

  add(given: string): void {
    const text = NEEDS_CLEANING.test(given) ? this.#relativeNames(normalizePath(given)).join("/") : given;
    const lastStart = text.lastIndexOf("/") + 1;
    const last = text.slice(lastStart);
    if (last === "") return;
    const path = { text, last };
    this.#all.push(path);
    for (let start = 0, end = 0; start < lastStart; start = end + 1) {
      end = text.indexOf("/", start);
      this.#byName.get(text.slice(start, end))?.push(path);
    }
    this.#byName.get(last)?.push(path);
    this.#byExtension.get(last.slice(last.lastIndexOf(".")))?.push(path);
    this.#byPrefix.get(last.slice(0, 3))?.push(path);
  }

  #relativeNames(given: string): string[] {
    const path = given.startsWith("../") ? normalizePath(this.#root + given) : given;
    const inside = path.startsWith(this.#root);
    const names = (inside ? path.slice(this.#root.length) : path).split("/");
    const plainNames = names.filter((name) => name !== "" && name !== "." && name !== "..");
    return !inside && (ABSOLUTE.test(path) || names[0] === "..") ? [OUTSIDE, ...plainNames] : plainNames;
  }
}

/** `c:\app\.\src\` becomes `C:/app/src`. */
function normalizePath(given: string): string {
  const path = given.normalize().replaceAll("\\", "/");
  const normal = (path.startsWith("/") ? "/" : "") + normalNames(path).join("/");
  return normal.replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

function groupIn(groups: Map<string, Path[]>, key: string): Path[] {
  const group = groups.get(key) ?? [];
  groups.set(key, group);
  return group;
}
