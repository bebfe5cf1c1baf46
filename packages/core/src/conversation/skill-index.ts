import { digestOf } from "../model/digest.ts";
import { encode } from "../model/utf8.ts";
import { nameText } from "../prompt/as-text.ts";
import { renderCatalogIn, type Wording } from "../prompt/render-catalog.ts";
import { perView, type View } from "../skills/view.ts";
import { quickHash } from "./quick-hash.ts";

/** Each skill's name with a hash of its description. Two indexes show what has changed, even in a list that names none. */
export interface SkillIndex {
  text: string;
  digest: string;
}

const BUDGET = { min: 1000, max: 4000 };
const REMOVED_BUDGET = 1000;
const WORDING: Wording = {
  list: "These skills are new, or have a new description. When a task fits one, call load_skill with its name.\n",
  search: (count) => [`${count} skills are new, or have a new description. Find them with search_skills.\n`],
};

const hashesOf = perView(({ skills }) => {
  return new Map(
    skills.map((skill) => [skill.name, quickHash(`${skill.description}\n${skill.whenToUse ?? ""}`)]),
  );
});

export const indexOf: (view: View) => Promise<SkillIndex> = perView(async (view) => {
  const text = JSON.stringify([...hashesOf(view)]);
  return { text, digest: await digestOf(encode(text)) };
});

/** Tells a model how a view's skills differ from those of an earlier index, in about `room` characters. */
export function listChanges(view: View, earlierIndex: string, room: number): string[] {
  const before = new Map<string, string>(JSON.parse(earlierIndex));
  const now = hashesOf(view);
  const changed = view.skills.filter(({ name }) => before.get(name) !== now.get(name));
  const removed = [...before.keys()].filter((name) => !now.has(name));
  const budget = Math.min(BUDGET.max, Math.max(BUDGET.min, room));
  return [renderCatalogIn(WORDING, changed, { budget }).text, removedText(removed)].filter(Boolean);
}

function removedText(names: readonly string[]): string {
  if (names.length === 0) return "";
  const labels = names.map(nameText).join(", ");
  if (labels.length <= REMOVED_BUDGET) return `These skills are no longer available: ${labels}`;
  return `${names.length} skills are no longer available. Use search_skills to see which still are.`;
}
