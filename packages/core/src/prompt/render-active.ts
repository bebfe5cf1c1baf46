import { InvalidSourceError, SkillError } from "../errors/errors.ts";
import type { Skills } from "../skills/skills.ts";
import { bodyText, nameText, quotedName } from "./as-text.ts";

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
const INSTRUCTION = "These skills apply to the current work. Follow them; there is no need to load them.";
const DEFERRED =
  "These skills apply to the current work, but are too long to show. Call load_skill for each: ";

/** Renders skills' bodies for a model, within 32,000 characters. Earlier names get the room first. */
export async function renderActiveSkills(skills: Skills, names: readonly string[]): Promise<RenderedActive> {
  const result: RenderedActive = { text: "", included: [], deferred: [], unreadable: [] };
  // With the blank line that parts it from the list.
  const room = BUDGET - 2;
  const reserved = nameDeferred(names, NAMES_BUDGET).length;
  for (const name of names) {
    const body = await readBody(skills, name);
    if (body === undefined) {
      result.unreadable.push(name);
      continue;
    }
    const block = `\n<active_skill name=${quotedName(name)}>\n${bodyText(body)}\n</active_skill>`;
    const text = (result.text || INSTRUCTION) + block;
    if (text.length + reserved > room) result.deferred.push(name);
    else {
      result.text = text;
      result.included.push(name);
    }
  }
  if (result.deferred.length > 0) result.text += nameDeferred(result.deferred, room - result.text.length);
  return { ...result, text: result.text.trimStart() };
}

async function readBody(skills: Skills, name: string): Promise<string | undefined> {
  try {
    return (await skills.read(name)).body;
  } catch (error) {
    if (error instanceof SkillError && !(error instanceof InvalidSourceError)) return undefined;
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
