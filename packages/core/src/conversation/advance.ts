import { loadAddition, messageAdditions, type RequestContext, systemAddition } from "./additions.ts";
import type { Anchor, History } from "./anchors.ts";
import { checkNoOutage, isAvailable } from "./followed-skills.ts";
import { type Addition, type Journal, oncePerName, PENDING, START, skillsIn } from "./journal.ts";
import { presentIn, reconcile } from "./reconcile.ts";
import { indexOf } from "./skill-index.ts";
import { updateAddition } from "./update.ts";

/**
 * Returns a conversation's journal with what one more request gains. Earlier additions stay as they are, unless a trim
 * has removed a skill's text or a skill was withdrawn.
 */
export async function advance(context: RequestContext, last: Journal, history: History): Promise<Journal> {
  const { anchors } = history;
  const { journal, hasLoss } = reconcile(last, history);
  let additions = [...journal.additions, ...(await newAdditions(context, last, journal, history))];

  const withdrawn = presentIn(additions, history).filter((addition) => holdsWithdrawnBody(context, addition));
  additions = additions.filter((addition) => !withdrawn.includes(addition));

  const known = presentIn(additions, history).findLast(({ index }) => index)?.index;
  const isCurrent = known === undefined || known === (await indexOf(context.view.forModel())).digest;
  const earlierIndex = isCurrent ? undefined : await context.store?.readText(known);

  // A request without anchors has no place for an update.
  const startsAnew =
    hasLoss ||
    anchors.length === 0 ||
    !additions.some(({ kind }) => kind === "system") ||
    withdrawn.some(({ kind }) => kind === "update") ||
    (!isCurrent && earlierIndex === undefined);
  if (startsAnew) {
    const inMessages = additions.filter(({ kind }) => kind !== "system" && kind !== "update");
    const held = new Set(skillsIn(presentIn(inMessages, history)).map(({ name }) => name));
    const lost = oncePerName(journal.lost).filter(({ name }) => !held.has(name));
    additions = [await systemAddition(context, lost), ...inMessages];
  }

  // Text after an anchor that was sent would go before the model's answer to it, so the update waits for a new one.
  const newest = anchors.at(-1)?.key ?? START;
  const hasPlace = history.endsAtAnchor || !wasSent(last, newest);
  if (last.additions.length === 0 || !hasPlace) return { ...journal, additions };
  const present = presentIn(additions, history);
  const update = await updateAddition(context, present, anchors, startsAnew ? undefined : earlierIndex);
  return { ...journal, additions: update ? [...additions, update] : additions };
}

/** Returns the records of the loads that are new to the journal, and what new user messages gain. */
async function newAdditions(
  context: RequestContext,
  last: Journal,
  journal: Journal,
  history: History,
): Promise<Addition[]> {
  const loads = journal.additions.filter(({ kind }) => kind === "load");
  const recorded = new Set(loads.map(({ at, skills }) => `${at} ${skills[0]?.name}`));
  const pending = last.additions.filter(({ at }) => at === PENDING);
  const additions: Addition[] = [];
  for (const anchor of history.loading) {
    for (const name of new Set(anchor.loads)) {
      if (recorded.has(`${anchor.key} ${name}`)) continue;
      // The record of the call has the version that the model got, which may have been edited since.
      const called = pending.findLast(({ skills }) => skills[0]?.name === name);
      additions.push(
        called ? { ...called, at: anchor.key } : await loadAddition(context.view, anchor.key, name),
      );
    }
  }
  if (!context.commands && !context.suggest) return additions;

  const isNew = ({ key }: Anchor, index: number): boolean => key !== last.sent[index] && !wasSent(last, key);
  for (const anchor of history.anchors.filter(isNew)) {
    if (anchor.userTexts.length > 0) additions.push(...(await messageAdditions(context, anchor)));
  }
  return [...additions, ...(await missedCommands(context, last, journal, history))];
}

/** A message that was sent before, and is now typed again, may name a skill that was missing then. */
async function missedCommands(
  context: RequestContext,
  last: Journal,
  journal: Journal,
  { anchors, endsAtAnchor }: History,
): Promise<Addition[]> {
  const newest = anchors.at(-1);
  if (!newest || !endsAtAnchor || !wasSent(last, newest.key)) return [];
  const isRetry = anchors.length === last.sent.length && newest.key === last.sent.at(-1);
  if (isRetry) return [];
  const given = skillsIn(journal.additions.filter(({ kind, at }) => kind === "command" && at === newest.key));
  const commands = await messageAdditions({ ...context, suggest: false }, newest);
  return commands.filter(({ skills }) => !given.some(({ name }) => name === skills[0]?.name));
}

function holdsWithdrawnBody({ view }: RequestContext, { skills }: Addition): boolean {
  const missing = skills.filter((skill) => skill.hasBody && !isAvailable(view, skill));
  for (const skill of missing) checkNoOutage(view, skill);
  return missing.length > 0;
}

function wasSent({ sent, earlier }: Journal, key: string): boolean {
  return sent.includes(key) || earlier.includes(key);
}
