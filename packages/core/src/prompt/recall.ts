import type { LRUCache } from "lru-cache";
import { detach } from "../model/text.ts";

/** The skills that a conversation has loaded, the latest last, each with whether its text has since been lost. */
type Loads = Map<string, boolean>;

/** About the bytes that all conversations together may take. The ones that were used longest ago are forgotten. */
const MEMORY = 4 * 1024 * 1024;
const SKILLS_PER_CONVERSATION = 100;

/** Remembers which skills each conversation has loaded: names, never texts. */
export class Recall {
  #conversations: Promise<LRUCache<string, Loads>> | undefined;

  /** Notes a load as it happens, since its result may be trimmed before any request shows it. */
  async add(key: string, name: string): Promise<void> {
    await this.#update(key, (loads) => void (loads.get(name) || moveToEnd(loads, name)));
  }

  /**
   * Notes the skills whose text a request holds, and gives those whose text was lost, newest first. One stays lost
   * when it is loaded again, so that the start of the next request does not change.
   */
  async lost(key: string, present: ReadonlySet<string>): Promise<string[]> {
    const loads = await this.#update(key, (all) => {
      for (const name of present) if (!all.get(name)) moveToEnd(all, name);
      for (const name of all.keys()) if (!present.has(name)) all.set(name, true);
    });
    return [...loads.keys()].filter((name) => loads.get(name)).reverse();
  }

  async #update(key: string, change: (loads: Loads) => void): Promise<Loads> {
    this.#conversations ??= import("lru-cache").then(({ LRUCache }) => new LRUCache({ maxSize: MEMORY }));
    const conversations = await this.#conversations;
    const loads: Loads = new Map(conversations.get(key));
    change(loads);
    for (const name of [...loads.keys()].slice(0, -SKILLS_PER_CONVERSATION)) loads.delete(name);
    if (loads.size > 0)
      conversations.set(key, loads, {
        size: 400 + 2 * (key + [...loads.keys()].join()).length + 60 * loads.size,
      });
    return loads;
  }
}

function moveToEnd(loads: Loads, name: string): void {
  loads.delete(name);
  loads.set(detach(name), false);
}
