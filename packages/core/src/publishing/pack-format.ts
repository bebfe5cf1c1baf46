import type { portableSkills } from "../authoring/portable-skills.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import type { Awaitable } from "../model/pace.ts";
import type { Skill } from "../model/skill.ts";

/** One skill, read and ready to be packed. */
export interface SkillToPack {
  /** The name that it is packed under. */
  name: string;
  skill: Skill;
  /** The bytes of each asset, sorted by path. */
  assets: Map<string, Uint8Array>;
  /** A reader with these limits must be able to read the packed skill back. */
  limits: ResolvedLimits;
}

/** What a format needs to know of the run as a whole. */
export interface PackRun {
  limits: ResolvedLimits;
  /** Whether a filter was given. A skill that was not packed may then still exist. */
  isFiltered: boolean;
  /** For each skill that was skipped as broken, its apparent portable name, or else "". */
  broken: string[];
}

/** Writes one kind of output. Only `finish` writes, so a run that fails before it leaves nothing behind. */
export interface PackFormat {
  names: typeof portableSkills;
  /** @throws A `SkillError`, if the skill could not be read back. */
  add(packed: SkillToPack, warn: (message: string) => void): Awaitable<void>;
  finish(run: PackRun): Awaitable<{ removed: string[]; digest?: string }>;
}
