import { affectsOneFile } from "../discovery/tree.ts";
import { excerpt, SkillNotFoundError } from "../errors/errors.ts";
import { digestOf } from "../model/digest.ts";
import type { Skill } from "../model/skill.ts";
import { encode } from "../model/utf8.ts";
import type { View } from "../skills/view.ts";

const HANDLE = /^(.+)@[\da-f]{24}$/s;

/**
 * The name by which a model may use a hidden skill that a person has started, such as `deploy@3f9a…`. It comes from
 * the file's text, so every replica agrees on it, and no one can work it out who has not been given that text.
 */
export async function handleOf({ name, content }: Skill): Promise<string> {
  return `${name}@${(await digestOf(encode(`handle\0${content}`))).slice(-24)}`;
}

/** The skill's name in what may be a handle: `deploy` in `deploy@3f9a…`. */
export function nameInHandle(given: string): string | undefined {
  return HANDLE.exec(given)?.[1];
}

/** The view in which a model's call is answered, and the skill's name there. Only a right handle opens a hidden skill. */
export async function openTo(view: View, given: string): Promise<{ view: View; name: string }> {
  const name = nameInHandle(given);
  const listed = name === undefined ? undefined : view.find(name);
  if (listed) {
    try {
      if (given === (await handleOf(await view.read(listed.entry.name)))) {
        return { view: view.forModel(listed.record), name: listed.entry.name };
      }
    } catch (error) {
      if (!affectsOneFile(error)) throw error;
    }
  }
  // It is the same whether or not there is such a skill, so that a guess tells nothing.
  if (name !== undefined && !view.forModel().find(given)) {
    const cure = "If a user started it, it may have been edited since: ask them to give its command again.";
    throw new SkillNotFoundError("skill-not-found", `skill not found: ${excerpt(given)}. ${cure}`);
  }
  return { view: view.forModel(), name: given };
}
