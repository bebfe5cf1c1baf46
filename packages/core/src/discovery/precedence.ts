import { compareText } from "../model/text.ts";
import { type Folder, lineage } from "./folder.ts";
import type { SkillRecord } from "./record.ts";

/** Where clients keep skills in a project, each in a `skills` folder. */
export const PROJECT_FOLDERS = [
  ".agents",
  ".claude",
  ".cursor",
  ".codex",
  ".gemini",
  ".github",
  ".opencode",
  ".windsurf",
  ".kiro",
];
/** The same in the home folder. */
export const HOME_FOLDERS = [
  ".agents",
  ".claude",
  ".cursor",
  ".codex",
  ".gemini",
  ".copilot",
  ".config/opencode",
  ".codeium/windsurf",
  ".kiro",
];

const STANDARD = new Set([...PROJECT_FOLDERS, ...HOME_FOLDERS].flatMap((folder) => folder.split("/")));
/** A name that ends in a version, and its parts: `kit-`, `1.2.0` and `-beta.1`. A number within a word, as in `week2`, is none. */
const VERSIONED = /^(|.*?[-_@ ](?=v|\d+\.))v?(\d{1,9}(?:\.\d{1,9}){0,3})(-[a-z][\w.]*)?(?:\+.*)?$/i;
const HIGHEST = 1e10 - 1;

/**
 * Sorts records by name. Among records of one name, the winner comes first: the one in a folder of that name, then through no hidden folder but
 * the standard ones, then shallower, then the higher version, then by path.
 */
export function compareRecords(a: SkillRecord, b: SkillRecord): number {
  const [one, other] = [a.file.folder, b.file.folder];
  return (
    compareText(a.entry.name, b.entry.name) ||
    Number(isMisplaced(a)) - Number(isMisplaced(b)) ||
    Number(isInHiddenFolder(one)) - Number(isInHiddenFolder(other)) ||
    one.depth - other.depth ||
    compareText(sortKey(one), sortKey(other)) ||
    compareText(one.location, other.location)
  );
}

function isMisplaced({ entry, file }: SkillRecord): boolean {
  return file.folder.name.normalize() !== entry.name;
}

function isInHiddenFolder(folder: Folder): boolean {
  return lineage(folder).some(({ name, depth }) => depth > 0 && name.startsWith(".") && !STANDARD.has(name));
}

function sortKey(folder: Folder): string {
  return lineage(folder)
    .reverse()
    .map(({ name }) => newestFirst(name))
    .join("\0");
}

/** Rewrites a version so that, as text, `1.10.0` comes before `1.9.0`, and that before `1.9.0-beta`. */
function newestFirst(name: string): string {
  const [, start, version, prerelease] = VERSIONED.exec(name) ?? [];
  if (version === undefined) return name;
  const invert = (number = "0"): string => String(HIGHEST - Number(number));
  const parts = version.split(".");
  const numbers = [0, 1, 2, 3].map((index) => invert(parts[index])).join("");
  const stage = prerelease
    ?.replace(/\d{1,9}/g, invert)
    .replace(/[a-z]/g, (letter) => String.fromCharCode(219 - letter.charCodeAt(0)));
  return `${start}\x01${numbers}${stage ?? ""}`;
}
