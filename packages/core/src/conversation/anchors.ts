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
  userTexts: readonly string[];
  resultIds: string[];
  /** The skills whose first page is among its results. */
  loads: readonly string[];
}

/** A request's messages, as far as a journal cares. */
export interface History {
  anchors: readonly Anchor[];
  byKey: ReadonlyMap<string, Anchor>;
  /** The positions of the messages that hold a page of a skill, each with that of the last user message before it. */
  pages: ReadonlyMap<number, number>;
  /** The anchors that hold a load. */
  loading: readonly Anchor[];
  /** Whether its last message is the last anchor, so that text can follow it. */
  endsAtAnchor: boolean;
  /** Whether its only anchor is one user message, at its end: an edit of the first message, or a summary. */
  isOneMessage: boolean;
  /** Whether the provider holds the history, so that the anchors are only its newest part. */
  isPartial: boolean;
  /** Whether requests can repeat the one before: they show the whole history, and messages can be added to them. */
  isAppendOnly: boolean;
  /** Whether the provider stores the updates that are added, so that they cannot be taken back. */
  storesUpdates: boolean;
}

const NONE: readonly string[] = [];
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
  const { anchors, pages } = readMessages(messages, shape);
  const isSpoken = ({ role }: Message): boolean => role !== "system" && role !== "developer";
  const last = messages.findLastIndex(isSpoken);
  const endsAtAnchor = anchors.at(-1)?.index === last;
  return {
    anchors,
    pages,
    byKey: assignKeys(anchors, isKept),
    loading: anchors.filter(({ loads }) => loads.length > 0),
    endsAtAnchor,
    isOneMessage: endsAtAnchor && anchors.length === 1 && anchors[0]?.resultIds.length === 0,
    isPartial,
    isAppendOnly: !isPartial && shape.writer !== undefined,
    storesUpdates: isPartial && shape.writer !== undefined,
  };
}

/** This is the only pass over all the messages, which may be thousands. */
function readMessages<Message>(
  messages: readonly Message[],
  shape: MessageShape<Message>,
): Pick<History, "anchors" | "pages"> {
  const anchors: Anchor[] = [];
  const pages = new Map<number, number>();
  let index = 0;
  let lastUser = -1;
  let loads = NONE;
  function notePage(text: string): string {
    const page = pageIn(text);
    if (page) pages.set(index, lastUser);
    if (page?.isFirst) loads = [...loads, page.name];
    return text;
  }
  for (; index < messages.length; index++) {
    const message = messages[index] as Message;
    loads = NONE;
    shape.mapLoads(message, notePage);
    const userTexts = shape.userTexts(message);
    const resultIds = shape.resultIds(message);
    if (userTexts) lastUser = index;
    else if (resultIds.length === 0) continue;

    const run = anchors[anchors.length - 1];
    if (resultIds.length > 0 && run?.index === index - 1 && holdsOnlyResults(run)) {
      run.index = index;
      run.userTexts = userTexts ?? NONE;
      run.resultIds.push(...resultIds);
      run.loads = [...run.loads, ...loads];
    } else anchors.push({ key: "", index, userTexts: userTexts ?? NONE, resultIds, loads });
  }
  return { anchors, pages };
}

function holdsOnlyResults({ resultIds, userTexts }: Anchor): boolean {
  return resultIds.length > 0 && userTexts.length === 0;
}

/** A key is the role, a hash of the call ids or the user's text, and the anchor's place among its equals. */
function assignKeys(anchors: readonly Anchor[], isKept: boolean): Map<string, Anchor> {
  const byKey = new Map<string, Anchor>();
  const repeats = new Map<string, number>();
  anchors.forEach((anchor) => {
    anchor.key = isKept ? identityOf(anchor) : USER + anchor.index;
    if (byKey.has(anchor.key)) {
      const count = (repeats.get(anchor.key) ?? 0) + 1;
      repeats.set(anchor.key, count);
      anchor.key += `.${count}`;
    }
    byKey.set(anchor.key, anchor);
  });
  return byKey;
}

function identityOf({ resultIds, userTexts }: Anchor): string {
  if (resultIds.length === 0) return USER + quickHash(userTexts.join("\n"));
  // Parallel results may be stored in another order than they were sent in.
  return RESULTS + quickHash((resultIds.length > 1 ? resultIds.toSorted() : resultIds).join());
}
