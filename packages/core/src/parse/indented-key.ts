import type { Entry } from "./entries.ts";

const KEY_AND_VALUE = /^([\w-]+)[ \t]*:[ \t]*(.*?)(?:[ \t]+#.*)?\s*$/;
const FLAG_VALUE = /^["']?(?:(true|yes|on|y|1)|false|no|off|n|0)["']?$/i;
/** Nothing, before a list; a list or a quoted string; or patterns, which unlike prose have no blank but after a comma. */
const PATTERNS = /^(?:|["'[].*|(?=.*[*/.]\S*[^.]|.*\*)[^\s,]+(?:, *[^\s,]+)*)$/;
const BLOCK_START = /^[ \t]*[|>][\d+-]*[ \t]*(?:#.*)?\r?\n(?:[ \t]*\r?\n)*([ \t]+)/;
const OPEN_QUOTE = /^\s*(?:"(?:[^"\\]|\\[\s\S])*|'(?:[^']|'')*)$/;
const MORE_TEXT = /^[ \t]+(?![\w-]+[ \t]*:|- |#)\S/;

/**
 * Whether an indented line is a flag or a glob key, rather than more of the value above it:
 *
 *     description: Deploys to production.
 *       disable-model-invocation: true
 *
 * @param field - What the line's key would be.
 * @param value - The value above it, so far.
 * @param lines - The line, with its indentation, and the one after it.
 */
export function isIndentedKey(
  field: Entry["field"],
  above: Entry,
  value: string,
  [line = "", next = ""]: string[],
): boolean {
  // Below a key that has no value of its own, such as `metadata:`, an indented key is what YAML says it is.
  if (!above.field && /^[ \t]*(?:#.*)?\r?\n/.test(value)) return false;
  if (OPEN_QUOTE.test(value)) return false;
  const [, , written = ""] = KEY_AND_VALUE.exec(line.trimStart()) ?? [];
  const [isFlag, isTrue] = FLAG_VALUE.exec(written) ?? [];
  const hides =
    isFlag && (field === "disableModelInvocation" ? isTrue : field === "userInvocable" && !isTrue);

  // In a block the line is valid text, so it counts only if it ends the block, and hides the skill.
  const margin = BLOCK_START.exec(value + line)?.[1];
  if (margin !== undefined && line.startsWith(margin)) return Boolean(hides) && !MORE_TEXT.test(next);
  if (hides) return true;
  const isSwitch = field === "alwaysApply" || field === "disableModelInvocation" || field === "userInvocable";
  const fits = field === "globs" ? PATTERNS.test(written) : isSwitch && isFlag !== undefined;
  return fits && !MORE_TEXT.test(next);
}
