/** The order of every list: by code unit, whatever the locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/**
 * Copies a substring before it is stored. In V8, a slice points into its parent string, and keeps all of it in memory.
 */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}

/** Returns the first `length` code units of a text, or one fewer if that would split a surrogate pair. */
export function cutAt(text: string, length: number): string {
  return text.slice(0, (text.codePointAt(length - 1) ?? 0) > 0xffff ? length - 1 : length);
}

/** Writes characters as the `\u001b` escapes that JSON and YAML read. */
export function unicodeEscape(characters: string): string {
  return characters.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
