import { checkCount } from "../model/limits.ts";
import type { SkillInfo } from "../model/skill.ts";
import { compareText, cutAt } from "../model/text.ts";
import { descriptionText, nameText } from "./as-text.ts";

/** How to render the list. */
export interface CatalogOptions {
  /** The most characters that the text may take. Default 16,000; `Infinity` lists everything in full. */
  budget?: number;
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

interface Line {
  name: string;
  label: string;
  description: string;
}

const DEFAULT_BUDGET = 16_000;
const SHORTEST_DESCRIPTION = 80;
const LONGEST_SUGGESTION = 300;

const OPEN = "<available_skills>\n";
const CLOSE = "</available_skills>";
const LIST_INSTRUCTION =
  "You have skills: instructions for particular kinds of task. When a task fits a description below, " +
  "call load_skill with that skill's name before you start, and follow what it says.\n";

/**
 * Renders the list of skills for a model, within a budget. The same skills give the same bytes, in any order, and
 * no name or description can forge an entry or close the list.
 */
export function renderCatalog(skills: readonly SkillInfo[], options: CatalogOptions = {}): RenderedCatalog {
  const budget = checkCount("budget", options.budget ?? DEFAULT_BUDGET);
  if (skills.length === 0) return { text: "", shortened: [], omitted: [], form: "full" };
  const ordered = skills.toSorted((a, b) => compareText(a.name, b.name));
  return renderList(ordered, budget) ?? renderSearchNotice(ordered, budget, options.suggested ?? []);
}

function renderList(skills: SkillInfo[], budget: number): RenderedCatalog | undefined {
  let room = budget - LIST_INSTRUCTION.length - OPEN.length - CLOSE.length;
  const lines: Line[] = [];
  let least = 0;
  for (const skill of skills) {
    const line = toLine(skill);
    lines.push(line);
    room -= writeLine({ ...line, description: "" }, 0).length;
    least += Math.min(line.description.length, SHORTEST_DESCRIPTION);
    if (least > room) return undefined;
  }
  const cap = evenCap(lines, room);
  const shortened = lines.filter((line) => line.description.length > cap).map((line) => line.name);
  const text = LIST_INSTRUCTION + OPEN + lines.map((line) => writeLine(line, cap)).join("") + CLOSE;
  return { text, shortened, omitted: [], form: shortened.length > 0 ? "shortened" : "full" };
}

/** The greatest length that descriptions may keep: short ones stay whole, and the rest share what is left. */
function evenCap(lines: Line[], room: number): number {
  const lengths = lines.map((line) => line.description.length).sort((a, b) => a - b);
  let left = room;
  for (const [index, length] of lengths.entries()) {
    const share = Math.floor(left / (lengths.length - index));
    if (length > share) return share;
    left -= length;
  }
  return Infinity;
}

function renderSearchNotice(
  skills: SkillInfo[],
  budget: number,
  suggested: readonly string[],
): RenderedCatalog {
  const notices = [
    `You have ${skills.length} skills: instructions for particular kinds of task. They are too many to describe ` +
      "here. Before you start a task, call search_skills with a few words about it, then call load_skill with the " +
      "name of a skill that fits, and follow what it says.\n",
    `You have ${skills.length} skills. Find one with search_skills, then call load_skill.\n`,
  ];
  const notice = notices.find((each) => each.length <= budget) ?? "";
  let room = budget - notice.length - OPEN.length - CLOSE.length;

  let list = "";
  const described = new Map<string, Line>();
  for (const name of new Set(suggested)) {
    const skill = skills.find((each) => each.name === name);
    const line = skill && toLine(skill);
    const text = line ? writeLine(line, LONGEST_SUGGESTION) : "";
    if (!line || notice === "" || text.length > room) continue;
    described.set(name, line);
    list += text;
    room -= text.length;
  }

  const others = skills.map((skill) => skill.name).filter((name) => !described.has(name));
  const names =
    others.length > 0 && others.length * 3 <= room ? `Names: ${others.map(nameText).join(", ")}\n` : "";
  const named = notice !== "" && names !== "" && names.length <= room;
  if (named) list += names;

  const cut = [...described.values()].filter((line) => line.description.length > LONGEST_SUGGESTION);
  return {
    text: list === "" ? notice.trimEnd() : notice + OPEN + list + CLOSE,
    shortened: [...cut.map((line) => line.name), ...(named ? others : [])].sort(compareText),
    omitted: named ? [] : others,
    form: "search",
  };
}

function toLine({ name, description }: SkillInfo): Line {
  return { name, label: nameText(name), description: descriptionText(description) };
}

function writeLine({ label, description }: Line, cap: number): string {
  return `- ${label}: ${description.length > cap ? shorten(description, cap) : description}\n`;
}

/** Ends at a word, unless that would lose more than a few characters. */
function shorten(text: string, length: number): string {
  const kept = cutAt(text, length - 1);
  const lastSpace = text.lastIndexOf(" ", kept.length);
  return `${kept.length - lastSpace <= 8 ? kept.slice(0, lastSpace) : kept}…`;
}
