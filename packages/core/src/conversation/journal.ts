/** That the model is meant to follow a skill, and why. */
export interface Following {
  name: string;
  /** `path` stands for `alwaysApply` too. */
  via: "path" | "command" | "load";
  /** Whether Skillspool added its body. If not, the addition only names it, or a tool's result has the body. */
  hasBody: boolean;
}

/** A followed skill, as it was when the model was told of it. */
export interface Followed extends Following {
  /** The position of its mount, which tells an outage of that source from a withdrawal. */
  mount: number;
  /** A digest of its SKILL.md. Without one, edits are not reported. */
  version?: string | undefined;
  /** Its copy in the workspace, which the body names. */
  folder?: string | undefined;
  /** For a skill whose load was pruned, the key of the user message that led to the load. */
  turn?: string | undefined;
}

/** What was added to a conversation at one place. */
export interface Addition {
  /**
   * `system` is our part of the system text, and `update` a later change, in a message of its own. A `command` or a
   * `suggestion` is appended to a user's message. A `load` has no text: it records a result of `load_skill`.
   */
  kind: "system" | "update" | "command" | "suggestion" | "load";
  /** The key of its anchor, or one of the places below. */
  at: string;
  /** Its text. A skill's page is a part of its own, so that a repeat is recognized and stored once. */
  parts: string[];
  skills: Followed[];
  /** The digest of the index of the skills that the model knows of from here on. */
  index?: string | undefined;
  /** The arguments of a command, unless they are too long to keep. An edit of its skill is filled in with them. */
  args?: string | undefined;
}

/** The place of the system text, and of what is in the part of a history that the provider holds. */
export const START = "start";
/** The place of a load that no request has shown yet. */
export const PENDING = "pending";

/** What was added to a conversation, and where, on all its branches. */
export interface Journal {
  /** Oldest first. */
  additions: Addition[];
  /** The anchors of the last request. */
  sent: string[];
  /** The anchors of earlier requests that the last one lacked, oldest first. */
  earlier: string[];
  /** The skills that trims have removed, newest first. */
  lost: Followed[];
}

export const EMPTY_JOURNAL: Journal = { additions: [], sent: [], earlier: [], lost: [] };

export function wasSent({ sent, earlier }: Journal, key: string): boolean {
  return sent.includes(key) || earlier.includes(key);
}

/** Returns the keys that no earlier request had. It skips what the last one starts with, which is usually nearly all. */
export function unsentAmong({ sent, earlier }: Journal, keys: readonly string[]): string[] {
  const start = keys.findIndex((key, index) => key !== sent[index]);
  if (start === -1) return [];
  const known = new Set([...sent.slice(start), ...earlier]);
  return keys.slice(start).filter((key) => !known.has(key));
}

export function skillsIn(additions: readonly Addition[]): Followed[] {
  return additions.flatMap(({ skills }) => skills);
}

/** Keeps the first of the skills that share a name, and marks it as a command if any of them was one. */
export function oncePerName(skills: readonly Followed[]): Followed[] {
  const byName = new Map<string, Followed>();
  for (const skill of skills) {
    const first = byName.get(skill.name) ?? skill;
    byName.set(skill.name, skill.via === "command" ? { ...first, via: "command" } : first);
  }
  return [...byName.values()];
}
