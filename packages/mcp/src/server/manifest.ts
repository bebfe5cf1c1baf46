import { type Skill as Entry, SkillCatalogError, skillEntry } from "@modelcontextprotocol/server/ext/skills";
import type { Skill } from "@skillspool/core";
import { perSkillFile, portableName, portableText, readsAlike } from "@skillspool/core/adapter";
import { SKILL_FILE } from "./skill-uri.ts";

/** A SKILL.md as it is served, and an entry that lists that file alone. */
interface Manifest {
  text: string;
  entry: Entry;
}

/**
 * The file as written, if the SDK accepts it and reads the same skill, and otherwise its portable form.
 *
 * @throws `SkillCatalogError` if the SDK refuses that too.
 */
export async function manifestOf(skill: Skill): Promise<Manifest> {
  const describe = async (text: string): Promise<Manifest> => ({
    text,
    entry: await skillEntry(portableName(skill), { [SKILL_FILE]: text }),
  });
  try {
    const asWritten = await describe(skill.content);
    if (readsAlike(skill, asWritten.entry.frontmatter)) return asWritten;
  } catch (error) {
    if (!(error instanceof SkillCatalogError)) throw error;
  }
  return describe(portableText(skill));
}

/**
 * The entry of a skill's manifest, or why there is none. The SDK hashes on another thread, so the entry comes later,
 * and a page need not wait for each in turn.
 */
export const ownEntryOf = perSkillFile((skill): { outcome: Promise<Entry | Error> } => ({
  outcome: manifestOf(skill).then(
    // Its texts are slices that would keep the whole file in memory.
    ({ entry }) => JSON.parse(JSON.stringify(entry)),
    (error) => error,
  ),
}));
