import type { portableSkills } from "../authoring/portable-skills.ts";
import type { Awaitable } from "../model/pace.ts";
import type { Skill } from "../model/skill.ts";

/** One skill on its way out. */
export interface ToPack {
  /** The name that it is packed under. */
  name: string;
  skill: Skill;
  /** By path, in order. */
  assets: Map<string, Uint8Array>;
}

/** Writes one kind of output. Until `finish`, a site or a module that was there before stays whole. */
export interface PackFormat {
  names: typeof portableSkills;
  add(packed: ToPack, warn: (message: string) => void): Awaitable<void>;
  finish(): Awaitable<{ digest?: string }>;
}
