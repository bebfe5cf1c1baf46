import { quotedName } from "../prompt/as-text.ts";
import type { MessageShape } from "./message-shape.ts";

/** The start of a page of a skill, with its name as JSON. Only a first page goes on with the folder. */
const PAGE = /^<skill_content name=("(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-f]{4})*")>\n(Folder: )?/;
const PAGE_END = "</skill_content>";

interface Page {
  name: string;
  isFirst: boolean;
  /** Tells it from the skill's other pages. */
  page: string;
}

/** Recognizes a page of a skill. A result that something else has cut short is none. */
export function pageIn(text: string): Page | undefined {
  const [, quoted, folder] = PAGE.exec(text) ?? [];
  const end = quoted ? text.indexOf(PAGE_END, text.length - 200) : -1;
  if (!quoted || end === -1) return undefined;
  // A later page is known by what follows its end: the offset of the next one, if there is one.
  return { name: JSON.parse(quoted), isFirst: folder !== undefined, page: folder ?? text.slice(end) };
}

/** Replaces a skill's page with a note if it repeats the latest text of that page. It reads one request, in order. */
export class RepeatedLoads {
  readonly #latest = new Map<string, Map<string, string>>();
  /** The pages that became a note since the last user message. */
  #noted: string[] = [];
  #turn = -1;

  /**
   * Returns the message with its repeated `load_skill` results as notes.
   *
   * @param turn - The position of the last user message before it.
   */
  inMessage<Message>(message: Message, shape: MessageShape<Message>, turn: number): Message {
    if (turn !== this.#turn) this.#noted = [];
    this.#turn = turn;
    return shape.mapLoads(message, this.#inResult);
  }

  /** Joins the parts of an addition, with those that are repeated pages as notes. */
  inParts(parts: readonly string[]): string {
    return parts.map((part) => this.#noteFor(part) ?? part).join("");
  }

  readonly #inResult = (text: string): string => {
    const note = this.#noteFor(text);
    // A model that asks again after a note has lost the first text: providers clear old results after we see them.
    if (note === undefined || this.#noted.includes(text)) return text;
    this.#noted.push(text);
    return note;
  };

  /** Records a text as the latest of its page. It returns a note if the text was that already. */
  #noteFor(text: string): string | undefined {
    const found = pageIn(text);
    if (!found) return undefined;
    const pages = this.#latest.get(found.name) ?? new Map<string, string>();
    if (pages.get(found.page) === text)
      return `The skill ${quotedName(found.name)} is unchanged, and this text of it is already above. Follow it there, or load it again if it is gone.`;
    if (found.isFirst) pages.clear();
    this.#latest.set(found.name, pages.set(found.page, text));
    return undefined;
  }
}
