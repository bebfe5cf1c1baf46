import { porter2, stopword } from "#lazy";

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const LETTERS = /[\p{L}\p{N}\p{M}]+(?:\+\+|#(?!\w))?/gu;
const SCRIPT_RUN = new RegExp(`([${UNSPACED}]+)|[^${UNSPACED}]+`, "gu");
const ACCENT = /[\u0300-\u036f]/g;
/** Letters that Unicode does not take apart. */
const UNSTROKED: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };
const STROKED = new RegExp(`[${Object.keys(UNSTROKED).join("")}]`, "giu");
const CASE_BOUNDARY = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const ASCII_WORD = /^[a-z\d]+$/i;
const IDEOGRAPH = /\p{sc=Han}/u;
const LONGEST_TERM = 40;
const STOP_WORDS = new Set(stopword().eng);
const { stem } = porter2();

/**
 * The terms that a text is indexed and searched by: stems without case or accents, for each word and for each part
 * of a `camelCase` one. Scripts that are written without spaces give pairs of characters.
 */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  if (ASCII_WORD.test(text)) return addWord(terms, text);
  for (const letters of fold(text).match(LETTERS) ?? []) {
    if (ASCII_WORD.test(letters)) addWord(terms, letters);
    else {
      for (const [run, unspaced] of letters.matchAll(SCRIPT_RUN)) (unspaced ? addPairs : addWord)(terms, run);
    }
  }
  return terms;
}

/** Takes off accents and widths. A pile of marks is dropped first, since normalizing one takes quadratic time. */
function fold(text: string): string {
  const bare = text
    .replace(/\p{M}{8,}/gu, "")
    .normalize("NFKD")
    .replace(ACCENT, "")
    .normalize();
  return bare.replace(STROKED, (letter) => UNSTROKED[letter.toLowerCase()] ?? letter);
}

function addWord(terms: string[], word: string): string[] {
  const lower = word.toLowerCase();
  if (lower.length <= LONGEST_TERM && !STOP_WORDS.has(lower)) terms.push(stem(lower));
  const parts = lower.slice(1) === word.slice(1) ? [] : word.split(CASE_BOUNDARY);
  if (parts.length > 1) for (const part of parts) addWord(terms, part);
  return terms;
}

/** One ideograph can be a word, so each is a term of its own too. */
function addPairs(terms: string[], run: string): void {
  let previous = "";
  for (const character of run) {
    if (character === run || IDEOGRAPH.test(character)) terms.push(character);
    if (previous !== "") terms.push(previous + character);
    previous = character;
  }
}
