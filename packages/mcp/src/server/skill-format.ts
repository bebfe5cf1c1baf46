import {
  SKILL_LIMITS,
  SkillCatalogError,
  type SkillResourceEntry,
  skillEntry,
} from "@modelcontextprotocol/server/ext/skills";
import { SkillError } from "@skillspool/core";
import type { ServingOptions } from "@skillspool/core/adapter/serving";

/** The skills extension's rules for a skill, as the SDK applies them. */
export const SKILL_FORMAT: ServingOptions["format"] = {
  limits: SKILL_LIMITS,
  async describe(name, text) {
    try {
      const entry = await skillEntry(name, { "SKILL.md": text });
      return { ...entry, resources: entry.resources as SkillResourceEntry[] };
    } catch (error) {
      throw error instanceof SkillCatalogError ? new SkillError("not-served", error.message) : error;
    }
  },
};
