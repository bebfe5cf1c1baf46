import { createNameFilter } from "../matching/name-filter.ts";
import { checkCount } from "../model/limits.ts";
import { LONGEST_NAME, type SkillInfo } from "../model/skill.ts";
import { compareText, cutAt } from "../model/text.ts";
import { descriptionText, nameText } from "./as-text.ts";

/** How to render the list. */
export interface CatalogOptions {
  /** The most characters that the text may take. Default 16,000; `Infinity` lists everything in full. */
  budget?: number;
  /** Globs over names. These skills are described first, however large the library is. */
  pin?: readonly string[];
  /** Names to describe, best first, when the library is too large to list. */
  suggested?: readonly string[];
}

/** The list that a model gets. */
export interface RenderedCatalog {
  /** Empty when there are no skills. */
  text: string;
  /** The skills that the text names with part of their description, or none of it. */
  shortened: string[];
  /** The skills that the text does not name. */
  omitted: string[];
  /** Which form fitted the budget: full descriptions, shortened ones, or the instruction to search. */
  form: "full" | "shortened" | "search";
}

/** What is said before the skills. Each text ends with a line break. */
export interface Wording {
  list: string;
  /** For a library that is too large to list. The first that fits is used. */
  search(count: number): string[];
}

/** A skill's line, and the most characters that its description may take. */
interface Line {
  name: string;
  label: string;
  description: string;
  cap: number;
}

const DEFAULT_BUDGET = 16_000;
const SHORTEST_DESCRIPTION = 80;
const LONGEST_SUGGESTION = 300;
const OPEN = "<available_skills>\n";
const CLOSE = "</available_skills>";

const FOR_AGENTS: Wording = {
  list:
    "You have skills: instructions for particular kinds of task. When a task fits a description below, " +
    "call load_skill with that skill's name before you start, and follow what it says.\n",
  search: (count) => [
    `You have ${count} skills: instructions for particular kinds of task. They are too many to describe ` +
      "here. Before you start a task, call search_skills with a few words about it, then call load_skill with the " +
      "name of a skill that fits, and follow what it says.\n",
    `You have ${count} skills. Find one with search_skills, then call load_skill.\n`,
  ],
};

/**
 * Renders the list of skills for a model, within a budget. The same skills give the same bytes, in any order, and
 * no name or description can forge an entry or close the list.
 */
export function renderCatalog(skills: readonly SkillInfo[], options: CatalogOptions = {}): RenderedCatalog {
  return renderCatalogIn(FOR_AGENTS, skills, options);
}

export function renderCatalogIn(
  wording: Wording,
  skills: readonly SkillInfo[],
  options: CatalogOptions,
): RenderedCatalog {
  const budget = checkCount("budget", options.budget ?? DEFAULT_BUDGET);
  const isPinned = matcherOf(options.pin);
  if (skills.length === 0) return { text: "", shortened: [], omitted: [], form: "full" };

  const pinned: SkillInfo[] = [];
  const others: SkillInfo[] = [];
  const tooLong: string[] = [];
  for (const skill of skills.toSorted((a, b) => compareText(a.name, b.name))) {
    if (skill.name.length > LONGEST_NAME && budget !== Infinity) tooLong.push(skill.name);
    else (isPinned(skill.name) ? pinned : others).push(skill);
  }
  const rendered =
    renderList(wording.list, pinned, others, budget) ??
    renderSearchNotice(wording.search(skills.length), pinned, others, budget, options.suggested ?? []);
  rendered.omitted.push(...tooLong);
  return rendered;
}

/** A skill's line in a list, with all of its description. */
export function skillLine(skill: SkillInfo): string {
  return writeLine(toLine(skill, Infinity));
}

/** A few skills, in the form of the list. */
export function suggestionLines(skills: readonly SkillInfo[]): string {
  return OPEN + skills.map((skill) => writeLine(toLine(skill, LONGEST_SUGGESTION))).join("") + CLOSE;
}

function matcherOf(pin: readonly string[] | undefined): (name: string) => boolean {
  if (pin === undefined) return () => false;
  const filter = createNameFilter(pin as string[], undefined, "pin");
  return (name) => filter([name, name.slice(name.lastIndexOf(":") + 1)]) === undefined;
}

function renderList(
  intro: string,
  pinned: SkillInfo[],
  others: SkillInfo[],
  budget: number,
): RenderedCatalog | undefined {
  const room = budget - intro.length - OPEN.length - CLOSE.length;
  // The pinned skills leave the others only their least.
  const least = shareRoom(others, room, SHORTEST_DESCRIPTION);
  const first = least && shareRoom(pinned, room - lengthOf(least), Infinity);
  const rest = first && shareRoom(others, room - lengthOf(first), Infinity);
  if (!first || !rest) return undefined;
  const lines = [...first, ...rest];
  const shortened = cutNames(lines);
  const text = intro + OPEN + lines.map(writeLine).join("") + CLOSE;
  return { text, shortened, omitted: [], form: shortened.length > 0 ? "shortened" : "full" };
}

function renderSearchNotice(
  notices: string[],
  pinned: SkillInfo[],
  others: SkillInfo[],
  budget: number,
  suggested: readonly string[],
): RenderedCatalog {
  const notice = notices.find((each) => each.length <= budget) ?? "";
  let room = notice === "" ? 0 : budget - notice.length - OPEN.length - CLOSE.length;
  const wanted = [
    ...(shareRoom(pinned, room, Infinity) ?? pinned.map((skill) => toLine(skill, SHORTEST_DESCRIPTION))),
    ...[...new Set(suggested)]
      .flatMap((name) => others.find((skill) => skill.name === name) ?? [])
      .map((skill) => toLine(skill, LONGEST_SUGGESTION)),
  ];
  const lines: Line[] = [];
  for (const line of wanted) {
    if (writeLine(line).length > room) continue;
    room -= writeLine(line).length;
    lines.push(line);
  }

  const described = new Set(lines.map((line) => line.name));
  const rest = pinned
    .concat(others)
    .map((skill) => skill.name)
    .filter((name) => !described.has(name));
  const names = rest.length > 0 && rest.length * 3 <= room ? `Names: ${rest.map(nameText).join(", ")}\n` : "";
  const named = names !== "" && names.length <= room;
  const list = lines.map(writeLine).join("") + (named ? names : "");
  return {
    text: list === "" ? notice.trimEnd() : notice + OPEN + list + CLOSE,
    shortened: cutNames(lines)
      .concat(named ? rest : [])
      .sort(compareText),
    omitted: named ? [] : rest,
    form: "search",
  };
}

/**
 * Lines that fit in `room`: short descriptions stay whole, and the rest share what is left, up to `most` characters
 * each. It gives nothing if they cannot each keep a few words.
 */
function shareRoom(skills: SkillInfo[], room: number, most: number): Line[] | undefined {
  const lines: Line[] = [];
  let left = room;
  let least = 0;
  for (const skill of skills) {
    const line = toLine(skill, most);
    lines.push(line);
    left -= line.label.length + "- : \n".length;
    least += Math.min(line.description.length, SHORTEST_DESCRIPTION);
    if (least > left) return undefined;
  }
  const lengths = lines.map((line) => line.description.length).sort((a, b) => a - b);
  for (const [index, length] of lengths.entries()) {
    const share = Math.floor(left / (lengths.length - index));
    if (length > share) return lines.map((line) => ({ ...line, cap: Math.min(share, most) }));
    left -= length;
  }
  return lines;
}

/** The room that lines are sure to need no more than. */
function lengthOf(lines: Line[]): number {
  return lines.reduce(
    (sum, { label, description, cap }) =>
      sum + label.length + "- : \n".length + Math.min(description.length, cap),
    0,
  );
}

function cutNames(lines: Line[]): string[] {
  return lines.filter(({ description, cap }) => description.length > cap).map((line) => line.name);
}

function toLine(skill: SkillInfo, cap: number): Line {
  return { name: skill.name, label: nameText(skill.name), description: descriptionText(skill), cap };
}

function writeLine({ label, description, cap }: Line): string {
  return `- ${label}: ${description.length > cap ? shorten(description, cap) : description}\n`;
}

/** Ends at a word, unless that would lose more than a few characters. */
function shorten(text: string, length: number): string {
  const kept = cutAt(text, length - 1);
  const lastSpace = text.lastIndexOf(" ", kept.length);
  return `${kept.length - lastSpace <= 8 ? kept.slice(0, lastSpace) : kept}…`;
}
