// Unicode's tag characters, U+E0000 to U+E007F, are a copy of ASCII that people cannot see and models can read.

/**
 * The flags of England, Scotland and Wales: a black flag, then `gbeng`, `gbsct` or `gbwls` and an end mark in tag
 * characters. Unicode recommends no other tag sequence, and a row of made-up flags could spell a sentence.
 */
const FLAG =
  String.raw`\u{1f3f4}\u{e0067}\u{e0062}` +
  String.raw`(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}`;
/**
 * Also matches a tag character's lone low surrogate: truncation could leak one, and a removal could pair it up again.
 */
const FLAG_OR_HIDDEN = new RegExp(String.raw`(?<flag>${FLAG})|[\u{e0000}-\u{e007f}\udc00-\udc7f]`, "gu");
const UNFINISHED_FLAG = /\u{1f3f4}[\u{e0061}-\u{e007a}]{0,5}$/u;

/** Removes the tag characters that are not part of a flag. */
export function withoutTagCharacters(text: string): string {
  return text.replace(FLAG_OR_HIDDEN, "$<flag>");
}

/** Replaces what {@link withoutTagCharacters} removes with visible marks, so that offsets stay the same. */
export function markTagCharacters(text: string): string {
  return text.replace(FLAG_OR_HIDDEN, (found, flag?: string) => flag ?? "\ufffd".repeat(found.length));
}

/** Returns the offset of the first tag character that is not part of a flag. */
export function findTagCharacter(text: string): number | undefined {
  for (const { groups, index } of text.matchAll(FLAG_OR_HIDDEN)) if (!groups?.flag) return index;
  return undefined;
}

/** Removes a partial flag from the end of a truncated text, unless nothing would be left. */
export function beforeCutFlag(prefix: string): string {
  return prefix.replace(UNFINISHED_FLAG, "") || prefix;
}
