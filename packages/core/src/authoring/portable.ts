import { portableName } from "../model/portable-name.ts";
import type { Skill } from "../model/skill.ts";
import { fieldOf } from "../parse/entries.ts";
import { type Fences, findFences } from "../parse/fences.ts";
import { readFrontmatter } from "../parse/frontmatter.ts";
import { isMapping, parseMapping } from "../parse/yaml.ts";
import { countCharacters, MAX_LENGTH } from "./specification.ts";
import { quote, quoteIfNeeded } from "./yaml-text.ts";

const REWRITTEN = ["name", "description", "disableModelInvocation", "userInvocable"];
const TEXT_KEY = /^(?!(?:true|false|null|Infinity|NaN)$)[a-z]/i;

export { portableName };

/** Whether a client that parsed `frontmatter` from the skill's file has the same name, description and flags. */
export function readsAlike(skill: Skill, frontmatter: Record<string, unknown>): boolean {
  const { name, description, "disable-model-invocation": hidden, "user-invocable": invocable } = frontmatter;
  return (
    name === skill.name &&
    String(description).trim() === skill.description &&
    (hidden === true) === !skill.modelInvocable &&
    (invocable !== false) === skill.userInvocable &&
    !Object.keys(frontmatter).some((key) => isWithheldKey(skill, key))
  );
}

/** Whether a key would activate a skill that is mounted with `activate: false`, and so must not be passed on. */
export function isWithheldKey({ activate }: Skill, key: string): boolean {
  return activate === false && ["globs", "alwaysApply"].includes(fieldOf(key) ?? "");
}

/**
 * Returns a SKILL.md that the strictest clients accept: the same body under a header with a portable name, texts within
 * their limits, only strings in `metadata`, and each value on one line.
 *
 * @param moved - Keys to put under `metadata`.
 *
 * @example
 * ```ts
 * const skill = await new Skills({ sources: ["./skills"] }).read("deploy");
 * console.log(portableText(skill));
 * ```
 */
export function portableText(
  skill: Skill,
  name: string = portableName(skill),
  moved: readonly string[] = [],
): string {
  const header = new Map<string, unknown>([
    ["name", name],
    ["description", clip(skill.description, MAX_LENGTH.description)],
  ]);
  // Numbers are taken as they were typed, so that version 1.10 does not become 1.1.
  let typed: Record<string, unknown> | undefined;
  const asTyped = (key: string): unknown => {
    typed ??= readFrontmatter(skill.content, findFences(skill.content) as Fences, skill, "failsafe");
    return typed[key];
  };

  for (const [key, value] of Object.entries(skill.frontmatter)) {
    const field = fieldOf(key);
    if ((field && REWRITTEN.includes(field)) || key === "__proto__" || moved.includes(key)) continue;
    if (isWithheldKey(skill, key)) continue;
    if (key === "metadata") {
      if (value !== null)
        header.set(key, toStrings(isMapping(value) && isAllText(value) ? value : asTyped(key)));
    } else if (key === "compatibility") {
      if (value) header.set(key, clip(toText(value), MAX_LENGTH.compatibility));
    } else header.set(key, value);
  }
  if (moved.length > 0) {
    const extra = toStrings(Object.fromEntries(moved.map((key) => [key, asTyped(key)])));
    header.set("metadata", { ...extra, ...Object(header.get("metadata")) });
  }
  if (!skill.modelInvocable) header.set("disable-model-invocation", true);
  if (!skill.userInvocable && !moved.some((key) => fieldOf(key) === "userInvocable"))
    header.set("user-invocable", false);

  const lines = [...header].map(([key, value]) => `${quoteIfNeeded(key)}: ${toFlow(value)}\n`);
  return `---\n${lines.join("")}---\n${skill.body}`;
}

/**
 * Returns the file unchanged if a strict client would read the same skill from it as `name`, or else `portableText`.
 */
export function portableFile(skill: Skill, name: string): string {
  const { open, start, end } = findFences(skill.content) as Fences;
  const header = open === 0 ? parseMapping(skill.content.slice(start, end)) : undefined;
  const isPortable =
    header !== undefined &&
    readsAlike({ ...skill, name }, header) &&
    countCharacters(skill.description) <= MAX_LENGTH.description &&
    countCharacters(toText(header.compatibility)) <= MAX_LENGTH.compatibility &&
    JSON.stringify(header.metadata ?? {}) === JSON.stringify(toStrings(header.metadata ?? {}));
  return isPortable ? skill.content : portableText(skill, name);
}

function toFlow(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return `[${value.map(toFlow).join(", ")}]`;
  if (!isMapping(value)) return JSON.stringify(value ?? null);
  const pairs = Object.entries(value).filter(([key]) => key !== "__proto__");
  return `{${pairs.map(([key, item]) => `${quote(key)}: ${toFlow(item)}`).join(", ")}}`;
}

function toStrings(metadata: unknown): Record<string, string> {
  const pairs = Object.entries(isMapping(metadata) ? metadata : { value: metadata });
  return Object.fromEntries(pairs.map(([key, value]) => [key, toText(value)]));
}

/** Whether YAML parsed every key and scalar of a value as a string, so that the value is still as it was typed. */
function isAllText(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isAllText);
  if (!isMapping(value)) return typeof value === "string";
  return Object.entries(value).every(([key, item]) => TEXT_KEY.test(key) && isAllText(item));
}

function toText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? "");
}

export function clip(text: string, length: number): string {
  const characters = [...text];
  return characters.length <= length ? text : `${characters.slice(0, length - 1).join("")}…`;
}
