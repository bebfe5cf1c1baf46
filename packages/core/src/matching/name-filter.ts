import { expandBraces, hasUnclosedBrace } from "./braces.ts";
import { splitNegation } from "./pattern.ts";
import { compileSegment } from "./segment.ts";

/**
 * Why a skill is filtered out: it matches an `ignore` pattern, it matches no `include` pattern, or the patterns cannot
 * be applied because its `plugin` has a broken manifest. `filter` is the function of that name.
 */
export interface Exclusion {
  option: "ignore" | "include" | "plugin" | "filter";
  patterns: string[];
  /** The message for a skill that `filter` could not judge. */
  failure?: string;
}

/** Tests all of a skill's names, such as `deploy` and `team:deploy`. Returns `undefined` if the skill is allowed. */
export type NameFilter = (names: readonly string[]) => Exclusion | undefined;

const MAX_EXPANSION = 65_536;

/** @param option - The name that error messages use for the `include` option. */
export function createNameFilter(
  include: string[] | undefined,
  ignore: string[] | undefined,
  option = "include",
): NameFilter {
  const included = include === undefined ? undefined : compileList(option, include);
  const ignored = ignore === undefined ? undefined : compileList("ignore", ignore);
  const notIncluded: Exclusion = { option: "include", patterns: [...(include ?? [])] };
  return (names) => {
    const pattern = ignored?.(names);
    if (pattern !== undefined) return { option: "ignore", patterns: [pattern] };
    return included && included(names) === undefined ? notIncluded : undefined;
  };
}

/**
 * Compiles globs into a function that returns the pattern which selects one of the names. `!` patterns subtract from
 * the others or, if there are no others, from everything.
 */
function compileList(option: string, patterns: string[]): (names: readonly string[]) => string | undefined {
  if (!Array.isArray(patterns) || patterns.some((pattern) => typeof pattern !== "string")) {
    throw new TypeError(`${option} must be an array of globs, such as ["pdf-*"].`);
  }
  const rules = patterns.map((pattern) => {
    const { negated, positive } = splitNegation(pattern.normalize());
    return { pattern, negated, test: compileName(option, positive) };
  });
  const adding = rules.filter((rule) => !rule.negated);
  const subtracting = rules.filter((rule) => rule.negated);
  return (names) => {
    if (subtracting.some((rule) => names.some(rule.test))) return undefined;
    return adding.length === 0
      ? subtracting[0]?.pattern
      : adding.find((rule) => names.some(rule.test))?.pattern;
  };
}

/** Throws for an invalid glob, because ignoring the glob would expose the skills that it was meant to hide. */
function compileName(option: string, pattern: string): (name: string) => boolean {
  try {
    const expanded = expandBraces(pattern, MAX_EXPANSION);
    if (!expanded || hasUnclosedBrace(pattern)) throw new SyntaxError("unusable braces");
    const tests = expanded.map(compileSegment);
    return (name) => tests.some((test) => test(name));
  } catch (cause) {
    throw new TypeError(`${option} has an unusable glob: ${pattern}. Check its brackets and braces.`, {
      cause,
    });
  }
}
