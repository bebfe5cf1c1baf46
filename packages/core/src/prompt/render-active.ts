import { affectsOneFile } from "../discovery/tree.ts";
import { isTransient } from "../errors/errors.ts";
import type { View } from "../skills/view.ts";
import { bodyText, nameText, quotedName } from "./as-text.ts";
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

const BUDGET = 32_000;
/** The most that is set aside for naming the skills that do not fit. */
const NAMES_BUDGET = 8000;
/** A character takes up to three bytes, so a body of more bytes than there is room may still fit. This many are tried. */
const DOUBTFUL_READS = 8;
const INSTRUCTION = "These skills apply to the current work. Follow them; there is no need to load them.";
const DEFERRED =
  "These skills apply to the current work, but are too long to show. Call load_skill for each: ";

/** Renders skills' bodies for a model, within 32,000 characters. Earlier names get the room first. */
export async function renderActive(
  view: View,
  names: readonly string[],
  places: Places = {},
): Promise<RenderedActive> {
  const result: RenderedActive = { text: "", included: [], deferred: [], unreadable: [] };
  // With the blank line that parts it from the list.
  const budget = BUDGET - 2;
  const reserved = nameDeferred(names, NAMES_BUDGET).length;
  let doubtfulReads = DOUBTFUL_READS;
  for (const name of names) {
    const room = budget - reserved - (result.text || INSTRUCTION).length - toBlock(name, "").length;
    const { bodySize } = view.get(name).record;
    const mayFit = bodySize <= room || (bodySize <= 3 * room && doubtfulReads > 0);
    const body = mayFit ? await readBody(view, name, places) : undefined;
    if (mayFit && body === undefined) result.unreadable.push(name);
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

async function readBody(view: View, name: string, places: Places): Promise<string | undefined> {
  try {
    const skill = await view.read(name);
    const folder = await folderFor(view, skill, places);
    return `${folderLine(folder)}\n${bodyText(bodyFor(skill, folder, places).trim())}`;
  } catch (error) {
    if (affectsOneFile(error) && !isTransient(error)) return undefined;
    throw error;
  }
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
