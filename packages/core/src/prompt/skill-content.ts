import { InvalidActionError } from "../errors/errors.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";
import { cutAt } from "../model/text.ts";
import { bodyText, lineText, nameText, quotedName } from "./as-text.ts";
import { namedFiles } from "./named-files.ts";
import { outline } from "./outline.ts";
import { fittingStart } from "./result-size.ts";

/** A skill as a model gets it. */
export interface SkillContent {
  name: string;
  folder: string;
  /** From {@link outlineFiles}. */
  files: string;
  body: string;
}

/** The part of a body from `offset` up to `nextOffset`. Without either, it is all of it. */
export interface BodyPage {
  offset?: number | undefined;
  nextOffset?: number | undefined;
  /** That part itself, where the body at hand is not the one that the offsets count in. */
  pageText?: string | undefined;
}

/** The files that a body names may take this many characters. */
const NAMED_ROOM = 4000;
/** The other files may take about 150 tokens or, beside a long body, a few hundredths of its length. */
const FILES_ROOM = { least: 480, share: 0.025, most: 2000 };
const LONGEST_FOLDER = 1000;

/** Accounts for every file: first those that the body names, then the others by name or in a count. */
export function outlineFiles(paths: readonly string[], body: string): string {
  const text = withoutTagCharacters(body);
  const sorted = paths.toSorted();
  const listed: string[] = [];
  let used = 0;
  for (const path of namedFiles(sorted, text)) {
    used += nameText(path).length + 2;
    if (used <= NAMED_ROOM) listed.push(path);
  }
  const isListed = new Set(listed);
  const others = sorted.filter((path) => !isListed.has(path));
  const room = Math.min(FILES_ROOM.most, Math.max(FILES_ROOM.least, text.length * FILES_ROOM.share));
  return [...listed.map(nameText), outline(others, "", room, listed)].filter(Boolean).join(", ");
}

/** Writes a page of a skill. Only the first has its folder and files, and all but the last say how to read on. */
export function skillContent(
  { name, folder, files, body }: SkillContent,
  { offset = 0, nextOffset, pageText }: BodyPage = {},
): string {
  const about = offset > 0 ? "" : `${folderLine(folder)}${files && `Files: ${files}\n`}\n`;
  const text = bodyText(pageText ?? body.trim().slice(offset, nextOffset));
  const block = `<skill_content name=${quotedName(name)}>\n${about}${text}${text.endsWith("\n") ? "" : "\n"}</skill_content>`;
  return nextOffset === undefined ? block : block + readOn(nextOffset);
}

export function readOn(offset: number): string {
  return `\nThe skill goes on. Before you start, call load_skill for it with offset ${offset}.`;
}

export function folderLine(folder: string): string {
  // A site may serve a skill as one archive, so that nothing is found under its folder's URL.
  const advice = /^https?:\/\//i.test(folder) ? " (read its files with read_skill_asset, not by URL)" : "";
  return `Folder: ${cutAt(lineText(folder), LONGEST_FOLDER)}${advice}\n`;
}

/** The page that starts at `offset` and fits in a result. */
export function pageOfSkill(content: SkillContent, offset: number): BodyPage {
  const body = content.body.trim();
  checkOffset(offset, body);
  const pageOf = ({ length }: string): BodyPage => ({
    ...(offset > 0 && { offset }),
    ...(offset + length < body.length && { nextOffset: offset + length }),
  });
  return pageOf(fittingStart(body.slice(offset), (start) => skillContent(content, pageOf(start))));
}

export function checkOffset(offset: number, text: string): void {
  if (offset === 0 || offset < text.length) return;
  const cure = "Leave offset out to start again, or pass the one that a page gave.";
  throw new InvalidActionError(
    `offset ${offset} is past the end of the text (${text.length} characters). ${cure}`,
  );
}
