import { unicodeEscape } from "./text.ts";

const UNSAFE = /[^\t\n -~\xa0-\u2029\u202f-\u2065\u206a-\uffff]/g;

/**
 * Makes text from a skill safe for a terminal or a log. Control characters other than line feed and tab, and those that
 * reorder text, become escapes such as `\u001b`, so JSON stays valid and keeps its meaning.
 *
 * @example
 * ```ts
 * console.log(terminalText("\x1b[2JHello")); // Prints \u001b[2JHello, and does not clear the screen.
 * ```
 */
export function terminalText(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNSAFE, unicodeEscape);
}
