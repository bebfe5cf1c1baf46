import type { SkillEntry } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import type { View } from "../skills/view.ts";
import { perView } from "../skills/view.ts";

/** A skill that a user's message starts. */
export interface Command {
  name: string;
  args: string;
}

/** In one message. Any more count as arguments. */
const MOST_COMMANDS = 6;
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

/**
 * Parses a message such as `/deploy staging` or `/tidy /sign the letter` into skills' names, which share the arguments.
 *
 * @param texts - The message's text parts. Commands lead the first or, after attachments, the last.
 */
export function commandsIn(view: View, texts: readonly string[]): Command[] {
  const leading = leadingCommands(view, texts.join("\n"));
  return leading.length > 0 || texts.length < 2 ? leading : leadingCommands(view, texts.at(-1) ?? "");
}

function leadingCommands(view: View, text: string): Command[] {
  const names = new Set<string>();
  let args = text;
  while (names.size < MOST_COMMANDS) {
    const [prefix, word] = /^\s*\/(\S+)/.exec(args) ?? [];
    const skill = word === undefined ? undefined : skillFor(view, word);
    if (!prefix || !skill || names.has(skill.name)) break;
    names.add(skill.name);
    args = args.slice(prefix.length);
  }
  return [...names].map((name) => ({ name, args }));
}
