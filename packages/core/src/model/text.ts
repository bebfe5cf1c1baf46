/** The order of every list: by code unit, whatever the locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** Copies a substring that is to be kept. V8 holds one as a view, which would keep the whole text alive. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}

/** The first `length` code units of a text, or one fewer if that would split a character. */
export function cutAt(text: string, length: number): string {
  return text.slice(0, (text.codePointAt(length - 1) ?? 0) > 0xffff ? length - 1 : length);
}

/** Writes characters as the `\u001b` escapes that JSON and YAML read. */
export function unicodeEscape(characters: string): string {
  return characters.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
