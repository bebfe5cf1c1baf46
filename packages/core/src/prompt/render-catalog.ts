import { createNameFilter } from "../matching/name-filter.ts";
import { checkCount } from "../model/limits.ts";
import { LONGEST_NAME, type SkillInfo } from "../model/skill.ts";
import { compareText, cutAt } from "../model/text.ts";
import { descriptionText, nameText } from "./as-text.ts";

/** How to render the catalog: the list of skills that a model gets. */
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

/** The instructions that precede the skills. Each text ends with a line break. */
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
  maxDescription: number;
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
 *
 * @example
 * ```ts
 * const skills = new Skills({ sources: ["./skills"] });
 * const { text, omitted } = renderCatalog(await skills.list(), { budget: 8000, pin: ["deploy"] });
 * ```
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
    else if (isPinned(skill.name)) pinned.push(skill);
    else others.push(skill);
  }
  const rendered =
    renderList(wording.list, pinned, others, budget) ??
    renderSearchNotice(wording.search(skills.length), pinned, others, budget, options.suggested ?? []);
  rendered.omitted.push(...tooLong);
  return rendered;
}

/** Renders a skill's line of the catalog, with its full description. */
export function skillLine(skill: SkillInfo): string {
  return writeLine(toLine(skill, Infinity));
}

/** Renders suggested skills in the catalog's format. */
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
  const space = budget - intro.length - OPEN.length - CLOSE.length;
  // Reserve the minimum for the other skills, fit the pinned ones into the rest, then let the others use what is left.
  const minimum = fitLines(others, space, SHORTEST_DESCRIPTION);
  if (!minimum) return undefined;
  const pinnedLines = fitLines(pinned, space - lengthOf(minimum), Infinity);
  if (!pinnedLines) return undefined;
  const otherLines = fitLines(others, space - lengthOf(pinnedLines), Infinity);
  if (!otherLines) return undefined;
  const lines = [...pinnedLines, ...otherLines];
  const shortened = shortenedNames(lines);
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
  let space = notice === "" ? 0 : budget - notice.length - OPEN.length - CLOSE.length;
  const wanted = [
    ...(fitLines(pinned, space, Infinity) ?? pinned.map((skill) => toLine(skill, SHORTEST_DESCRIPTION))),
    ...[...new Set(suggested)]
      .flatMap((name) => others.find((skill) => skill.name === name) ?? [])
      .map((skill) => toLine(skill, LONGEST_SUGGESTION)),
  ];
  const lines: Line[] = [];
  for (const line of wanted) {
    if (writeLine(line).length > space) continue;
    space -= writeLine(line).length;
    lines.push(line);
  }

  const described = new Set(lines.map((line) => line.name));
  const rest = pinned
    .concat(others)
    .map((skill) => skill.name)
    .filter((name) => !described.has(name));
  const names =
    rest.length > 0 && rest.length * 3 <= space ? `Names: ${rest.map(nameText).join(", ")}\n` : "";
  const named = names !== "" && names.length <= space;
  const list = lines.map(writeLine).join("") + (named ? names : "");
  return {
    text: list === "" ? notice.trimEnd() : notice + OPEN + list + CLOSE,
    shortened: shortenedNames(lines)
      .concat(named ? rest : [])
      .sort(compareText),
    omitted: named ? [] : rest,
    form: "search",
  };
}

/**
 * Fits the skills' lines into `space` characters: short descriptions stay whole, and the others share the rest equally,
 * up to `maxLength` each. Returns `undefined` if they cannot each keep `SHORTEST_DESCRIPTION` characters.
 */
function fitLines(skills: SkillInfo[], space: number, maxLength: number): Line[] | undefined {
  const lines: Line[] = [];
  let remaining = space;
  let minimumNeeded = 0;
  for (const skill of skills) {
    const line = toLine(skill, maxLength);
    lines.push(line);
    remaining -= line.label.length + "- : \n".length;
    minimumNeeded += Math.min(line.description.length, SHORTEST_DESCRIPTION);
    if (minimumNeeded > remaining) return undefined;
  }
  const lengths = lines.map((line) => line.description.length).sort((a, b) => a - b);
  for (const [index, length] of lengths.entries()) {
    const share = Math.floor(remaining / (lengths.length - index));
    if (length > share) return lines.map((line) => ({ ...line, maxDescription: Math.min(share, maxLength) }));
    remaining -= length;
  }
  return lines;
}

/** Returns an upper bound on the rendered length of the lines. */
function lengthOf(lines: Line[]): number {
  return lines.reduce(
    (sum, { label, description, maxDescription }) =>
      sum + label.length + "- : \n".length + Math.min(description.length, maxDescription),
    0,
  );
}

function shortenedNames(lines: Line[]): string[] {
  return lines
    .filter(({ description, maxDescription }) => description.length > maxDescription)
    .map((line) => line.name);
}

function toLine(skill: SkillInfo, maxDescription: number): Line {
  return {
    name: skill.name,
    label: nameText(skill.name),
    description: descriptionText(skill),
    maxDescription,
  };
}

function writeLine({ label, description, maxDescription }: Line): string {
  return `- ${label}: ${description.length > maxDescription ? shorten(description, maxDescription) : description}\n`;
}

/** Truncates at a word boundary, unless that would lose more than a few characters. */
function shorten(text: string, length: number): string {
  const prefix = cutAt(text, length - 1);
  const lastSpace = text.lastIndexOf(" ", prefix.length);
  return `${prefix.length - lastSpace <= 8 ? prefix.slice(0, lastSpace) : prefix}…`;
}
