/** The least that every framework's messages have in common. */
export interface AnyMessage {
  role?: string;
}

/** How a framework's messages look. None of these changes its argument. */
export interface MessageShape<Message> {
  /** Returns the text parts of a person's message, or `undefined` for any other message. A tool's result is no part. */
  userTexts(message: Message): string[] | undefined;
  /** Returns the ids of the tool calls that a message answers. */
  resultIds(message: Message): string[];
  /** Returns the message with the text of each `load_skill` result replaced. It is the same object if none differs. */
  mapLoads(message: Message, replace: (text: string) => string): Message;
  /** Absent where the framework would store a changed message. Additions then go in the system text. */
  writer?: {
    /** Returns a copy of a user message, with more text at its end. */
    append(message: Message, text: string): Message;
    userMessage(text: string): Message;
  };
}
