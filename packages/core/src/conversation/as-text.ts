import { unicodeEscape } from "../model/text.ts";

/** Control characters, and the invisible ones that can hide or reorder text. Joiners are left, as scripts need them. */
const UNSEEN = String.raw`\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}`;
const GAP = new RegExp(String.raw`[\s${UNSEEN}]{2,}|(?! )[\s${UNSEEN}]`, "gu");
const ESCAPED_IN_NAME = new RegExp(String.raw`[<>\u2028\u2029${UNSEEN}]`, "gu");
// Ranges stand in for Unicode properties, each of which would add to the time that importing core takes.
const PLAIN_NAME = /^[\w./\u00c0-\u024f\u0400-\u04ff\u3041-\u9fff\uac00-\ud7a3-]+$/;
/** Any `<` but that of a comparison, such as `p < 0.05` or `<=2`. */
const TAG_START = /<(?! ?[\d=$-])/g;
const OWN_TAG = /<(?=\s*(?:\/\s*)?(?:available_skills|active_skill))/gi;

/** A description as one line that opens and closes no tag. */
export function descriptionText(description: string): string {
  return description.replace(GAP, " ").trim().replace(TAG_START, "&lt;");
}

/** A name as it is or, if it could pass for something else, as a JSON string that a tool call can repeat. */
export function nameText(name: string): string {
  return PLAIN_NAME.test(name) ? name : quotedName(name);
}

export function quotedName(name: string): string {
  return JSON.stringify(name).replace(ESCAPED_IN_NAME, unicodeEscape);
}

/** A body as it is, but unable to open or close the blocks that Skillspool writes. */
export function bodyText(body: string): string {
  return body.trim().replace(OWN_TAG, "&lt;");
}
