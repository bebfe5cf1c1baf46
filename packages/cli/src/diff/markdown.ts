import type { FileChange, SkillChange } from "@skillspool/core/authoring";
import { count } from "../output.ts";
import { describeFile, describeSkill, headline, inline, placeOf, visiblePatch } from "./describe.ts";

/** A GitHub comment holds 65,536 characters. The rest is for the headings, and the note on what was left out. */
const ROOM = 64_500;
const ROOM_FOR_A_LIST = 12_000;
/** Limits on each patch, and on each skill's facts. The first under which everything fits is used, or else the last. */
const PATCH_LENGTHS = [Infinity, 16_000, 8000, 4000];
const FACT_COUNTS = [Infinity, 40, 20, 10, 5, 2];

/** A part of the comment, and a phrase for each kind of thing that did not fit in it. */
interface Section {
  text: string;
  leftOut: string[];
}

/** The diff as one GitHub comment. All text from a skill is in code spans or fences, where nothing is live. */
export function diffAsMarkdown(skills: SkillChange[]): string {
  const title = `### ${headline(skills)}\n\n`;
  if (skills.length === 0) return title;
  const list = fit(skills, (skill) => `- ${describeSkill(skill, code)}\n`, ROOM_FOR_A_LIST);
  const facts = factSection(skills.filter((skill) => skill.facts.length > 0));
  const files = fileSection(skills, ROOM - list.text.length - facts.text.length);
  const leftOut = [...phrase(list.rest.length, "skill"), ...facts.leftOut, ...files.leftOut].join(", ");
  const note = `> Left out: ${leftOut}. For all of it, run \`skillspool diff\` without \`--format\`.\n\n`;
  return `${title}${leftOut && note}${list.text}\n#### New facts\n\n${facts.text}\n#### Files\n\n${files.text}`;
}

function factSection(skills: SkillChange[]): Section {
  if (skills.length === 0) return { text: "None.\n", leftOut: [] };
  const upTo = (most: number) => fit(skills, (skill) => factList(skill, most), ROOM_FOR_A_LIST);
  const most = FACT_COUNTS.find((each) => upTo(each).rest.length === 0) ?? Math.min(...FACT_COUNTS);
  const { text, shown, rest } = upTo(most);
  const missing = [...shown.flatMap(({ facts }) => facts.slice(most)), ...rest.flatMap(({ facts }) => facts)];
  return { text, leftOut: phrase(missing.length, "new fact") };
}

/** One line for each kind of fact. Neighbours that share a place name it once. */
function factList({ name, facts }: SkillChange, most: number): string {
  let text = `- ${code(name)}`;
  for (const [index, fact] of facts.slice(0, most).entries()) {
    text += fact.kind === facts[index - 1]?.kind ? ", " : `\n  - **${fact.kind}** `;
    text += code(fact.value);
    const next = index + 1 < most ? facts[index + 1] : undefined;
    if (next?.kind !== fact.kind || placeOf(next, code) !== placeOf(fact, code)) text += placeOf(fact, code);
  }
  return facts.length > most ? `${text}\n  - and ${facts.length - most} more\n` : `${text}\n`;
}

/** The patches that fit, then a list of the other files. The text of a removed file is not worth its room. */
function fileSection(skills: SkillChange[], room: number): Section {
  const files = skills.flatMap(({ name, facts, files }) => {
    const withFacts = new Set(facts.map(({ file }) => file));
    return files.map((file) => ({
      file,
      path: `${name}/${file.path}`,
      patch: file.change === "removed" ? "" : visiblePatch(file.patch ?? ""),
      rank: rank(file, withFacts.has(file.path)),
    }));
  });
  files.sort((a, b) => a.rank - b.rank || a.patch.length - b.patch.length);
  const item = ({ path, file }: (typeof files)[number]): string => `- ${code(path)}: ${describeFile(file)}\n`;
  const roomForPatches = room - fit(files, item, ROOM_FOR_A_LIST).text.length;

  const withPatch = files.filter(({ patch }) => patch !== "");
  const upTo = (length: number) =>
    fit(
      withPatch,
      ({ path, file, patch }) => patchBlock(path, file, patch, lengthFor(file, length)),
      roomForPatches,
    );
  const length = PATCH_LENGTHS.find((each) => upTo(each).rest.length === 0) ?? Math.min(...PATCH_LENGTHS);
  const patches = upTo(length);
  const shown = new Set(patches.shown);
  const others = fit(
    files.filter((each) => !shown.has(each)),
    item,
    room - patches.text.length,
  );
  const summary = `${count(others.shown.length, "file")} without a diff`;
  const isLong = others.shown.length > 10;
  const cut = patches.shown.filter(({ file, patch }) => patch.length > lengthFor(file, length));
  return {
    text: patches.text + (isLong ? details(summary, others.text) : others.text),
    leftOut: [
      ...phrase(others.rest.length, "file"),
      ...phrase(others.shown.filter(({ file }) => file.patch).length, "listed file", "the text of "),
      ...phrase(cut.length, "long diff", "the end of "),
    ],
  };
}

/** Instructions come first, then files with new facts, edits and new files. Removed files come last. */
function rank({ change, path }: FileChange, hasFacts: boolean): number {
  if (change === "removed") return 6;
  const isNew = change === "added" ? 1 : 0;
  if (path === "SKILL.md") return isNew;
  return (hasFacts ? 2 : 4) + isNew;
}

function lengthFor({ path }: FileChange, length: number): number {
  return path === "SKILL.md" ? 3 * length : length;
}

function patchBlock(path: string, file: FileChange, whole: string, length: number): string {
  const isCut = whole.length > length;
  const patch = isCut ? `${whole.slice(0, length)}…\n` : whole;
  const fence = backticksAround(patch, 3);
  // Markdown is not read in a summary, so the path is escaped as HTML.
  const title = inline(path).replace(/[^\w./ -]/gu, (found) => `&#${found.codePointAt(0)};`);
  const summary = `<code>${title}</code>: ${describeFile(file)}${isCut ? ", cut short" : ""}`;
  return details(summary, `${fence}diff\n${patch}${fence}\n`);
}

function details(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n</details>\n\n`;
}

/** Renders each item that still fits in `room` characters. */
function fit<T>(
  items: T[],
  render: (item: T) => string,
  room: number,
): { text: string; shown: T[]; rest: T[] } {
  const result = { text: "", shown: [] as T[], rest: [] as T[] };
  for (const item of items) {
    const block = render(item);
    const fits = result.text.length + block.length <= room;
    if (fits) result.text += block;
    (fits ? result.shown : result.rest).push(item);
  }
  return result;
}

function phrase(amount: number, noun: string, prefix = ""): string[] {
  return amount > 0 ? [prefix + count(amount, noun)] : [];
}

function code(text: string): string {
  const content = inline(text);
  const ticks = backticksAround(content, 1);
  const padding = ticks.length > 1 || content === "" ? " " : "";
  return ticks + padding + content + padding + ticks;
}

/** Returns a run of backticks that is longer than any in the text. */
function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}
