import { ignoreLasting } from "../discovery/tree.ts";
import type { View } from "../skills/view.ts";
import { takesArguments } from "./arguments.ts";
import { nameText } from "./as-text.ts";
import { HANDLE_SUFFIX_LENGTH, handleOf } from "./handle.ts";
import { contentOf, invoke } from "./invocation.ts";
import type { Places } from "./places.ts";
import { BODIES_BUDGET } from "./render-active.ts";
import { skillContent } from "./skill-content.ts";

/** A skill that the model followed earlier, and is to get again. */
export interface WantedSkill {
  name: string;
  /** Whether a person started it. It is then rendered as a command is, with its handle if it is hidden. */
  isCommand?: boolean;
  /** The command's arguments, if its message is still there. */
  args?: string | undefined;
  /** Whether to name it without its body. */
  isNamedOnly?: boolean;
}

/** What precedes the bodies, and what precedes the names of the skills that have none. */
export interface FollowedWording {
  bodies: string;
  names: string;
}

/** Skills as they are given again. */
export interface RenderedFollowed {
  /** To be joined as they are. Each body is a part of its own. It is empty when there are no skills. */
  parts: string[];
  included: string[];
  /** The skills that are only named, for the model to load. */
  deferred: string[];
}

export const RESTORED: FollowedWording = {
  bodies:
    "You loaded these skills earlier in this conversation, and their text was trimmed from it. Keep following them.",
  names: "You also loaded these earlier. If you need one whose text is gone, call load_skill for it again: ",
};
export const EDITED: FollowedWording = {
  bodies: "These skills have been edited. Follow this text in place of the earlier one.",
  names:
    "These skills have been edited since you read them. Before you go on with one, call load_skill for it again: ",
};
const MOST_NAMED = 40;

/**
 * Renders the current text of skills, within 32,000 characters, and their bodies within `bodiesRoom`. Earlier skills get
 * the room first, and the others are named.
 *
 * @param view - With the skills that only people may start.
 */
export async function renderFollowed(
  view: View,
  wanted: readonly WantedSkill[],
  places: Places,
  wording: FollowedWording,
  bodiesRoom: number = BODIES_BUDGET,
): Promise<RenderedFollowed> {
  const result: RenderedFollowed = { parts: [], included: [], deferred: [] };
  const labelLengths = wanted.map(({ name }) => nameText(name).length + HANDLE_SUFFIX_LENGTH + 2);
  const forNames = labelLengths
    .sort((a, b) => b - a)
    .slice(0, MOST_NAMED)
    .reduce((a, b) => a + b, wording.names.length);
  // The 3 is the line break before the names, and the blank line before all of this.
  let room = Math.min(bodiesRoom, BODIES_BUDGET - forNames - wording.bodies.length - 3);
  for (const skill of wanted) {
    const parts = await bodyParts(view, skill, places, room).catch(ignoreLasting);
    const length = (parts ?? []).reduce((sum, part) => sum + part.length, 1);
    if (!parts || length > room) {
      result.deferred.push(skill.name);
      continue;
    }
    if (result.included.length === 0) result.parts.push(wording.bodies);
    result.parts.push("\n", ...parts);
    result.included.push(skill.name);
    room -= length;
  }
  if (result.deferred.length === 0) return result;

  const labels = await Promise.all(result.deferred.slice(0, MOST_NAMED).map((name) => labelOf(view, name)));
  if (result.parts.length > 0) result.parts.push("\n");
  result.parts.push(wording.names + labels.join(", "));
  return result;
}

async function bodyParts(
  view: View,
  { name, isCommand, args, isNamedOnly }: WantedSkill,
  places: Places,
  room: number,
): Promise<string[] | undefined> {
  // A character takes three bytes at most.
  if (isNamedOnly || view.get(name).record.bodySize > 3 * room) return undefined;
  const skill = await view.read(name);
  // Without the arguments, the bare placeholders would mislead.
  if (args === undefined && takesArguments(skill)) return undefined;
  if (!isCommand) return [skillContent(await contentOf(view.forModel(), skill, places))];
  const { intro, block, outro } = await invoke(view, name, args ?? "", places);
  return [intro, block, outro];
}

/** Returns what the model gives `load_skill` for a skill: its name, or its handle if it is hidden. */
async function labelOf(view: View, name: string): Promise<string> {
  const hidden = view.get(name).entry.modelInvocable ? undefined : await view.read(name).catch(ignoreLasting);
  return nameText(hidden ? await handleOf(hidden) : name);
}
