import { stem } from "porter2";
import { STOP_WORDS } from "./stop-words.ts";

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const LETTERS = /[\p{L}\p{N}\p{M}]+(?:\+\+|#(?!\w))?/gu;
const SCRIPT_RUN = new RegExp(`([${UNSPACED}]+)|[^${UNSPACED}]+`, "gu");
const ACCENT = /[\u0300-\u036f]/g;
/** ASCII forms of the letters that Unicode normalization does not decompose. */
const UNSTROKED: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };
const STROKED = new RegExp(`[${Object.keys(UNSTROKED).join("")}]`, "giu");
/** One part of a camelCase word: `merge`, `PDF` and `Pages` in `mergePDFPages`. */
const PART = /.+?(?:(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|$)/gu;
/** Splitting is slow, and `Word` and `WORD` have no parts. */
const MAY_HAVE_PARTS = /^(?![A-Z](?:[a-z\d]*|[A-Z\d]*)$)/;
const ASCII_WORD = /^[a-z\d]+$/i;
const IDEOGRAPH = /\p{sc=Han}/u;
const LONGEST_TERM = 40;
/** Letters, digits, `+` and `#`, and all that is not ASCII but for the blocks of punctuation, arrows and box drawing. */
const WORD = /[a-zA-Z\d+#\x80-\u1fff\u2070-\u218f\u2400-\u24ff\u2c00-\uffff]+/g;
/** `pdfs`, `llms` and `gpus`, which the stemmer takes for singulars. `aws` and `dns` are too short to tell. */
const PLURAL_ACRONYM = /^(?:[^\W\daeiouy]{2,5}[^\W\daeiouys]|[^\W\daeiouy]{2}u)s$/;
/** Plurals that are recognized by their capitals, such as `PRs` and `IDs`. */
const PLURAL_CAPITALS = /^[A-Z]{2,}s$/;
/** The extension of `report.pdf`, `*.csv` or `a .docx file`, but not of `json.dumps(x)` or `example.com/page`. */
const EXTENSION = /\.[a-z][a-z\d]{0,7}(?![\w(/-]|\.\w)/gi;

/**
 * Returns the terms that a text is indexed and searched by: lowercase stems without accents, for each word and for each
 * part of a `camelCase` word. Scripts that are written without spaces are split into bigrams.
 */
export function termsOf(text: string): string[] {
  return wordsOf(text).flatMap(termsOfWord);
}

/** Splits a text into words. This is the fast step of {@link termsOf}. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Returns the terms of one word. This is the slow step of {@link termsOf}, so indexing caches it for each spelling. */
export function termsOfWord(word: string): string[] {
  const terms: string[] = [];
  if (ASCII_WORD.test(word)) return addWord(terms, word);
  for (const letters of fold(wordsOf(word).join(" ")).match(LETTERS) ?? []) {
    if (ASCII_WORD.test(letters)) addWord(terms, letters);
    else {
      for (const [run, unspaced] of letters.matchAll(SCRIPT_RUN)) {
        if (unspaced) addPairs(terms, run);
        else addWord(terms, run);
      }
    }
  }
  return terms;
}

export function extensionsIn(text: string): string[] {
  return text.match(EXTENSION) ?? [];
}

/**
 * Removes accents and full-width forms. Long runs of combining marks go first: normalizing them takes quadratic time.
 */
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
  if (lower.length <= LONGEST_TERM && !STOP_WORDS.has(lower)) {
    const mayBePlural = word.length <= 7 && lower.endsWith("s");
    const term = stem(mayBePlural && PLURAL_ACRONYM.test(lower) ? lower.slice(0, -1) : lower);
    const singular = mayBePlural && PLURAL_CAPITALS.test(word) ? stem(lower.slice(0, -1)) : term;
    terms.push(term);
    if (singular !== term) terms.push(singular);
  }
  const parts = lower !== word && MAY_HAVE_PARTS.test(word) ? (word.match(PART) ?? []) : [];
  if (parts.length > 1) for (const part of parts) addWord(terms, part);
  return terms;
}

/** Adds the bigrams of a run. One ideograph can be a word, so each ideograph is also a term. */
function addPairs(terms: string[], run: string): void {
  let previous = "";
  for (const character of run) {
    if (character === run || IDEOGRAPH.test(character)) terms.push(character);
    if (previous !== "") terms.push(previous + character);
    previous = character;
  }
}
