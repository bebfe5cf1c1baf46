import { normalNames } from "../model/paths.ts";
import { isLiteral } from "./segment.ts";

/**
 * A path from the project's root, such as `{ text: "src/app.ts", last: "app.ts" }`. Most patterns fail on the last
 * name, so the text is split only for those that do not.
 */
export interface Path {
  text: string;
  last: string;
}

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
  readonly #all: Path[] = [];
  readonly #byName = new Map<string, Path[]>();
  readonly #byExtension = new Map<string, Path[]>();
  /** By the first three characters of the last name. */
  readonly #byStart = new Map<string, Path[]>();
  readonly #root: string;

  constructor(cwd: string) {
    this.#root = clean(cwd).replace(/\/?$/, "/");
  }

  /** Groups that will each hold every path which the segments could match. */
  groupsFor(segments: string[]): Path[][] {
    const last = segments.at(-1) ?? "";
    const extension = LITERAL_EXTENSION.exec(last)?.[0];
    const groups = [this.#all];
    if (extension !== undefined) groups.push(groupIn(this.#byExtension, extension));
    if (LITERAL_START.test(last)) groups.push(groupIn(this.#byStart, last.slice(0, 3)));
    for (const segment of segments) if (isLiteral(segment)) groups.push(groupIn(this.#byName, segment));
    return groups;
  }

  add(given: string): void {
    const text = NEEDS_CLEANING.test(given) ? this.#relativeNames(clean(given)).join("/") : given;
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
    this.#byStart.get(last.slice(0, 3))?.push(path);
  }

  #relativeNames(given: string): string[] {
    const path = given.startsWith("../") ? clean(this.#root + given) : given;
    const inside = path.startsWith(this.#root);
    const names = (inside ? path.slice(this.#root.length) : path).split("/");
    const kept = names.filter((name) => name !== "" && name !== "." && name !== "..");
    return !inside && (ABSOLUTE.test(path) || names[0] === "..") ? [OUTSIDE, ...kept] : kept;
  }
}

/** `c:\app\.\src\` gives `C:/app/src`. */
function clean(given: string): string {
  const path = given.normalize().replaceAll("\\", "/");
  const normal = (path.startsWith("/") ? "/" : "") + normalNames(path).join("/");
  return normal.replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

function groupIn(groups: Map<string, Path[]>, key: string): Path[] {
  const group = groups.get(key) ?? [];
  groups.set(key, group);
  return group;
}
