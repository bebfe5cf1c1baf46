import { beforeCutFlag } from "../model/tag-characters.ts";
import { cutAt } from "../model/text.ts";
import { encode } from "../model/utf8.ts";

/** Codex cuts a tool result at about 40,000 bytes, and Gemini CLI at 40,000 characters. */
export const MAX_RESULT_BYTES = 36_000;
/** opencode cuts one at 2,000 lines. */
const MAX_RESULT_LINES = 1900;

/** How much of a result's room a text takes. Up to 1, it reaches the model whole. */
export function fullness(text: string): number {
  return Math.max(encode(text).length / MAX_RESULT_BYTES, text.split("\n").length / MAX_RESULT_LINES);
}

/**
 * The longest start of a text, of up to `most` characters, that fits in a result once `render` has wrapped it. If it
 * has to be cut to fit, it ends with a line where that loses little.
 */
export function fittingStart(
  text: string,
  render: (start: string) => string,
  most: number = MAX_RESULT_BYTES + 1,
): string {
  let start = cutAt(text, most);
  for (let share = fullness(render(start)); share > 1 && start.length > 2; share = fullness(render(start))) {
    const length = Math.max(2, Math.floor((start.length / share) * 0.995));
    const lineEnd = start.lastIndexOf("\n", length - 1) + 1;
    start = cutAt(start, lineEnd > length * 0.9 ? lineEnd : length);
  }
  return start.length < text.length ? beforeCutFlag(start) : start;
}

/** A text as it is or, if no result could hold it, its start with a word on what was cut. */
export function withinResult(text: string): string {
  const mark = (start: string): string =>
    start.length === text.length
      ? start
      : `${start}\n[Cut here: ${text.length - start.length} more characters.]`;
  return mark(fittingStart(text, mark));
}
