import { unicodeEscape } from "../model/text.ts";

const PLAIN_WORD = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)[\p{L}_][\p{L}\p{N}_-]*$/iu;

/** A JSON string is a YAML string. The characters that YAML cannot hold as they are get escapes too. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff]/g, unicodeEscape);
}

/** A word as it is, unless some version of YAML would read it as other than text. */
export function quoteIfNeeded(word: string): string {
  return PLAIN_WORD.test(word) ? word : quote(word);
}
