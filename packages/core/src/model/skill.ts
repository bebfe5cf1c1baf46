import type { FileState } from "./skill-source.ts";

/** What the model sees of a skill before it loads it. */
export interface SkillInfo {
  name: string;
  description: string;
  /** The header's `when_to_use`, if it has one. The model sees it after the description. */
  whenToUse?: string;
}

/** A longer name is no name: it would crowd the others out of every list. */
export const LONGEST_NAME = 256;

/** What a scan knows of a skill: its place, and the header keys that Skillspool uses. */
export interface SkillEntry extends SkillInfo {
  /** The SKILL.md. */
  path: string;
  /** Its folder. */
  rootPath: string;
  /** The usable patterns of `globs`, `paths` and `applyTo`, as written. */
  globs: string[];
  /** Whether the skill matches every path. */
  alwaysApply: boolean;
  /** False when the header sets `disable-model-invocation`. */
  modelInvocable: boolean;
  /** False when the header sets `user-invocable: false`. */
  userInvocable: boolean;
  /** The header's `argument-hint`, if it has one. */
  argumentHint?: string;
}

/** A skill, read whole. */
export interface Skill extends SkillEntry {
  /** The whole file, frontmatter included. */
  content: string;
  /** The file without the frontmatter. */
  body: string;
  /** Every key of the header. A value that is not valid YAML is given as typed. */
  frontmatter: Record<string, unknown>;
}

/** A skill that a search found. Higher scores are better; they compare only within one search. */
export interface SearchResult extends SkillInfo {
  score: number;
}

/** A file in a skill's folder. */
export interface Asset {
  /** Relative to the skill's folder, with forward slashes. */
  path: string;
  mediaType: string;
  bytes: Uint8Array;
  /** Present when the bytes are UTF-8 text. */
  content?: string;
}

/** Copies what the model sees of a skill. */
export function toInfo({ name, description, whenToUse }: SkillInfo): SkillInfo {
  return whenToUse ? { name, description, whenToUse } : { name, description };
}

/** How skills write their own folder: `${CLAUDE_SKILL_DIR}`, `$SKILL_DIR` or `{baseDir}`. */
export const FOLDER_PLACEHOLDER = /\$\{(?:CLAUDE_)?SKILL_DIR\}|\$(?:CLAUDE_)?SKILL_DIR\b|\{baseDir\}/;

/** One file of a skill that is being copied, packed or run. */
export interface BundledFile extends FileState {
  path: string;
  read(): Promise<Uint8Array>;
}

/** Sources keep no modes, so a file may be run if it starts as a script or a Linux program does. */
export function isProgram(bytes: Uint8Array): boolean {
  return ["#!", "\x7fELF"].some((start) => String.fromCharCode(...bytes.subarray(0, 4)).startsWith(start));
}
