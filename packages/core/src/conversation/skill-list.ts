import { search } from "../late.ts";
import type { SearchResult } from "../model/skill.ts";
import {
  type CatalogOptions,
  type RenderedCatalog,
  renderCatalog,
  suggestionLines,
} from "../prompt/render-catalog.ts";
import type { View } from "../skills/view.ts";

/** A list for a model, with the names of the skills in it. */
export interface SkillList extends RenderedCatalog {
  names: readonly string[];
}

const SUGGESTIONS_IN_LIST = 10;
const SUGGESTIONS_IN_MESSAGE = 5;
const LONGEST_QUERY = 8000;

export function listOf(view: View, options: CatalogOptions): SkillList {
  const list = renderCatalog(view.skills, options);
  const omitted = new Set(list.omitted);
  return { ...list, names: view.skills.map(({ name }) => name).filter((name) => !omitted.has(name)) };
}

/** Returns a list that describes the skills that best fit a user's message. */
export async function listSuggesting(
  view: View,
  options: CatalogOptions,
  userText: string,
): Promise<SkillList> {
  const fits = await bestFits(view, userText, SUGGESTIONS_IN_LIST);
  return listOf(view, { ...options, suggested: fits.map(({ name }) => name) });
}

/** Returns the text that suggests skills for a user's message. It is empty if none fits. */
export async function suggestionsFor(view: View, userText: string): Promise<string> {
  const fits = await bestFits(view, userText, SUGGESTIONS_IN_MESSAGE);
  if (fits.length === 0) return "";
  return `These skills may fit the request. Call load_skill for one that does.\n${suggestionLines(fits)}`;
}

async function bestFits(view: View, userText: string, limit: number): Promise<SearchResult[]> {
  const query = userText.slice(0, Math.min(LONGEST_QUERY, view.settled.settings.limits.queryLength)).trim();
  return query === "" ? [] : search(view, query, limit);
}
