import type { LRUCache } from "lru-cache";
import type { Awaitable } from "../model/pace.ts";

/**
 * Where conversations' journals are kept. A store that replicas share, such as Redis or Keyv, lets any of them continue
 * a conversation. Keys may expire or be evicted.
 */
export interface ConversationMemory {
  /** Starts every key. Give each tenant its own. */
  namespace: string;
  /** Returns `undefined` or `null` for a key that is not set. */
  get(key: string): Awaitable<string | null | undefined>;
  set(key: string, value: string): Awaitable<unknown>;
}

const MOST_CHARACTERS = 32_000_000;
/** Each key counts as this much more, which bounds their number to about 10,000. */
const KEY_COST = 3000;

/** Returns the default memory: a map in this process, which evicts the keys that were used longest ago. */
export function boundedMemory(): ConversationMemory {
  let loading: Promise<LRUCache<string, string>> | undefined;
  function values(): Promise<LRUCache<string, string>> {
    loading ??= import("lru-cache").then(({ LRUCache }) => new LRUCache({ maxSize: MOST_CHARACTERS }));
    return loading;
  }
  return {
    namespace: "",
    get: async (key) => (await values()).get(key),
    set: async (key, value) =>
      (await values()).set(key, value, { size: KEY_COST + key.length + value.length }),
  };
}

/** Returns a memory whose failures say what failed. It throws at once if `memory` lacks a member. */
export function checkedMemory(memory: ConversationMemory): ConversationMemory {
  const { namespace, get, set } = memory;
  if (typeof namespace !== "string" || typeof get !== "function" || typeof set !== "function")
    throw new TypeError(
      'memory needs a namespace and two functions, such as { namespace: "acme", get, set }.',
    );

  async function attempt<Result>(method: string, call: () => Awaitable<Result>): Promise<Result> {
    try {
      return await call();
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`memory.${method} failed, so the conversation's journal is unavailable: ${reason}`, {
        cause,
      });
    }
  }
  return {
    namespace,
    get: (key) => attempt("get", () => memory.get(key)),
    set: (key, value) => attempt("set", () => memory.set(key, value)),
  };
}
