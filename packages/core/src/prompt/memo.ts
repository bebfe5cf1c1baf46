import type { LRUCache } from "lru-cache";

/** Keeps what has been worked out for recent keys, up to about `characters` in all. A failure is not kept. */
export class Memo<Value extends object> {
  readonly #characters: number;
  readonly #sizeOf: (value: Value) => number;
  #values: LRUCache<string, Value> | undefined;

  constructor(characters: number, sizeOf: (value: Value) => number) {
    this.#characters = characters;
    this.#sizeOf = sizeOf;
  }

  async get(key: string, make: () => Promise<Value>): Promise<Value> {
    this.#values ??= new (await import("lru-cache")).LRUCache({ maxSize: this.#characters });
    const known = this.#values.get(key);
    if (known) return known;
    const value = await make();
    this.#values.set(key, value, { size: 100 + key.length + this.#sizeOf(value) });
    return value;
  }
}
