import type { FileState } from "./skill-source.ts";

/** What the model sees of a skill before it loads it. */
export interface SkillInfo {
  name: string;
  description: string;
  /** The header's `when_to_use`, if it has one. The model sees it after the description. */
  whenToUse?: string;
}

/** The longest name that is accepted. A longer one would take the other skills' space in every list. */
export const LONGEST_NAME = 256;

/** What a scan knows of a skill: its paths, and the header keys that Skillspool uses. */
export interface SkillEntry extends SkillInfo {
  /** The path of the SKILL.md. */
  path: string;
  /** The path of the skill's folder. */
  rootPath: string;
  /** The usable patterns of `globs`, `paths` and `applyTo`, as written. */
  globs: string[];
  /** Whether the skill matches every path. */
  alwaysApply: boolean;
  /** Present under a mount with `activate: false`. `globs` is then empty, and `alwaysApply` false. */
  activate?: false;
  /** False when the header sets `disable-model-invocation`. */
  modelInvocable: boolean;
  /** False when the header sets `user-invocable: false`. */
  userInvocable: boolean;
  /** The header's `argument-hint`, if it has one. */
  argumentHint?: string;
  /** Present when the skill's folder is also the root of its plugin. */
  isPluginRoot?: true;
}

/** A skill with the full text of its SKILL.md. */
export interface Skill extends SkillEntry {
  /** The whole file, frontmatter included. */
  content: string;
  /** The file without the frontmatter. */
  body: string;
  /** Every key of the header. A value that is not valid YAML is returned as the text that was typed. */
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

/** The placeholders that skills use for their own folder: `${CLAUDE_SKILL_DIR}`, `$SKILL_DIR` or `{baseDir}`. */
export const FOLDER_PLACEHOLDER = /\$\{(?:CLAUDE_)?SKILL_DIR\}|\$(?:CLAUDE_)?SKILL_DIR\b|\{baseDir\}/;

/** The placeholder for the root of a skill's plugin, with or without braces. */
export const PLUGIN_PLACEHOLDER = /\$\{CLAUDE_PLUGIN_ROOT\}|\$CLAUDE_PLUGIN_ROOT\b/;

/** One file of a skill that is being copied, packed or run. */
export interface BundledFile extends FileState {
  path: string;
  /** Whether its source marks it as executable. Only a folder does. */
  isExecutable?: boolean | undefined;
  read(): Promise<Uint8Array>;
}

/**
 * Whether a file starts with a shebang or an ELF header. Sources have no file modes, so this stands for the executable
 * bit.
 */
export function isProgram(bytes: Uint8Array): boolean {
  return ["#!", "\x7fELF"].some((magic) => String.fromCharCode(...bytes.subarray(0, 4)).startsWith(magic));
}
