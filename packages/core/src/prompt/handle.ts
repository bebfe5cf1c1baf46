import { affectsOneFile } from "../discovery/tree.ts";
import { excerpt, SkillNotFoundError } from "../errors/errors.ts";
import { digestOf } from "../model/digest.ts";
import type { Skill } from "../model/skill.ts";
import { encode } from "../model/utf8.ts";
import type { View } from "../skills/view.ts";

const HANDLE = /^(.+)@[\da-f]{24}$/s;
/** How much longer a handle is than its skill's name. */
export const HANDLE_SUFFIX_LENGTH = 25;

/**
 * Returns a skill's handle, such as `deploy@3f9a…`: the name by which a model may use a hidden skill that a user has
 * started. It is a hash of the file's text, so every replica agrees on it, and it cannot be guessed without that text.
 */
export async function handleOf({ name, content }: Skill): Promise<string> {
  return `${name}@${(await digestOf(encode(`handle\0${content}`))).slice(-24)}`;
}

/** Returns `deploy` for `deploy@3f9a…`, or `undefined` if the text does not have the form of a handle. */
export function nameInHandle(given: string): string | undefined {
  return HANDLE.exec(given)?.[1];
}

/**
 * Resolves a name or a handle from a model to a view and a skill's name. Only a valid handle reveals a hidden skill.
 */
export async function resolveHandle(view: View, given: string): Promise<{ view: View; name: string }> {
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
  // The error is the same whether or not the hidden skill exists, so that guessing reveals nothing.
  if (name !== undefined && !view.forModel().find(given)) {
    const fix = "If a user started it, it may have been edited since: ask them to give its command again.";
    throw new SkillNotFoundError("skill-not-found", `skill not found: ${excerpt(given)}. ${fix}`);
  }
  return { view: view.forModel(), name: given };
}
