import type { Entry } from "./entries.ts";

const KEY_AND_VALUE = /^([\w-]+)[ \t]*:[ \t]*(.*?)(?:[ \t]+#.*)?\s*$/;
const FLAG_VALUE = /^["']?(?:(true|yes|on|y|1)|false|no|off|n|0)["']?$/i;
/**
 * A plausible value of `globs`: empty (a list follows), a flow list, a quoted string, or bare patterns. Unlike prose,
 * bare patterns have spaces only after commas.
 */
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
  // Under a key with no value of its own, such as `metadata:`, an indented key is a nested key, as in YAML.
  if (!above.field && /^[ \t]*(?:#.*)?\r?\n/.test(value)) return false;
  if (OPEN_QUOTE.test(value)) return false;
  const [, , written = ""] = KEY_AND_VALUE.exec(line.trimStart()) ?? [];
  const flag = FLAG_VALUE.exec(written);
  const isTrue = flag?.[1] !== undefined;
  const isFalse = flag !== null && !isTrue;
  const hidesSkill = (field === "disableModelInvocation" && isTrue) || (field === "userInvocable" && isFalse);

  // Inside a block scalar the line is valid text. It counts as a key only if it ends the block and hides the skill.
  const blockIndent = BLOCK_START.exec(value + line)?.[1];
  if (blockIndent !== undefined && line.startsWith(blockIndent)) return hidesSkill && !MORE_TEXT.test(next);
  if (hidesSkill) return true;
  const isFlagField =
    field === "alwaysApply" || field === "disableModelInvocation" || field === "userInvocable";
  const isPlausibleValue = field === "globs" ? PATTERNS.test(written) : isFlagField && flag !== null;
  return isPlausibleValue && !MORE_TEXT.test(next);
}
