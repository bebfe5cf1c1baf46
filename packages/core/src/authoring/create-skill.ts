import { isSkipped } from "../discovery/skipped-folders.ts";
import { describeCause, excerpt, InvalidActionError, SkillError } from "../errors/errors.ts";
import { joinPath } from "../model/paths.ts";
import { slugOf } from "../model/portable-name.ts";
import { disk } from "../node/disk.ts";
import { toAbsolute } from "../node/fs.ts";
import { countCharacters, findNameFault, MAX_LENGTH } from "./specification.ts";
import { writeNewSkill } from "./write-files.ts";
import { quote, quoteIfNeeded } from "./yaml-text.ts";

const PLACEHOLDER = "Say what this skill does, and when a model should use it.";

/**
 * Writes a new skill that passes strict validation, and returns the path of its SKILL.md. It never overwrites.
 *
 * @param source - The folder in which to create the skill's folder. It is created if it is missing.
 * @throws `InvalidActionError` for a name or description that breaks the specification.
 *
 * @example
 * ```ts
 * const path = createSkill("./skills", "release-notes", "Writes release notes from merged pull requests.");
 * ```
 */
export function createSkill(source: string, name: string, description: string = PLACEHOLDER): string {
  const fault = findNameFault(name);
  if (fault !== undefined) {
    throw new InvalidActionError(
      `invalid name: ${excerpt(name)}. A name ${fault}. Try "${slugOf(name) || "deploy"}".`,
    );
  }
  if (isSkipped(name))
    throw new InvalidActionError(`a folder called ${name} is never searched. Choose another name.`);
  if (description.trim() === "" || countCharacters(description) > MAX_LENGTH.description) {
    throw new InvalidActionError(`a description must have 1 to ${MAX_LENGTH.description} characters.`);
  }

  const folder = joinPath(toAbsolute(source), name, disk.separator);
  const path = joinPath(folder, "SKILL.md", disk.separator);
  try {
    if (writeNewSkill(folder, template(name, description))) return path;
  } catch (cause) {
    const message = `cannot write ${path} (${describeCause(cause)}). Choose a folder that you may write to.`;
    throw new SkillError("unwritable", message, { cause, path });
  }
  throw new SkillError("skill-exists", `${folder} already holds a skill. Choose another name.`, {
    path: folder,
  });
}

function template(name: string, description: string): string {
  return `---
name: ${quoteIfNeeded(name)}
description: ${quote(description)}
---

# ${name}

1. Write the steps that a model should follow, in order.
2. Keep this file short. Put long material in a \`references\` folder beside it, and link to it from here.
`;
}
