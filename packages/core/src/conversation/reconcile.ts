import { type Anchor, type History, isUserKey } from "./anchors.ts";
import {
  type Addition,
  type Followed,
  type Journal,
  oncePerName,
  PENDING,
  START,
  skillsIn,
} from "./journal.ts";

/** The most anchors of other branches and trimmed messages that a journal remembers. */
const MOST_EARLIER = 500;
const MOST_LOST = 100;

/** Returns the additions that a history holds, in the order in which the model reads them. */
export function presentIn(additions: readonly Addition[], anchors: readonly Anchor[]): Addition[] {
  const places = byPlace(additions);
  return [START, ...anchors.map(({ key }) => key)].flatMap((key) => places.get(key) ?? []);
}

export function byPlace(additions: readonly Addition[]): Map<string, Addition[]> {
  const places = new Map<string, Addition[]>();
  for (const addition of additions) places.set(addition.at, [...(places.get(addition.at) ?? []), addition]);
  return places;
}

/**
 * Compares a history with that of the last request. It returns the journal for the new history, and whether a trim has
 * removed text that the model still needs, so that the system text must be made anew.
 */
export function reconcile(journal: Journal, history: History): { journal: Journal; hasLoss: boolean } {
  const sent = history.anchors.map(({ key }) => key);
  if (history.isPartial)
    return {
      journal: { ...journal, additions: withPastAtStart(journal.additions, sent), sent },
      hasLoss: false,
    };

  const anchors = new Map(history.anchors.map((anchor) => [anchor.key, anchor]));
  const isCleared = ({ kind, at, skills }: Addition): boolean =>
    kind === "load" && !skills.every(({ name }) => anchors.get(at)?.loads.includes(name) ?? at !== PENDING);
  const earlier = [...journal.earlier, ...journal.sent]
    .filter((key) => !anchors.has(key))
    .slice(-MOST_EARLIER);
  const known = new Set([START, ...earlier, ...sent]);
  const additions = journal.additions.filter((addition) => known.has(addition.at) && !isCleared(addition));

  const wasSent = new Set([PENDING, ...journal.sent]);
  const isGone = (addition: Addition): boolean =>
    wasSent.has(addition.at) && (!anchors.has(addition.at) || isCleared(addition));
  const trimmed = isBranch(journal, sent) ? [] : journal.additions.filter(isGone);

  const stillHeld = new Set([
    ...history.anchors.flatMap(({ loads }) => loads),
    ...skillsIn(presentIn(additions, history.anchors).filter(({ kind }) => kind === "command")).map(nameOf),
  ]);
  const isWanted = ({ via }: Followed): boolean => via === "load" || !history.isOneMessage;
  const newlyLost = skillsIn(trimmed.filter(({ kind }) => kind !== "update"))
    .filter((skill) => isWanted(skill) && !stillHeld.has(skill.name))
    .reverse();
  const stillLost = journal.lost.filter(isWanted);
  const lost = oncePerName([...newlyLost, ...stillLost]).slice(0, MOST_LOST);

  const inSystem = skillsIn(additions.filter(({ kind }) => kind === "system"));
  const hasLoss =
    trimmed.some(({ kind }) => kind === "update") ||
    stillLost.length < journal.lost.length ||
    newlyLost.some(({ name }) => !inSystem.some((skill) => skill.hasBody && skill.name === name));
  return { journal: { additions, sent, earlier, lost }, hasLoss };
}

/** Whether the user has gone back to an earlier point, by an edit or a retry. What came after it is then void. */
function isBranch(last: Journal, keys: readonly string[]): boolean {
  const newest = last.sent.at(-1);
  if (newest === undefined || keys[0] !== last.sent[0]) return false;
  if (keys.includes(newest)) return keys.length === last.sent.length && keys.at(-1) === newest;

  // A history that goes on from the user's last message to something new has only had its tool results pruned.
  const userAt = keys.indexOf(last.sent.findLast(isUserKey) ?? "");
  const next = userAt === -1 ? undefined : keys[userAt + 1];
  return next === undefined || last.sent.includes(next) || last.earlier.includes(next);
}

/**
 * Moves what a partial history no longer shows to the start, since the provider still has it. Its keys are then free
 * for a later message with the same text. Only the latest command and load of each skill is kept.
 */
function withPastAtStart(additions: readonly Addition[], keys: readonly string[]): Addition[] {
  const isReplaced = ({ kind, skills }: Addition, index: number): boolean =>
    (kind === "command" || kind === "load") &&
    additions.some(
      (later, at) => at > index && later.kind === kind && later.skills[0]?.name === skills[0]?.name,
    );
  return additions.flatMap((addition, index) => {
    if (keys.includes(addition.at)) return addition;
    return addition.kind === "suggestion" || isReplaced(addition, index) ? [] : { ...addition, at: START };
  });
}

function nameOf({ name }: Followed): string {
  return name;
}
