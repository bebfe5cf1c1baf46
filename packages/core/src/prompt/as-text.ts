import type { SkillInfo } from "../model/skill.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";
import { unicodeEscape } from "../model/text.ts";

// These patterns use explicit ranges, because each Unicode property escape adds to core's import time.

/** What Unicode calls default ignorable, and the annotation marks: characters that show nothing, or reorder text. */
const INVISIBLE =
  String.raw`\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164` +
  String.raw`\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{e0fff}`;
const CONTROL = String.raw`\x00-\x1f\x7f-\x9f`;
const VISIBLE_NOT_ASCII = String.raw`[^\x00-\x9f\s${INVISIBLE}]`;
/**
 * Matches an invisible character. Group 1 captures those to keep: the joiners and the emoji selector that Persian, the
 * Indic scripts and emoji need after a visible character.
 */
const INVISIBLE_OR_JOINER = new RegExp(
  String.raw`(?=[${INVISIBLE}])(?:(?<=${VISIBLE_NOT_ASCII})(\ufe0f?[\u200c\u200d](?=${VISIBLE_NOT_ASCII})|\ufe0f)|[\s\S])`,
  "gu",
);
const GAP = new RegExp(String.raw`[\s${CONTROL}]{2,}|(?! )[\s${CONTROL}]`, "g");
const ESCAPED_IN_LINE = new RegExp(String.raw`[<>\u2028\u2029${CONTROL}${INVISIBLE}]`, "gu");
const PLAIN_NAME = /^[\w./:\u00c0-\u024f\u0400-\u04ff\u3041-\u3163\u3165-\u9fff\uac00-\ud7a3-]+$/;
/** Any `<` but that of a comparison, such as `p < 0.05` or `<=2`. */
const TAG_START = /<(?! ?[\d=$-])/g;

const OWN_TAGS = ["available_skills", "active_skill", "skill_content", "skill_update"];
/** The start of what may be a tag once invisible characters are taken out. */
const MAYBE_TAG = new RegExp(String.raw`<[\s/\w${CONTROL}${INVISIBLE}]*`, "gu");
const IGNORED_IN_TAG = new RegExp(String.raw`[\s/${CONTROL}${INVISIBLE}]`, "gu");

/** Returns `description` and `whenToUse` as one line, with invisible characters removed and tags escaped. */
export function descriptionText({ description, whenToUse }: Omit<SkillInfo, "name">): string {
  const text = whenToUse ? `${description} ${whenToUse}` : description;
  return text.replace(INVISIBLE_OR_JOINER, "$1").replace(GAP, " ").trim().replace(TAG_START, "&lt;");
}

/** Returns a plain name unchanged, and any other as a JSON string that the model can copy into a tool call. */
export function nameText(name: string): string {
  return PLAIN_NAME.test(name) ? name : quotedName(name);
}

export function quotedName(name: string): string {
  return lineText(JSON.stringify(name));
}

/** Escapes line breaks, angle brackets and invisible characters, so that a text such as a path stays on its line. */
export function lineText(text: string): string {
  return text.replace(ESCAPED_IN_LINE, unicodeEscape);
}

/** Removes tag characters from a body or an asset, and escapes Skillspool's own tags, such as `</skill_content>`. */
export function bodyText(text: string): string {
  // Remove first: the removal can join two pieces into a tag, which must then be escaped.
  return withoutTagCharacters(text).replace(MAYBE_TAG, (start) => {
    const rest = start.slice(1);
    const name = rest.replace(IGNORED_IN_TAG, "").toLowerCase();
    return OWN_TAGS.some((tag) => name.startsWith(tag)) ? `&lt;${rest}` : start;
  });
}
