import { portableText, readsAlike } from "../authoring/portable.ts";
import { SkillError } from "../errors/errors.ts";
import { portableName } from "../model/portable-name.ts";
import type { Skill } from "../model/skill.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";

/** What a client is told of a skill before it reads any file. */
export type ServedEntry = {
  uri: string;
  frontmatter: { name: string; description: string; [key: string]: unknown };
  resources: { uri: string; size: number; digest: string }[];
};

/** The protocol's rules for a skill. */
export interface SkillFormat {
  /** Parses a SKILL.md as clients do, and returns an entry with that one file. A `SkillError` refuses the text. */
  describe(name: string, text: string): Promise<ServedEntry>;
  /** The most that one skill may have. */
  limits: { files: number; bytes: number };
}

/** Who reads the served files. A model gets text without tag characters, and digests of that text. */
export type Reader = "host" | "model";

/**
 * Returns a SKILL.md as it is served, with its entry: as written if clients read the same skill from it, and otherwise
 * in its portable form.
 *
 * @throws `SkillError` if the format refuses the portable form too.
 */
export async function manifestOf(
  skill: Skill,
  format: SkillFormat,
  reader: Reader,
): Promise<{ text: string; entry: ServedEntry }> {
  // YAML can spell a tag character as an escape, which only the parsed description shows.
  const description = reader === "model" ? withoutTagCharacters(skill.description) : skill.description;
  const shown =
    description === skill.description ? skill : { ...skill, frontmatter: skill.frontmatter, description };
  const describe = async (given: string): Promise<{ text: string; entry: ServedEntry }> => {
    const text = reader === "model" ? withoutTagCharacters(given) : given;
    return { text, entry: await format.describe(portableName(skill), text) };
  };
  try {
    const asWritten = await describe(skill.content);
    if (readsAlike(shown, asWritten.entry.frontmatter)) return asWritten;
  } catch (error) {
    if (!(error instanceof SkillError)) throw error;
  }
  return describe(portableText(shown));
}
