import { affectsOneFile } from "../discovery/tree.ts";
import { isTransient } from "../errors/errors.ts";
import { search } from "../late.ts";
import type { View } from "../skills/view.ts";
import { commandIn } from "./commands.ts";
import { type Invocation, invocationText, invoke } from "./invocation.ts";
import { Memo } from "./memo.ts";
import type { Places } from "./places.ts";
import { suggestionLines } from "./render-catalog.ts";
import { type Restored, restore } from "./restore.ts";
import { LONGEST_QUERY } from "./skill-list.ts";

const SUGGESTIONS = 5;
const KEPT_CHARACTERS = 4_000_000;

/** What a conversation's requests gain, in one view. Each request asks for all of it again, so it is kept. */
export class Additions {
  readonly #view: View;
  readonly #places: Places;
  readonly #invocations = new Memo<Invocation>(KEPT_CHARACTERS, (each) => invocationText(each).length);
  readonly #suggestions = new Memo<{ text: string }>(KEPT_CHARACTERS, ({ text }) => text.length);
  readonly #restored = new Memo<Restored>(KEPT_CHARACTERS, ({ text }) => text.length);

  /** @param view - With the skills that only people may start. */
  constructor(view: View, places: Places) {
    this.#view = view;
    this.#places = places;
  }

  /** The skill that a user's message starts, if it is a command. */
  async invocationFor(userText: string): Promise<(Invocation & { name: string }) | undefined> {
    const command = commandIn(this.#view, userText);
    if (!command) return undefined;
    try {
      const { name, args } = command;
      return {
        name,
        ...(await this.#invocations.get(userText, () => invoke(this.#view, name, args, this.#places))),
      };
    } catch (error) {
      if (affectsOneFile(error) && !isTransient(error)) return undefined;
      throw error;
    }
  }

  /** The skills that best fit a user's message. It is empty if none does. */
  async suggestionsFor(userText: string): Promise<string> {
    const query = userText.slice(0, LONGEST_QUERY).trim();
    if (query === "") return "";
    const { text } = await this.#suggestions.get(query, async () => {
      const found = await search(this.#view.forModel(), query, SUGGESTIONS);
      return {
        text:
          found.length === 0
            ? ""
            : `These skills may fit the request. Call load_skill for one that does.\n${suggestionLines(found)}`,
      };
    });
    return text;
  }

  restored(names: readonly string[]): Promise<Restored> {
    return this.#restored.get(JSON.stringify(names), () =>
      restore(this.#view.forModel(), names, this.#places),
    );
  }
}
