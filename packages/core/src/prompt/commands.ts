import type { SkillEntry } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import type { View } from "../skills/view.ts";
import { perView } from "../skills/view.ts";

const NOT_IN_A_COMMAND = /[^\p{L}\p{N}\p{M}_.:-]+/gu;

/**
 * The skills that a user may start, sorted by the word that starts each. That is its name or, if the name could not be
 * typed as one word, the nearest that is free: `Boat Hire` is `boat-hire`, or `boat-hire-2`.
 */
export const commandsOf: (view: View) => ReadonlyMap<string, SkillEntry> = perView((view) => {
  const commands = new Map<string, SkillEntry>();
  for (const skill of view.skills.filter(({ userInvocable }) => userInvocable)) {
    const words = skill.name.split(NOT_IN_A_COMMAND);
    const nearest = words.filter(Boolean).join("-").toLowerCase() || "skill";
    let command = words.length === 1 ? skill.name : nearest;
    for (let number = 2; words.length > 1 && (commands.has(command) || view.find(command)); number++)
      command = `${nearest}-${number}`;
    commands.set(command, skill);
  }
  return new Map([...commands].sort(([a], [b]) => compareText(a, b)));
});

/** The skill that a word starts: by its command, its name or its qualified name. */
export function skillFor(view: View, word: string): SkillEntry | undefined {
  const skill = view.find(word)?.entry ?? commandsOf(view).get(word);
  return skill?.userInvocable ? skill : undefined;
}

/** The skill that a message such as `/deploy staging` starts, and what follows its name. */
export function commandIn(view: View, userText: string): { name: string; args: string } | undefined {
  const [start, word] = /^\s*\/(\S+)/.exec(userText) ?? [];
  const skill = word && skillFor(view, word);
  return skill && start ? { name: skill.name, args: userText.slice(start.length) } : undefined;
}
