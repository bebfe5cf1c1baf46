import type { History } from "./anchors.ts";
import { type Addition, type Journal, START } from "./journal.ts";

/**
 * Returns the journal for a history that the provider holds. What the request no longer shows moves to the start, since
 * the provider still has it, and its keys are then free for later messages with the same text.
 */
export function withPastAtStart(journal: Journal, { anchors, byKey, endsAtAnchor }: History): Journal {
  // The newest message may be a retry, or the same words typed again. Either way it gets current texts.
  const newest = endsAtAnchor ? anchors.at(-1)?.key : undefined;
  const kept = journal.additions.filter(({ kind, at }) => at !== newest || kind === "load");
  const additions = kept.flatMap((addition, index) => {
    if (byKey.has(addition.at)) return addition;
    const isSpent = addition.kind === "suggestion" || isReplaced(addition, kept.slice(index + 1));
    return isSpent ? [] : { ...addition, at: START };
  });
  return { ...journal, additions, sent: journal.sent.filter((key) => key !== newest) };
}

/** Only the latest command and the latest load of each skill matter. */
function isReplaced({ kind, skills }: Addition, later: readonly Addition[]): boolean {
  if (kind !== "command" && kind !== "load") return false;
  return later.some((other) => other.kind === kind && other.skills[0]?.name === skills[0]?.name);
}
