import type { Skill } from "../model/skill.ts";
import { unicodeEscape } from "../model/text.ts";
import { type Arguments, asTyped, placeholderFiller } from "./arguments.ts";
import { bodyText, quotedName } from "./as-text.ts";
import { handleOf } from "./handle.ts";

/** The characters that start a placeholder, a shell command or a file reference in a host's template. */
const TEMPLATE_START = /[$`]|(?<!\w)@/g;
/** A possible placeholder, with enough of `$5.00` to tell that it is a price. */
const DOLLAR_WORD = /\$\w{1,64}(?:\[\d{1,2}\]|[.,]\d)?/g;
const MOST_MEANINGS = 100;

/** Tells a model to load a skill that a person has started. Nothing of the skill's in it can act as template syntax. */
export async function loadInstruction(skill: Skill, args: Arguments): Promise<string> {
  const name = skill.modelInvocable ? skill.name : await handleOf(skill);
  const inertName = quotedName(name).replace(TEMPLATE_START, unicodeEscape);
  const instruction = `Call the load_skill tool with the name ${inertName}, a JSON string, and follow that skill.`;
  const typed = bodyText(asTyped(args));
  if (!typed) return instruction;
  return `${instruction}${placeholderKey(skill, skill.body)}\n\nARGUMENTS: ${typed}`;
}

/**
 * Says what each placeholder in a part of a body stands for, since `load_skill` fills in none. The key has no dollar
 * sign, and is empty if the part has no placeholder.
 */
export function placeholderKey(skill: Skill, part: string): string {
  const places = Array.from({ length: 100 }, (_, index) => `word ${index + 1}`);
  const fill = placeholderFiller(skill, "", places);
  if (!fill(part).usesArguments) return "";
  const meanings: string[] = [];
  for (const written of new Set(part.match(DOLLAR_WORD))) {
    const { text, usesArguments } = fill(written);
    if (usesArguments)
      meanings.push(`${written.slice(1)} is ${places.includes(text) ? text : "all of them"}`);
  }
  const rule =
    "Fill in the placeholders that you load from the arguments below. A quoted phrase is one word.";
  return ` ${rule} After a dollar sign, ${meanings.slice(0, MOST_MEANINGS).join("; ")}.`;
}
