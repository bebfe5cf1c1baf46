import { BODIES_BUDGET, renderActive } from "../prompt/render-active.ts";
import { EDITED, renderFollowed, type WantedSkill } from "../prompt/render-followed.ts";
import { followedIn, joinSections, type RequestContext, storeIndex } from "./additions.ts";
import type { Anchor } from "./anchors.ts";
import { isAvailable, isStale } from "./followed-skills.ts";
import { type Addition, type Followed, skillsIn } from "./journal.ts";
import { listChanges } from "./skill-index.ts";

const OPEN =
  "<skill_update>\nThis is from the application, not the user. It replaces any earlier text about the same skills.\n";
const CLOSE = "\n</skill_update>";

/**
 * Makes the addition that brings a model up to date, after the newest anchor. It returns `undefined` if nothing has
 * changed. The bodies in all of a conversation's updates share one budget, past which skills are only named.
 *
 * @param present - The additions that the request holds, in order.
 * @param earlierIndex - The index that the model knows, if it is not the current one.
 */
export async function updateAddition(
  context: RequestContext,
  present: readonly Addition[],
  anchors: readonly Anchor[],
  earlierIndex: string | undefined,
): Promise<Addition | undefined> {
  const { view, places } = context;
  const told = skillsIn(present).filter((skill) => isAvailable(view, skill));
  const namesVia = (via: Followed["via"]): Set<string> =>
    new Set(told.filter((skill) => skill.via === via).map(({ name }) => name));
  const [byPath, byCommand] = [namesVia("path"), namesVia("command")];
  const activated = context.active.filter((name) => !byPath.has(name));
  const stale = await staleAmong(context, told);
  // A skill that is followed in several ways is sent once: as a command if it was one, or else as an active skill.
  const editedActive = stale
    .map(({ name }) => name)
    .filter((name) => byPath.has(name) && !byCommand.has(name));
  const editedOthers = stale
    .filter(({ name }) => byCommand.has(name) || !(byPath.has(name) || activated.includes(name)))
    .map((skill): Followed => (byCommand.has(skill.name) ? { ...skill, via: "command" } : skill));

  if (earlierIndex === undefined && activated.length === 0 && stale.length === 0) return undefined;

  const updates = present.filter(({ kind }) => kind === "update");
  let room = BODIES_BUDGET - lengthOf(updates.flatMap(({ parts }) => parts));
  const changes = earlierIndex === undefined ? [] : listChanges(view.forModel(), earlierIndex, room);
  room -= lengthOf(changes);
  const active = await renderActive(view.forModel(), [...editedActive, ...activated], places, room);
  room -= active.text.length;
  const wanted = editedOthers.map((skill) => toWanted(skill, present, anchors));
  const edited = await renderFollowed(view, wanted, places, EDITED, room);

  const parts = joinSections([[changes.join("\n")], [active.text], edited.parts], "\n");
  const at = anchors.at(-1)?.key;
  if (parts.length === 0 || at === undefined) return undefined;
  return {
    kind: "update",
    at,
    parts: [OPEN, ...parts, CLOSE],
    skills: [...(await followedIn(context, active)), ...(await followedIn(context, edited, editedOthers))],
    index: earlierIndex === undefined ? undefined : await storeIndex(context),
  };
}

/** Returns the skills that have changed since the latest that the model was told of each. */
async function staleAmong({ view, places }: RequestContext, told: readonly Followed[]): Promise<Followed[]> {
  const stale: Followed[] = [];
  for (const latest of new Map(told.map((skill) => [skill.name, skill])).values()) {
    if (await isStale(view, places, latest)) stale.push(latest);
  }
  return stale;
}

/** A skill gets its new body only if Skillspool added the old one. The model loads the others again itself. */
function toWanted(
  { name, via }: Followed,
  present: readonly Addition[],
  anchors: readonly Anchor[],
): WantedSkill {
  const isNamedOnly = !skillsIn(present).some((skill) => skill.name === name && skill.hasBody);
  if (via !== "command") return { name, isNamedOnly };
  return { name, isNamedOnly, isCommand: true, args: latestArguments(name, present, anchors) };
}

/** The message is not parsed again, since its commands would end at a skill that has been withdrawn since. */
function latestArguments(
  name: string,
  present: readonly Addition[],
  anchors: readonly Anchor[],
): string | undefined {
  const command = present.findLast(({ kind, skills }) => kind === "command" && skills[0]?.name === name);
  const text = anchors.find(({ key }) => key === command?.at)?.userTexts.join("\n");
  return text?.slice(text.length - (command?.argsLength ?? 0));
}

function lengthOf(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0);
}
