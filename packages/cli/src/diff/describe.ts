import type { Fact, FileChange, SkillChange } from "@skillspool/core/authoring";
import { count, withoutCommands } from "../output.ts";

/** Marks text from a skill, so that a format can keep it apart from the report's own words. */
export type Quote = (text: string) => string;

/** Control, format and ignorable characters, other than tab, line feed and the selector that colours an emoji. */
const INVISIBLE =
  /(?![\t\n]|(?<=\p{Extended_Pictographic})\ufe0f)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const LONGEST_VALUE = 300;

/** Writes each invisible character as an escape, such as `\u{200b}`. */
export function visible(text: string): string {
  return withoutCommands(text.replace(INVISIBLE, (found) => `\\u{${found.codePointAt(0)?.toString(16)}}`));
}

/** A name or value, visible and on one line. */
export function inline(text: string): string {
  const short = text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
  return visible(short).replaceAll("\n", "\\n");
}

/** A file's hunks. Carriage returns are shown unless every line has one. */
export function visiblePatch(patch: string): string {
  const hasPlainLine = /(?:^|\n)[-+ ][^\n]*(?<!\r)\n(?!\\)/.test(patch);
  return visible(hasPlainLine ? patch : patch.replaceAll("\r\n", "\n"));
}

export function headline(skills: SkillChange[]): string {
  if (skills.length === 0) return "No skills differ";
  const parts = ["added", "removed", "changed"].map(
    (kind) => `${skills.filter(({ change }) => change === kind).length} ${kind}`,
  );
  return `Skills: ${parts.join(", ")}`;
}

/** For example: `changed pdf, now hidden (2 files, +10 -3)`. */
export function describeSkill({ name, change, before, after, files }: SkillChange, quote: Quote): string {
  const isNewState = after && after.state !== (before?.state ?? "offered");
  const state = isNewState || after?.problem ? `, ${isNewState && before ? "now " : ""}${after.state}` : "";
  const sizes = [count(files.length, "file"), ...lineCounts(files)].join(", ");
  return `${change} ${quote(name)}${state} (${sizes})${after?.problem ? `: ${quote(after.problem)}` : ""}`;
}

/** A fact about a whole file has no place, since its value names the file. */
export function placeOf({ file, line }: Fact, quote: Quote): string {
  return line === undefined ? "" : ` in ${quote(`${file}:${line}`)}`;
}

/** For example: `added, mode +x, +12 -0`, or `changed, binary, 10 → 12 bytes`. */
export function describeFile(file: FileChange): string {
  const { change, executable, omitted, size } = file;
  const parts: string[] = [change];
  if (executable !== undefined) parts.push(executable ? "mode +x" : "mode -x");
  if (omitted) parts.push(omitted, `${[size.before ?? [], size.after ?? []].flat().join(" → ")} bytes`);
  return [...parts, ...lineCounts([file])].join(", ");
}

function lineCounts(files: FileChange[]): string[] {
  const text = files.map(({ patch = "" }) => patch).join("");
  return text ? [`+${text.split("\n+").length - 1} -${text.split("\n-").length - 1}`] : [];
}
