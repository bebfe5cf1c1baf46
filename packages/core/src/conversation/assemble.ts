import type { History } from "./anchors.ts";
import { type Addition, START } from "./journal.ts";
import type { MessageShape } from "./message-shape.ts";
import { byPlace } from "./reconcile.ts";
import { RepeatedLoads } from "./repeated-loads.ts";

/** Puts a request together: the system text, and a copy of the messages with each addition at its anchor. */
export function assemble<Message>(
  given: readonly Message[],
  shape: MessageShape<Message>,
  { byKey }: History,
  additions: readonly Addition[],
): { system: string; messages: Message[] } {
  const { writer } = shape;
  const places = byPlace(additions);
  const byIndex = new Map([...places].map(([key, here]) => [byKey.get(key)?.index, here]));
  const repeats = new RepeatedLoads();
  // The provider has stored what was written into the part of a history that it holds.
  const atStart = places.get(START)?.filter(({ kind }) => !writer || kind === "system") ?? [];
  const system = atStart.map(({ parts }) => repeats.inParts(parts));

  const messages: Message[] = [];
  given.forEach((original, index) => {
    let message = repeats.inMessage(original, shape);
    const here = byIndex.get(index);
    if (!here) {
      messages.push(message);
      return;
    }
    const updates: Message[] = [];
    for (const { kind, parts } of here) {
      const text = repeats.inParts(parts);
      if (text === "") continue;
      if (!writer) system.push(text);
      else if (kind === "update") updates.push(writer.userMessage(text));
      else message = writer.append(message, text);
    }
    messages.push(message, ...updates);
  });
  return { system: system.filter(Boolean).join("\n\n"), messages };
}
