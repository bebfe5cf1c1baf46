import { InvalidActionError } from "../errors/errors.ts";
import { fromBase64, toBase64 } from "../model/base64.ts";
import { decode, encode } from "../model/utf8.ts";

/** Part of a sorted list. */
export interface Page<Item> {
  items: Item[];
  /** Present when there is another page. */
  nextCursor?: string;
}

const CURSOR_PREFIX = "after:";

/**
 * Returns one page of a list that is sorted by name. A cursor encodes the last name of its page, so it is stateless,
 * works on any replica, and neither repeats nor skips a skill when others are added or removed.
 *
 * @param size - The page size, or a function that returns how many of the remaining items to take.
 * @throws `InvalidActionError` for a malformed cursor.
 */
export function pageByName<Item extends { name: string }>(
  sorted: readonly Item[],
  cursor: string | undefined,
  size: number | ((rest: Item[]) => number),
): Page<Item> {
  const after = cursor ? decodeCursor(cursor) : "";
  const rest = sorted.filter((item) => item.name > after);
  const items = rest.slice(0, typeof size === "number" ? size : size(rest));
  const last = items.at(-1);
  return last && items.length < rest.length ? { items, nextCursor: encodeCursor(last.name) } : { items };
}

function encodeCursor(name: string): string {
  return toBase64(encode(CURSOR_PREFIX + name));
}

function decodeCursor(cursor: string): string {
  const isBase64 = cursor.length % 4 === 0 && /^[\da-z+/]*={0,2}$/i.test(cursor);
  const name = decode(fromBase64(isBase64 ? cursor : "")).slice(CURSOR_PREFIX.length);
  if (encodeCursor(name) === cursor) return name;
  throw new InvalidActionError(
    "invalid cursor. Pass the one that a page gave, or leave it out to start again.",
  );
}
