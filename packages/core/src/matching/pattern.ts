import { pastLimit, type ResolvedLimits } from "../model/limits.ts";
import { expandBraces, hasUnclosedBrace } from "./braces.ts";
import { compileSegment } from "./segment.ts";

/** The segment that stands for any number of folders. */
export const GLOBSTAR = "**";

const MAX_WILDCARDS = 64;
const MAX_REPORTED = 20;

/** Splits the leading `!` from a pattern, and converts Windows separators in the rest to forward slashes. */
export function splitNegation(pattern: string): { negated: boolean; positive: string } {
  const negated = pattern.startsWith("!");
  const rest = pattern.slice(Number(negated));
  // A backslash before a star, a letter or a dot shows a Windows path. In any other pattern, backslashes escape.
  const windows = /\\(?:[*\w.\u00c0-\uffff]|$)/.test(rest) && (!rest.includes("/") || /\\[*\w]/.test(rest));
  return { negated, positive: windows ? rest.replaceAll("\\", "/") : rest };
}

/** Turns a pattern without braces into segments that are matched from the project's root. */
export function toSegments(pattern: string): string[] {
  const normalized = pattern.normalize();
  const segments = normalized.split("/").filter((segment) => segment !== "" && segment !== ".");
  if (!normalized.includes("/")) segments.unshift(GLOBSTAR);
  if (normalized.endsWith("/")) segments.push(GLOBSTAR, "*");
  return segments.filter((segment, index) => segment !== GLOBSTAR || segments[index - 1] !== GLOBSTAR);
}

/**
 * Separates usable patterns from unusable ones, and returns the budget that is left.
 *
 * @param budget - How many more characters the skill's expanded patterns may take.
 */
export function checkPatterns(
  patterns: string[],
  budget: number,
  limits: ResolvedLimits,
): { usable: string[]; unusable: { pattern: string; reason: string }[]; budget: number } {
  const result = { usable: [] as string[], unusable: [] as { pattern: string; reason: string }[], budget };
  for (const pattern of patterns) {
    if (result.unusable.length === MAX_REPORTED) {
      result.unusable.push({
        pattern,
        reason: "too many before it are unusable, so it and the rest are not read.",
      });
      break;
    }
    const expanded = expandBraces(splitNegation(pattern).positive, result.budget);
    const reason = expanded
      ? findProblem(pattern, expanded)
      : `with it, the skill's patterns expand past ${pastLimit(limits, "globLength", "characters")}`;
    if (reason !== undefined) result.unusable.push({ pattern, reason });
    else {
      result.usable.push(pattern);
      result.budget -= expanded?.join().length ?? 0;
    }
  }
  return result;
}

function findProblem(pattern: string, expanded: string[]): string | undefined {
  if (pattern === "!") return "it is empty. Remove it.";
  if (pattern.includes(": ")) return "it is a mapping. Give a list of patterns.";
  if (hasUnclosedBrace(pattern))
    return 'its "{" is never closed. Close it, or write "\\{" for the character.';
  if (/(?:^|\/)\.\.\//.test(pattern)) return 'patterns start at the project\'s root. Remove the "..".';
  const wildcards = (text: string): number => text.match(/\*+|[?[]/g)?.length ?? 0;
  if (wildcards(pattern) > MAX_WILDCARDS || wildcards(expanded.join()) > 8 * MAX_WILDCARDS) {
    return "it has too many wildcards to match quickly. Simplify it, or split it up.";
  }
  if (!pattern.includes("[")) return undefined;
  try {
    for (const segment of expanded.flatMap(toSegments)) compileSegment(segment);
    return undefined;
  } catch {
    return 'its "[" starts no valid class. Fix the class, or write "\\[" for the character.';
  }
}
