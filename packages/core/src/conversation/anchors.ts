import type { AnyMessage, MessageShape } from "./message-shape.ts";
import { quickHash } from "./quick-hash.ts";
import { pageIn } from "./repeated-loads.ts";

/** A place in a history where text can be added: a user message, or a run of tool results. */
export interface Anchor {
  /** Identifies it in any later history, even after a round trip through a UI has changed its bytes. */
  key: string;
  /** The position of its last message. */
  index: number;
  /** What the person wrote in that message. */
  userTexts: string[];
  resultIds: string[];
  /** The skills whose first page is among its results. */
  loads: string[];
}

/** A request's messages, as far as a journal cares. */
export interface History {
  anchors: readonly Anchor[];
  /** Whether its last message is the last anchor, so that text can follow it. */
  endsAtAnchor: boolean;
  /** Whether it is one user message and nothing else: an edit of the first message, or a summary. */
  isOneMessage: boolean;
  /** Whether the provider holds the history, so that the anchors are only its newest part. */
  isPartial: boolean;
}

const USER = "u";
const RESULTS = "r";

export function isUserKey(key: string): boolean {
  return key.startsWith(USER);
}

/** @param isKept - Whether the keys will be stored. If not, positions serve, which spares the hashing. */
export function historyOf<Message extends AnyMessage>(
  messages: readonly Message[],
  shape: MessageShape<Message>,
  { isKept, isPartial }: { isKept: boolean; isPartial: boolean },
): History {
  const anchors = anchorsOf(messages, shape, isKept);
  const isSpoken = ({ role }: Message): boolean => role !== "system" && role !== "developer";
  const last = messages.findLastIndex(isSpoken);
  const endsAtAnchor = anchors.at(-1)?.index === last;
  return {
    anchors,
    endsAtAnchor,
    isOneMessage: endsAtAnchor && messages.findIndex(isSpoken) === last,
    isPartial,
  };
}

function anchorsOf<Message>(
  messages: readonly Message[],
  shape: MessageShape<Message>,
  isKept: boolean,
): Anchor[] {
  const anchors: Anchor[] = [];
  for (const [index, message] of messages.entries()) {
    const userTexts = shape.userTexts(message);
    const resultIds = shape.resultIds(message);
    const loads = isKept ? loadsIn(message, shape) : [];
    if (!userTexts && resultIds.length === 0) continue;

    const anchor = { key: `${USER}${index}`, index, userTexts: userTexts ?? [], resultIds, loads };
    const run = anchors.at(-1);
    const extendsRun = resultIds.length > 0 && run?.index === index - 1 && holdsOnlyResults(run);
    if (!extendsRun) {
      anchors.push(anchor);
      continue;
    }
    run.index = index;
    run.userTexts = anchor.userTexts;
    run.resultIds.push(...resultIds);
    run.loads.push(...loads);
  }
  if (isKept) assignKeys(anchors);
  return anchors;
}

function holdsOnlyResults({ resultIds, userTexts }: Anchor): boolean {
  return resultIds.length > 0 && userTexts.length === 0;
}

function loadsIn<Message>(message: Message, shape: MessageShape<Message>): string[] {
  const names: string[] = [];
  shape.mapLoads(message, (text) => {
    const page = pageIn(text);
    if (page?.isFirst) names.push(page.name);
    return text;
  });
  return names;
}

/** A key is the role, a hash of the call ids or the user's text, and the anchor's place among its equals. */
function assignKeys(anchors: Anchor[]): void {
  const counts = new Map<string, number>();
  for (const anchor of anchors) {
    // Parallel results may be stored in another order than they were sent in.
    const ids = anchor.resultIds.toSorted();
    const key =
      ids.length > 0 ? RESULTS + quickHash(ids.join()) : USER + quickHash(anchor.userTexts.join("\n"));
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    anchor.key = count === 0 ? key : `${key}.${count}`;
  }
}
