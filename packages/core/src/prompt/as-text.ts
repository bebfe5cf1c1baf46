import type { SkillInfo } from "../model/skill.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";
import { unicodeEscape } from "../model/text.ts";

// Ranges stand in for Unicode properties, each of which would add to the time that importing core takes.

/** What Unicode calls default ignorable, and the annotation marks: characters that show nothing, or reorder text. */
const INVISIBLE =
  String.raw`\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164` +
  String.raw`\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{e0fff}`;
const CONTROL = String.raw`\x00-\x1f\x7f-\x9f`;
const VISIBLE_NOT_ASCII = String.raw`[^\x00-\x9f\s${INVISIBLE}]`;
/** Persian, the Indic scripts and emoji need a joiner or the emoji selector after a character, so that is group 1. */
const NEEDED_OR_NOT = new RegExp(
  String.raw`(?=[${INVISIBLE}])(?:(?<=${VISIBLE_NOT_ASCII})(\ufe0f?[\u200c\u200d](?=${VISIBLE_NOT_ASCII})|\ufe0f)|[\s\S])`,
  "gu",
);
const GAP = new RegExp(String.raw`[\s${CONTROL}]{2,}|(?! )[\s${CONTROL}]`, "g");
const ESCAPED_IN_LINE = new RegExp(String.raw`[<>\u2028\u2029${CONTROL}${INVISIBLE}]`, "gu");
const PLAIN_NAME = /^[\w./:\u00c0-\u024f\u0400-\u04ff\u3041-\u3163\u3165-\u9fff\uac00-\ud7a3-]+$/;
/** Any `<` but that of a comparison, such as `p < 0.05` or `<=2`. */
const TAG_START = /<(?! ?[\d=$-])/g;

const OWN_TAGS = ["available_skills", "active_skill", "skill_content"];
/** The start of what may be a tag once invisible characters are taken out. */
const MAYBE_TAG = new RegExp(String.raw`<[\s/\w${CONTROL}${INVISIBLE}]*`, "gu");
const UNSEEN = new RegExp(String.raw`[\s/${CONTROL}${INVISIBLE}]`, "gu");

/** What a skill does and when to use it, as one line that hides nothing and opens or closes no tag. */
export function descriptionText({ description, whenToUse }: Omit<SkillInfo, "name">): string {
  const text = whenToUse ? `${description} ${whenToUse}` : description;
  return text.replace(NEEDED_OR_NOT, "$1").replace(GAP, " ").trim().replace(TAG_START, "&lt;");
}

/** A name as it is or, if it could pass for something else, as a JSON string that a tool call can repeat. */
export function nameText(name: string): string {
  return PLAIN_NAME.test(name) ? name : quotedName(name);
}

export function quotedName(name: string): string {
  return lineText(JSON.stringify(name));
}

/** A path or the like, kept to its line. */
export function lineText(text: string): string {
  return text.replace(ESCAPED_IN_LINE, unicodeEscape);
}

/** A body or an asset without tag characters, and unable to open or close the blocks that Skillspool writes. */
export function bodyText(text: string): string {
  // Removal comes first, so that whatever it joins together is escaped too.
  return withoutTagCharacters(text).replace(MAYBE_TAG, (start) => {
    const rest = start.slice(1);
    const name = rest.replace(UNSEEN, "").toLowerCase();
    return OWN_TAGS.some((tag) => name.startsWith(tag)) ? `&lt;${rest}` : start;
  });
}
