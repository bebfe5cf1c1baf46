import { affectsOneFile } from "../discovery/tree.ts";
import { isTransient } from "../errors/errors.ts";
import type { View } from "../skills/view.ts";
import { takesArguments } from "./arguments.ts";
import { nameText } from "./as-text.ts";
import { contentOf } from "./invocation.ts";
import type { Places } from "./places.ts";
import { skillContent } from "./skill-content.ts";

/** The skills that a conversation has lost, as they come back. */
export interface Restored {
  /** Empty when there are none. */
  text: string;
  /** The texts in it, as `load_skill` gives them, by name. */
  blocks: Map<string, string>;
  /** The skills that did not fit, which are named. */
  deferred: string[];
}

const BUDGET = 32_000;
const INTRO =
  "You loaded these skills earlier in this conversation, and their text was trimmed from it. Keep following them.";
const DEFERRED =
  "You also loaded these earlier. If you need one whose text is gone, call load_skill for it again: ";
const MOST_NAMED = 40;

/** @param names - Newest first. Those that the model may no longer see are passed over. */
export async function restore(view: View, names: readonly string[], places: Places): Promise<Restored> {
  const listed = names.flatMap((name) => view.find(name) ?? []);
  const nameThem = (some: string[]): string => DEFERRED + some.slice(0, MOST_NAMED).map(nameText).join(", ");
  const blocks = new Map<string, string>();
  const deferred: string[] = [];
  // With the blank line that parts it from what comes before, and room to name any of them.
  let room =
    BUDGET -
    3 -
    INTRO.length -
    nameThem(listed.map(({ entry }) => entry.name).sort((a, b) => b.length - a.length)).length;
  for (const { entry, record } of listed) {
    try {
      // A character takes three bytes at most.
      const skill = record.bodySize > 3 * room ? undefined : await view.read(entry.name);
      // A command's arguments went with its message, and the bare placeholders would mislead.
      const block =
        skill && !takesArguments(skill) ? skillContent(await contentOf(view, skill, places)) : undefined;
      if (block === undefined || block.length >= room) deferred.push(entry.name);
      else {
        blocks.set(entry.name, block);
        room -= block.length + 1;
      }
    } catch (error) {
      if (!affectsOneFile(error) || isTransient(error)) throw error;
    }
  }
  const parts = [
    ...(blocks.size > 0 ? [INTRO, ...blocks.values()] : []),
    ...(deferred.length > 0 ? [nameThem(deferred)] : []),
  ];
  return { text: parts.join("\n"), blocks, deferred };
}
