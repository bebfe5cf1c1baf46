import type { Limits } from "../model/limits.ts";
import type { SkillEntry } from "../model/skill.ts";
import type { SkillSource } from "../model/skill-source.ts";
import type { PackedSkills } from "../sources/custom/packed.ts";
import type { PublishedSource } from "../sources/source.ts";
import type { Skills } from "./skills.ts";

/** Where skills come from: a folder, a `file:` URL, a custom or published source, another `Skills`, or a mount of one of these. */
export type GivenSource = string | URL | SkillSource | PublishedSource | PackedSkills | Skills | GivenMount;

/** A source with options of its own. */
export interface GivenMount extends MountOptions {
  source: GivenSource;
}

/** What a mount, or a `Skills` as a whole, does to the skills of its sources. */
export interface MountOptions {
  /** Its skills are named `prefix:name`. */
  prefix?: string;
  /**
   * A missing folder has no skills, and is picked up when it appears. Any other source may fail: its last skills then
   * serve for up to an hour, with a diagnostic.
   */
  optional?: boolean;
  /**
   * With `inside`, a symlink that leaves the folder is not followed. That is the default for a tenant's own folders:
   * those of a `Skills` that has another `Skills` among its sources. Elsewhere the default is `anywhere`.
   */
  links?: "inside" | "anywhere";
  /** Globs over skill names. Omitted allows all; empty allows none. */
  include?: string[];
  /** Globs over skill names to leave out. It wins over `include`. */
  ignore?: string[];
  /** Leaves out, as `ignore` does, each skill for which it returns false or throws. */
  filter?: SkillFilter;
  /** With `false`, no skill puts itself in a request by `alwaysApply` or globs. A model can still load it. */
  activate?: boolean;
}

/** Says whether to keep a skill. It must be synchronous, and its answer must depend on the skill alone. */
export type SkillFilter = (skill: SkillEntry & { frontmatter: Readonly<Record<string, unknown>> }) => boolean;

/** Where the skills are, and which of them to use. */
export interface SkillsOptions extends Pick<MountOptions, "include" | "ignore" | "filter" | "activate"> {
  /** When two skills share a name, the earlier source wins. */
  sources: GivenSource[];
  /** Default `true`. With `false`, the search goes no deeper than a root's immediate subfolders. */
  recursive?: boolean;
  /** Absolute match paths are taken relative to it. Default: the current directory. */
  cwd?: string;
  /**
   * Milliseconds for which a scan may be reused. Without it, a call sees every edit made before it to the skills that it
   * returns, and `LiveSkills` and the MCP server see edits within a second.
   */
  maxAge?: number;
  limits?: Limits;
}
