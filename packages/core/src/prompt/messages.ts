import { quotedName } from "./as-text.ts";

/** How a framework's messages look. None of these changes its argument. */
export interface MessageShape<Message> {
  /** What a person wrote, or nothing for any other kind of message. A tool's result is never part of it. */
  userText(message: Message): string | undefined;
  /** A copy of a user message, with more text at its end. */
  append(message: Message, text: string): Message;
  /** The message with the text of each `load_skill` result in it replaced. It is the same object if none differs. */
  mapLoads(message: Message, replace: (text: string) => string): Message;
}

/** The start of a page of a skill, with its name as JSON. Only a first page goes on with the folder. */
const PAGE = /^<skill_content name=("(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-f]{4})*")>\n(Folder: )?/;

/** The skills' texts that a request holds so far. */
export class SeenTexts {
  /** The skills whose first page it holds, the latest last. */
  readonly names = new Set<string>();
  readonly #texts = new Set<string>();

  /** Notes a text, and gives it back. */
  note(text: string): string {
    this.#take(text);
    return text;
  }

  /** A page of a skill as it is or, if the request holds it already, a line that says so. Other text is left alone. */
  once(text: string): string {
    const name = this.#take(text);
    if (name === undefined || this.#texts.size < this.#texts.add(text).size) return text;
    return `The skill ${quotedName(name)} is unchanged, and this text of it is already above. Follow it there, or load it again if it is gone.`;
  }

  /** The name of the skill of which a text is a page. A result that something else has cut short is none. */
  #take(text: string): string | undefined {
    const [, quoted, isFirst] = PAGE.exec(text) ?? [];
    if (!quoted || !text.includes("</skill_content>", text.length - 200)) return undefined;
    const name = JSON.parse(quoted) as string;
    if (isFirst) {
      this.names.delete(name);
      this.names.add(name);
    }
    return name;
  }
}

/** The messages with each `load_skill` result that repeats an earlier one as a line. */
export function withoutRepeatedLoads<Message>(
  messages: readonly Message[],
  shape: MessageShape<Message>,
): Message[] {
  const seen = new SeenTexts();
  return messages.map((message) => shape.mapLoads(message, (text) => seen.once(text)));
}
