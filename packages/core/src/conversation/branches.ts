import { isUserKey } from "./anchors.ts";
import { type Journal, PENDING, unsentAmong } from "./journal.ts";

/** Whether the user has gone back to an earlier point, by an edit or a retry. What came after it is then void. */
export function isBranch(last: Journal, keys: readonly string[]): boolean {
  const newest = last.sent.at(-1);
  // After an edit, a sliding window starts at a message that it had dropped. A lone message may just repeat one.
  const slidesBack = keys.length > 1 && last.earlier.includes(keys[0] ?? "");
  const keepsStart = keys[0] === last.sent[0] || slidesBack;
  if (newest === undefined || !keepsStart || keys.includes(newest)) return false;
  // An edit brings one new message. More are a summary of the middle, and what follows it.
  if (unsentAmong(last, keys).length > 1) return false;

  // A history that goes on from the user's last message to something new has only had its tool results pruned.
  const userAt = keys.indexOf(last.sent.findLast(isUserKey) ?? "");
  const next = userAt === -1 ? undefined : keys[userAt + 1];
  if (next === undefined || last.sent.includes(next)) return true;
  // People repeat themselves, so a last message that an old branch also had is no return to that branch.
  const isNewMessage = isUserKey(next) && next === keys.at(-1);
  return last.earlier.includes(next) && !isNewMessage;
}

/** Returns the key of the last user message at or before a place. */
export function turnOf(keys: readonly string[], at: string): string | undefined {
  return keys.slice(0, at === PENDING ? undefined : keys.indexOf(at) + 1).findLast(isUserKey);
}

/** Whether a branch drops the answer to a user message: the message is gone, or is to be answered again. */
export function isTurnDropped(
  before: readonly string[],
  now: readonly string[],
  turn: string | undefined,
): boolean {
  if (turn === undefined) return false;
  return !now.includes(turn) || (turn === now.at(-1) && turn !== before.at(-1));
}
