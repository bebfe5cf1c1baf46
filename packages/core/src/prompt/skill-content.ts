import { InvalidActionError } from "../errors/errors.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";
import { cutAt } from "../model/text.ts";
import { bodyText, lineText, nameText, quotedName } from "./as-text.ts";
import { namedFiles } from "./named-files.ts";
import { outline } from "./outline.ts";
import { fittingPrefix } from "./result-size.ts";

/** A skill as a model gets it. */
export interface SkillContent {
  name: string;
  folder: string;
  /** From {@link outlineFiles}. */
  files: string;
  /** From `needsLines`. */
  needs: string;
  body: string;
}

/** The part of a body from `offset` up to `nextOffset`. Without either, the page is the whole body. */
export interface BodyPage {
  offset?: number | undefined;
  nextOffset?: number | undefined;
  /** The page's text. It is set when invisible text was removed from the body, so that the offsets no longer apply. */
  pageText?: string | undefined;
}

/** The budget, in characters, for listing the files that the body mentions. */
const NAMED_FILES_BUDGET = 4000;
/** The budget, in characters, for the other files: a share of the body's length, but at least about 150 tokens. */
const OTHER_FILES_BUDGET = { min: 480, share: 0.025, max: 2000 };
const LONGEST_FOLDER = 1000;

/** Summarizes all of a skill's files: first those that the body mentions, then the others by name or as counts. */
export function outlineFiles(paths: readonly string[], body: string): string {
  const text = withoutTagCharacters(body);
  const sorted = paths.toSorted();
  const listed: string[] = [];
  let used = 0;
  for (const path of namedFiles(sorted, text)) {
    used += nameText(path).length + 2;
    if (used <= NAMED_FILES_BUDGET) listed.push(path);
  }
  const isListed = new Set(listed);
  const others = sorted.filter((path) => !isListed.has(path));
  const budget = Math.min(
    OTHER_FILES_BUDGET.max,
    Math.max(OTHER_FILES_BUDGET.min, text.length * OTHER_FILES_BUDGET.share),
  );
  return [...listed.map(nameText), outline(others, "", budget, listed)].filter(Boolean).join(", ");
}

/**
 * Renders a page of a skill. Only the first shows the folder, files and needs, and all but the last say how to get the next.
 */
export function skillContent(
  { name, folder, files, needs, body }: SkillContent,
  { offset = 0, nextOffset, pageText }: BodyPage = {},
): string {
  const filesLine = files ? `Files: ${files}\n` : "";
  const about = offset > 0 ? "" : `${folderLine(folder)}${filesLine}${needs}\n`;
  const text = bodyText(pageText ?? body.trim().slice(offset, nextOffset));
  const block = `<skill_content name=${quotedName(name)}>\n${about}${text}${text.endsWith("\n") ? "" : "\n"}</skill_content>`;
  return nextOffset === undefined ? block : block + nextPageNote(nextOffset);
}

export function nextPageNote(offset: number): string {
  return `\nThe skill goes on. Before you start, call load_skill for it with offset ${offset}.`;
}

export function folderLine(folder: string): string {
  // A site may serve a skill as one archive, and a commit has no checkout, so nothing is found at their folders.
  const advice = /^https?:\/\/|@[\da-f]{40,64}(?:\/|$)/i.test(folder)
    ? " (read its files with read_skill_asset, not by URL)"
    : "";
  return `Folder: ${cutAt(lineText(folder), LONGEST_FOLDER)}${advice}\n`;
}

/** Returns the page that starts at `offset` and fits in a tool result. */
export function pageOfSkill(content: SkillContent, offset: number): BodyPage {
  const body = content.body.trim();
  checkOffset(offset, body);
  const pageOf = (text: string): BodyPage => {
    const page: BodyPage = {};
    if (offset > 0) page.offset = offset;
    if (offset + text.length < body.length) page.nextOffset = offset + text.length;
    return page;
  };
  return pageOf(fittingPrefix(body.slice(offset), (prefix) => skillContent(content, pageOf(prefix))));
}

export function checkOffset(offset: number, text: string): void {
  if (offset === 0 || offset < text.length) return;
  const fix = "Leave offset out to start again, or pass the one that a page gave.";
  throw new InvalidActionError(
    `offset ${offset} is past the end of the text (${text.length} characters). ${fix}`,
  );
}
