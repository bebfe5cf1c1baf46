import { loadAddition, messageAdditions, type RequestContext, systemAddition } from "./additions.ts";
import type { History } from "./anchors.ts";
import { checkNoOutage, isAvailable } from "./followed-skills.ts";
import {
  type Addition,
  type Followed,
  type Journal,
  oncePerName,
  PENDING,
  skillsIn,
  unsentAmong,
  wasSent,
} from "./journal.ts";
import { withPastAtStart } from "./partial-history.ts";
import { presentIn, reconcile } from "./reconcile.ts";
import { updateAddition } from "./update.ts";

/**
 * Returns a conversation's journal with what one more request gains. Earlier additions stay as they are, unless a trim
 * has removed a skill's text or a skill was withdrawn.
 */
export async function advance(context: RequestContext, stored: Journal, history: History): Promise<Journal> {
  const last = history.isPartial ? withPastAtStart(stored, history) : stored;
  const { journal, hasLoss } = reconcile(last, history);
  const all = [...journal.additions, ...(await newAdditions(context, last, journal, history))];

  const withdrawn = presentIn(all, history).filter((addition) => holdsWithdrawnBody(context, addition));
  let additions = all.flatMap((addition) =>
    withdrawn.includes(addition) ? withoutBody(addition) : addition,
  );

  const newest = history.anchors.at(-1)?.key;
  const startsAnew =
    hasLoss ||
    !history.isAppendOnly ||
    newest === undefined ||
    !additions.some(({ kind }) => kind === "system") ||
    withdrawn.some(({ kind }) => kind === "update");
  if (startsAnew) additions = await withNewSystem(context, additions, journal.lost, history);

  // Text after an anchor that was sent would go before the model's answer to it, so the update waits for a new one.
  const hasPlace = newest !== undefined && (history.endsAtAnchor || !wasSent(last, newest));
  if (last.additions.length === 0 || !hasPlace) return { ...journal, additions };
  const update = await updateAddition(context, presentIn(additions, history), newest);
  return { ...journal, additions: update ? [...additions, update] : additions };
}

/** Replaces the system text, and with it the updates, unless a provider has stored those. */
async function withNewSystem(
  context: RequestContext,
  additions: readonly Addition[],
  lost: readonly Followed[],
  history: History,
): Promise<Addition[]> {
  const kept = additions.filter(
    ({ kind }) => kind !== "system" && (kind !== "update" || history.storesUpdates),
  );
  const held = new Set(skillsIn(presentIn(kept, history)).map(({ name }) => name));
  // Where every request makes the system text anew, a restored skill stays in it, so that the text can be cached.
  const previous = history.isAppendOnly ? undefined : additions.find(({ kind }) => kind === "system");
  for (const { name, via } of previous?.skills ?? []) if (via !== "path") held.delete(name);
  const missing = oncePerName(lost).filter(({ name }) => !held.has(name));
  return [await systemAddition(context, missing), ...kept];
}

/**
 * Returns what stays of an addition whose skill was withdrawn. A command stays without its text, and with a version that
 * no file has, so that an update brings the skill back if it returns, as after a typo in its header.
 */
function withoutBody(addition: Addition): Addition[] {
  if (addition.kind !== "command") return [];
  const skills = addition.skills.map((skill) => ({
    ...skill,
    hasBody: false,
    version: "",
    folder: undefined,
  }));
  return [{ ...addition, parts: [], skills }];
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

  for (const key of unsentAmong(last, journal.sent)) {
    const anchor = history.byKey.get(key);
    if (anchor?.userTexts.length) additions.push(...(await messageAdditions(context, anchor)));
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
  return commands.filter(
    ({ skills }) => !given.some(({ name, hasBody }) => hasBody && name === skills[0]?.name),
  );
}

function holdsWithdrawnBody({ view }: RequestContext, { skills }: Addition): boolean {
  const missing = skills.filter((skill) => skill.hasBody && !isAvailable(view, skill));
  for (const skill of missing) checkNoOutage(view, skill);
  return missing.length > 0;
}
