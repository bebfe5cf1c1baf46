import { ignoreLasting } from "../discovery/tree.ts";
import type { Skill } from "../model/skill.ts";
import type { View } from "../skills/view.ts";
import { bodyText, nameText, quotedName } from "./as-text.ts";
import { needsLines } from "./needs.ts";
import type { Places } from "./places.ts";
import { bodyFor, folderFor } from "./places.ts";
import { folderLine } from "./skill-content.ts";

/** The bodies of the skills that apply to a request. */
export interface RenderedActive {
  /** Empty when there are no skills. */
  text: string;
  /** The skills whose bodies are in the text. */
  included: string[];
  /** The skills that did not fit, which the model is told to load. */
  deferred: string[];
  /** The skills that were passed over. `Skills.diagnostics` says why. */
  unreadable: string[];
}

/** The most characters for the active skills, for the restored ones, and for the updates of a conversation. */
export const BODIES_BUDGET = 32_000;
/** The most that is set aside for naming the skills that do not fit. */
const NAMES_BUDGET = 8000;
/** A character takes up to three bytes, so a body of more bytes than there is room may still fit. This many are tried. */
const DOUBTFUL_READS = 8;
const INSTRUCTION = "These skills apply to the current work. Follow them; there is no need to load them.";
const DEFERRED =
  "These skills apply to the current work, but are too long to show. Call load_skill for each: ";

/** Renders skills' bodies for a model, within `bodiesRoom` and 32,000 characters in all. Earlier names get the room first. */
export async function renderActive(
  view: View,
  names: readonly string[],
  places: Places = {},
  bodiesRoom: number = BODIES_BUDGET,
): Promise<RenderedActive> {
  const result: RenderedActive = { text: "", included: [], deferred: [], unreadable: [] };
  // With the blank line that parts it from the list.
  const budget = BODIES_BUDGET - 2;
  const reserved = nameDeferred(names, NAMES_BUDGET).length;
  let doubtfulReads = DOUBTFUL_READS;
  for (const name of names) {
    const used = (result.text || INSTRUCTION).length + toBlock(name, "").length;
    const room = Math.min(budget - reserved, bodiesRoom) - used;
    const { bodySize } = view.get(name).record;
    const mayFit = bodySize <= room || (bodySize <= 3 * room && doubtfulReads > 0);
    const skill = mayFit ? await view.read(name).catch(ignoreLasting) : undefined;
    // A skill that cannot be copied is named, and `load_skill` then tells the model why.
    const body = skill && (await bodyOf(view, skill, places).catch(ignoreLasting));
    if (mayFit && !skill) result.unreadable.push(name);
    else if (body !== undefined && body.length <= room) {
      result.text = (result.text || INSTRUCTION) + toBlock(name, body);
      result.included.push(name);
    } else {
      result.deferred.push(name);
      if (mayFit) doubtfulReads--;
    }
  }
  if (result.deferred.length > 0) result.text += nameDeferred(result.deferred, budget - result.text.length);
  return { ...result, text: result.text.trimStart() };
}

function toBlock(name: string, body: string): string {
  return `\n<active_skill name=${quotedName(name)}>\n${body}\n</active_skill>`;
}

async function bodyOf(view: View, skill: Skill, places: Places): Promise<string> {
  const folder = await folderFor(view, skill, places);
  return `${folderLine(folder)}${needsLines(skill.content)}\n${bodyText(bodyFor(skill, folder, places).trim())}`;
}

function nameDeferred(names: readonly string[], room: number): string {
  const labels = names.map(nameText);
  const whole = `\n${DEFERRED}${labels.join(", ")}`;
  if (whole.length <= room) return whole;
  const more = (count: number): string => `and ${count} more`;
  let text = `\n${DEFERRED}`;
  let left = labels.length;
  for (const label of labels) {
    if (text.length + label.length + 2 + more(labels.length).length > room) continue;
    text += `${label}, `;
    left--;
  }
  return text + more(left);
}
