import { BODIES_BUDGET, renderActive } from "../prompt/render-active.ts";
import { EDITED, renderFollowed, type WantedSkill } from "../prompt/render-followed.ts";
import { followedIn, joinSections, type RequestContext, storeIndex } from "./additions.ts";
import { isAvailable, isStale } from "./followed-skills.ts";
import { type Addition, type Followed, skillsIn } from "./journal.ts";
import { indexOf, listChanges } from "./skill-index.ts";

const OPEN =
  "<skill_update>\nThis is from the application, not the user. It replaces any earlier text about the same skills.\n";
const CLOSE = "\n</skill_update>";

/**
 * Makes the addition that brings a model up to date, for the anchor `at`. It returns `undefined` if nothing has
 * changed. The bodies in all of a conversation's updates share one budget, past which skills are only named.
 *
 * @param present - The additions that the request holds, in order.
 */
export async function updateAddition(
  context: RequestContext,
  present: readonly Addition[],
  at: string,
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

  const known = present.findLast(({ index }) => index)?.index;
  const isListCurrent = known === undefined || known === (await indexOf(view.forModel())).digest;
  if (isListCurrent && activated.length === 0 && stale.length === 0) return undefined;

  const updates = present.filter(({ kind }) => kind === "update");
  let room = BODIES_BUDGET - lengthOf(updates.flatMap(({ parts }) => parts));
  const changes = isListCurrent ? [] : await changesSince(context, known, room);
  room -= lengthOf(changes);
  const active = await renderActive(view.forModel(), [...editedActive, ...activated], places, room);
  room -= active.text.length;
  const wanted = editedOthers.map((skill) => toWanted(skill, present));
  const edited = await renderFollowed(view, wanted, places, EDITED, room);

  const parts = joinSections([[changes.join("\n")], [active.text], edited.parts], "\n");
  if (parts.length === 0) return undefined;
  return {
    kind: "update",
    at,
    parts: [OPEN, ...parts, CLOSE],
    skills: [...(await followedIn(context, active)), ...(await followedIn(context, edited, editedOthers))],
    index: isListCurrent ? undefined : await storeIndex(context),
  };
}

/** Only a change reads an index, so it may have expired in a long conversation. The model then gets the whole list. */
async function changesSince(
  { view, list, store }: RequestContext,
  digest: string,
  room: number,
): Promise<string[]> {
  const earlierIndex = await store?.readText(digest);
  if (earlierIndex !== undefined) return listChanges(view.forModel(), earlierIndex, room);
  return [list.text ? `This list replaces the earlier one.\n${list.text}` : "You no longer have any skills."];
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
function toWanted({ name, via }: Followed, present: readonly Addition[]): WantedSkill {
  const command = present.findLast(({ kind, skills }) => kind === "command" && skills[0]?.name === name);
  const hadBody = skillsIn(present).some((skill) => skill.name === name && skill.hasBody);
  return { name, isNamedOnly: !command && !hadBody, isCommand: via === "command", args: command?.args };
}

function lengthOf(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0);
}
