import { markTagCharacters } from "../../model/tag-characters.ts";
import type { Found } from "./fact.ts";

const HIDDEN = {
  "characters that reorder text": /[\u202d\u202e\u2066-\u2068]/,
  // One such character is common in emoji, in Persian and in pasted text. A run of them can spell a message.
  "a run of zero-width characters": /(?:[\u200b-\u200f\u2060-\u2064\ufeff]|\p{Variation_Selector}){4}/u,
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal acts on it.
  "a terminal escape": /\x1b/,
};

/** Yields the text that a person does not see and a model does. Tag characters are spelled out. */
export function* invisibleText(file: string, text: string): Iterable<Found> {
  for (const { 0: marks, index } of markTagCharacters(text).matchAll(/\ufffd+/g)) {
    const tags = text.slice(index, index + marks.length).match(/[\u{e0000}-\u{e007f}]/gu) ?? [];
    const spelled = tags.map((tag) => String.fromCharCode(tag.charCodeAt(1) & 0x7f)).join("");
    if (spelled) yield ["invisible-text", `tag characters that spell "${spelled}"`, index];
  }
  for (const [what, pattern] of Object.entries(HIDDEN)) {
    const offset = text.search(pattern);
    if (offset !== -1) yield ["invisible-text", `${what} in ${file}`, offset];
  }
}
