import { unicodeEscape } from "../model/text.ts";

const PLAIN_WORD = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)[\p{L}_][\p{L}\p{N}_-]*$/iu;

/** Quotes a text for YAML: a JSON string, with the characters that YAML does not allow escaped too. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff]/g, unicodeEscape);
}

/** Quotes a word only if some version of YAML would not read it as a string, as with `no` or `1.0`. */
export function quoteIfNeeded(word: string): string {
  return PLAIN_WORD.test(word) ? word : quote(word);
}
