import { beforeCutFlag } from "../model/tag-characters.ts";
import { cutAt } from "../model/text.ts";
import { encode } from "../model/utf8.ts";

/** Codex cuts a tool result at about 40,000 bytes, and Gemini CLI at 40,000 characters. */
export const MAX_RESULT_BYTES = 36_000;
/** opencode cuts a tool result at 2,000 lines. */
const MAX_RESULT_LINES = 1900;

/** Returns a text's size as a fraction of the limit on a tool result. Up to 1, the text reaches the model whole. */
export function resultShare(text: string): number {
  return Math.max(encode(text).length / MAX_RESULT_BYTES, text.split("\n").length / MAX_RESULT_LINES);
}

/**
 * Returns a prefix of a text, of up to `maxLength` characters, that nearly fills a tool result once `render` has
 * wrapped it. A prefix that is cut to fit ends at a line break, if that loses under a tenth of it.
 */
export function fittingPrefix(
  text: string,
  render: (prefix: string) => string,
  maxLength: number = MAX_RESULT_BYTES + 1,
): string {
  let prefix = cutAt(text, maxLength);
  for (
    let ratio = resultShare(render(prefix));
    ratio > 1 && prefix.length > 2;
    ratio = resultShare(render(prefix))
  ) {
    const length = Math.max(2, Math.floor((prefix.length / ratio) * 0.995));
    const lineEnd = prefix.lastIndexOf("\n", length - 1) + 1;
    prefix = cutAt(prefix, lineEnd > length * 0.9 ? lineEnd : length);
  }
  return prefix.length < text.length ? beforeCutFlag(prefix) : prefix;
}

/** Returns a text unchanged if it fits in a tool result, or else a prefix with a note of how much was cut. */
export function truncateToResult(text: string): string {
  const markIfCut = (prefix: string): string =>
    prefix.length === text.length
      ? prefix
      : `${prefix}\n[Cut here: ${text.length - prefix.length} more characters.]`;
  return markIfCut(fittingPrefix(text, markIfCut));
}
