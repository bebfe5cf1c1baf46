import { type History, historyOf } from "./anchors.ts";
import { type Addition, START } from "./journal.ts";
import type { AnyMessage, MessageShape } from "./message-shape.ts";
import { RepeatedLoads } from "./repeated-loads.ts";

/** Puts a request together: the system text, and a copy of the messages with each addition at its anchor. */
export function assemble<Message>(
  given: readonly Message[],
  shape: MessageShape<Message>,
  { byKey, pages }: History,
  additions: readonly Addition[],
): { system: string; messages: Message[] } {
  const { writer } = shape;
  const places = byPlace(additions);
  const byIndex = new Map([...places].map(([key, here]) => [byKey.get(key)?.index, here]));
  const repeats = new RepeatedLoads();
  // The provider has stored what was written into the part of a history that it holds.
  const atStart = places.get(START)?.filter(({ kind }) => !writer || kind === "system") ?? [];
  const system = atStart.map(({ parts }) => repeats.inParts(parts));

  const messages = [...given];
  let inserted = 0;
  const stops = new Set([...pages.keys(), ...byIndex.keys()].filter((index) => index !== undefined));
  for (const index of [...stops].sort((a, b) => a - b)) {
    const turn = pages.get(index);
    let message = given[index] as Message;
    if (turn !== undefined) message = repeats.inMessage(message, shape, turn);
    const updates: Message[] = [];
    for (const { kind, parts } of byIndex.get(index) ?? []) {
      const text = repeats.inParts(parts);
      if (text === "") continue;
      if (!writer) system.push(text);
      else if (kind === "update") updates.push(writer.userMessage(text));
      else message = writer.append(message, text);
    }
    messages.splice(index + inserted, 1, message, ...updates);
    inserted += updates.length;
  }
  return { system: system.filter(Boolean).join("\n\n"), messages };
}

/** Returns the messages with each `load_skill` result that repeats the one before as a note. */
export function withoutRepeatedLoads<Message extends AnyMessage>(
  messages: readonly Message[],
  shape: MessageShape<Message>,
): Message[] {
  return assemble(messages, shape, historyOf(messages, shape, { isKept: false, isPartial: false }), [])
    .messages;
}

function byPlace(additions: readonly Addition[]): Map<string, Addition[]> {
  const places = new Map<string, Addition[]>();
  for (const addition of additions) places.set(addition.at, [...(places.get(addition.at) ?? []), addition]);
  return places;
}
