import { type History, isUserKey } from "./anchors.ts";
import { isBranch, isTurnDropped, turnOf } from "./branches.ts";
import { type Addition, type Followed, type Journal, PENDING, START, skillsIn } from "./journal.ts";

/** The most anchors of other branches and trimmed messages that a journal remembers. */
const MOST_EARLIER = 500;
const MOST_LOST = 100;

/** Returns the additions that a history holds, in the order in which the model reads them. */
export function presentIn(additions: readonly Addition[], { byKey }: History): Addition[] {
  const position = ({ at }: Addition): number => byKey.get(at)?.index ?? -1;
  return additions
    .filter(({ at }) => at === START || byKey.has(at))
    .sort((a, b) => position(a) - position(b));
}

/**
 * Compares a history with that of the last request. It returns the journal for the new history, and whether a trim has
 * removed text that the model still needs, so that the system text must be made anew.
 */
export function reconcile(journal: Journal, history: History): { journal: Journal; hasLoss: boolean } {
  const sent = history.anchors.map(({ key }) => key);
  if (history.isPartial) return { journal: { ...journal, sent }, hasLoss: false };

  const anchors = history.byKey;
  const isCleared = ({ kind, at, skills }: Addition): boolean =>
    kind === "load" && !skills.every(({ name }) => anchors.get(at)?.loads.includes(name) ?? at !== PENDING);
  const dropped = new Set(journal.sent.filter((key) => !anchors.has(key)));
  const earlier = [...journal.earlier.filter((key) => !anchors.has(key)), ...dropped].slice(-MOST_EARLIER);
  const isKnown = (at: string): boolean => at === START || anchors.has(at) || earlier.includes(at);
  const additions = journal.additions.filter((addition) => isKnown(addition.at) && !isCleared(addition));

  const isGone = (addition: Addition): boolean =>
    addition.at === PENDING ||
    dropped.has(addition.at) ||
    (isCleared(addition) && journal.sent.includes(addition.at));
  const gone = journal.additions.filter(isGone);
  const branches = isBranch(journal, sent);
  const trimmed = branches ? [] : gone;

  const loaded = new Set(history.loading.flatMap(({ loads }) => loads));
  const commands = presentIn(additions, history).filter(({ kind }) => kind === "command");
  const stillHeld = new Set([...loaded, ...skillsIn(commands).map(nameOf)]);
  const isWanted = ({ via }: Followed): boolean => via === "load" || !history.isOneMessage;
  // A skill that the history holds a second time is lost too, since a branch may drop that copy.
  const newlyLost = trimmed
    .filter(({ kind }) => kind !== "update")
    .flatMap(({ at, skills }) => {
      const unseen = at === PENDING ? skills.filter(({ name }) => !loaded.has(name)) : skills;
      return unseen.map((skill) => ({ ...skill, turn: turnOf(journal.sent, at) }));
    })
    .filter(isWanted)
    .reverse();
  const isVoid = ({ turn }: Followed): boolean => branches && isTurnDropped(journal.sent, sent, turn);
  const stillLost = journal.lost.filter((skill) => isWanted(skill) && !isVoid(skill));
  // Once a trim removes a user message, its key may pass to a later one with the same text.
  const keepsTurns = branches || ![...dropped].some(isUserKey);
  // A repeated use keeps the place of the newest and the turn of the oldest.
  const uses = new Map([...newlyLost, ...stillLost].map((skill) => [`${skill.via} ${skill.name}`, skill]));
  const lost = [...uses.values()]
    .slice(0, MOST_LOST)
    .map((skill) => (keepsTurns ? skill : { ...skill, turn: undefined }));

  const inSystem = skillsIn(additions.filter(({ kind }) => kind === "system"));
  const isMissing = ({ name }: Followed): boolean =>
    !stillHeld.has(name) && !inSystem.some((skill) => skill.hasBody && skill.name === name);
  const goneNames = new Set(skillsIn(gone).map(nameOf));
  // What was said in place of trimmed messages would contradict them once they are back.
  const regainsStart = journal.earlier.includes(sent[0] ?? "");
  const hasLoss =
    regainsStart ||
    trimmed.some(({ kind }) => kind === "update") ||
    stillLost.length < journal.lost.length ||
    lost.some((skill) => goneNames.has(skill.name) && isMissing(skill));
  return { journal: { additions, sent, earlier, lost }, hasLoss };
}

function nameOf({ name }: Followed): string {
  return name;
}
