import type { SkillEntry } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import type { View } from "../skills/view.ts";
import { perView } from "../skills/view.ts";

const NOT_IN_A_COMMAND = /[^\p{L}\p{N}\p{M}_.:-]+/gu;

/**
 * Returns the skills that a user may start, keyed and sorted by command. The command is the skill's name or, if that is
 * not one word, an unused slug: `Boat Hire` becomes `boat-hire`, or `boat-hire-2`. It is cached for each view.
 */
export const commandsOf: (view: View) => ReadonlyMap<string, SkillEntry> = perView((view) => {
  const commands = new Map<string, SkillEntry>();
  for (const skill of view.skills.filter(({ userInvocable }) => userInvocable)) {
    const words = skill.name.split(NOT_IN_A_COMMAND);
    if (words.length === 1) {
      commands.set(skill.name, skill);
      continue;
    }
    const slug = words.filter(Boolean).join("-").toLowerCase() || "skill";
    let command = slug;
    for (let number = 2; commands.has(command) || view.find(command); number++) command = `${slug}-${number}`;
    commands.set(command, skill);
  }
  return new Map([...commands].sort(([a], [b]) => compareText(a, b)));
});

/** Finds a user-invocable skill by its command, its name or its qualified name. */
export function skillFor(view: View, word: string): SkillEntry | undefined {
  const skill = view.find(word)?.entry ?? commandsOf(view).get(word);
  return skill?.userInvocable ? skill : undefined;
}

/** Parses a message such as `/deploy staging` into a skill's name and its arguments. */
export function commandIn(view: View, userText: string): { name: string; args: string } | undefined {
  const [prefix, word] = /^\s*\/(\S+)/.exec(userText) ?? [];
  if (!prefix || !word) return undefined;
  const skill = skillFor(view, word);
  if (!skill) return undefined;
  return { name: skill.name, args: userText.slice(prefix.length) };
}
