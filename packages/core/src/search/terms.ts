import { stem } from "porter2";
import stopword from "stopword";

/** A rough word: any run of letters, digits and non-ASCII characters. It is cheap to find; `termsOf` refines it. */
const WORD = /[0-9A-Za-z\u0080-\uffff]+(?:\+\+|#(?!\w))?/g;
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const LETTERS = /[\p{L}\p{N}\p{M}]+(?:\+\+|#)?/gu;
const SCRIPT_RUN = new RegExp(`([${UNSPACED}]+)|[^${UNSPACED}]+`, "gu");
const ACCENT = /[\u0300-\u036f]/g;
const CASE_BOUNDARY = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const LOWER_ASCII = /^[A-Za-z0-9][a-z0-9]*$/;
const IDEOGRAPH = /\p{sc=Han}/u;
const LONGEST_TERM = 40;
const STOP_WORDS = new Set(stopword.eng);

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Whether the same word is likely to come again, so that its terms are worth keeping. */
export function isShort(word: string): boolean {
  return word.length <= LONGEST_TERM;
}

/**
 * The terms that a word is indexed and searched by: stems without case or accents, for the word and for each part
 * of a `camelCase` one. Scripts that are written without spaces give pairs of characters.
 */
export function termsOf(word: string): string[] {
  if (LOWER_ASCII.test(word)) return stems([word]);
  const terms: string[][] = [];
  for (const letters of word.normalize("NFKD").replace(ACCENT, "").normalize().match(LETTERS) ?? []) {
    for (const [run, unspaced] of letters.matchAll(SCRIPT_RUN)) {
      const parts = unspaced ? [] : run.split(CASE_BOUNDARY);
      terms.push(unspaced ? pairs([...run]) : stems(parts.length > 1 ? [run, ...parts] : parts));
    }
  }
  return terms.flat();
}

function stems(words: string[]): string[] {
  const terms: string[] = [];
  for (const word of words) {
    const lower = word.toLowerCase();
    if (isShort(lower) && !STOP_WORDS.has(lower)) terms.push(stem(lower));
  }
  return terms;
}

/** One ideograph can be a word, so each is a term of its own too. */
function pairs(characters: string[]): string[] {
  if (characters.length === 1) return characters;
  const terms = characters.filter((character) => IDEOGRAPH.test(character));
  for (let index = 1; index < characters.length; index++)
    terms.push(`${characters[index - 1]}${characters[index]}`);
  return terms;
}
