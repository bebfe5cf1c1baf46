import type { SkillFile } from "../discovery/folder.ts";
import type { SkillRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import { createNameFilter, type Exclusion } from "../matching/name-filter.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import type { SkillEntry } from "../model/skill.ts";
import { Store } from "./store.ts";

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
}

/** One store, with all that the mounts and `Skills` around it do to its skills. */
export interface Mounted {
  readonly store: Store;
  readonly optional: boolean;
  /** The `maxAge` of the innermost `Skills` around it that was given one. Without it, the caller's holds. */
  readonly maxAge: number | undefined;
  /** What each mount makes of a name's start, innermost first: `["", "team:", "acme:team:"]`. */
  readonly prefixes: readonly string[];
  /** The entries under their prefixed and qualified names, so that each stays the same object. */
  readonly renamed: WeakMap<SkillRecord, SkillEntry[]>;
  /** Says why a skill is left out, if there are filters. */
  readonly exclusionOf: ((record: SkillRecord) => Exclusion | undefined) | undefined;
  /** Whether `disable-model-invocation` hides a skill. */
  readonly forModel: boolean;
  /** The one skill that it does not hide even so. */
  readonly invoked?: SkillFile;
}

export function mount(store: Store): Mounted {
  return {
    store,
    optional: false,
    maxAge: undefined,
    prefixes: [""],
    renamed: new WeakMap(),
    exclusionOf: undefined,
    forModel: false,
  };
}

/** A scan that is never repeated, as a source. */
export function fixedPart(scan: Scan, limits: ResolvedLimits): { mount: Mounted; scan: Scan } {
  const provider = { links: [], scan: async () => scan, scanSkipped: async () => [], isCheap: () => true };
  return { mount: mount(new Store(provider, limits)), scan };
}

/** Puts one more mount around some stores. */
export function remount(
  inner: readonly Mounted[],
  { prefix, optional, include, ignore }: MountOptions,
): Mounted[] {
  if (prefix !== undefined && (typeof prefix !== "string" || !/^\S*[^\s:]$/.test(prefix))) {
    throw new TypeError('prefix must be a name such as "team", without the colon.');
  }
  const filter = (include ?? ignore) === undefined ? undefined : createNameFilter(include, ignore);
  const qualified = [...(include ?? []), ...(ignore ?? [])].filter((pattern) => pattern.includes(":"));
  return inner.map((each) => {
    const prefixes = prefix
      ? [...each.prefixes, `${prefix.normalize()}:${each.prefixes.at(-1)}`]
      : each.prefixes;
    const exclusionOf = (record: SkillRecord): Exclusion | undefined =>
      each.exclusionOf?.(record) ??
      filter?.(prefixes.flatMap((start) => namesOf(record).map((name) => start + name))) ??
      (record.file.isPluginUnknown && qualified.length > 0
        ? { option: "plugin", patterns: qualified }
        : undefined);
    return {
      ...each,
      optional: each.optional || optional === true,
      prefixes,
      renamed: prefix ? new WeakMap() : each.renamed,
      exclusionOf: filter ? exclusionOf : each.exclusionOf,
    };
  });
}

export function hides({ forModel, invoked }: Mounted, { entry, file }: SkillRecord): boolean {
  return forModel && !entry.modelInvocable && file !== invoked;
}

/** A record's entry under the name that it is listed by, which is the same object each time. */
export function entryNamed({ renamed }: Mounted, record: SkillRecord, name: string): SkillEntry {
  if (name === record.entry.name) return record.entry;
  const entries = renamed.get(record) ?? [];
  const known = entries.find((entry) => entry.name === name);
  const entry = known ?? { ...record.entry, name };
  if (!known) renamed.set(record, [...entries, entry]);
  return entry;
}

/** The name that a skill asks for in a mount: `name`, or `prefix:name`. */
export function nameIn({ prefixes }: Mounted, record: SkillRecord): string {
  return prefixes.at(-1) + record.entry.name;
}

/** The name that a plugin's skill also answers to: `plugin:name`, or `prefix:plugin:name`. */
export function qualifiedNameIn({ prefixes }: Mounted, record: SkillRecord): string | undefined {
  const [, qualified] = namesOf(record);
  return qualified && prefixes.at(-1) + qualified;
}

/** A skill's own name and, in a plugin, its qualified one. */
export function namesOf({ entry: { name }, plugin }: SkillRecord): string[] {
  return plugin === undefined || name.startsWith(`${plugin}:`) ? [name] : [name, `${plugin}:${name}`];
}

export function checkSourceList<T>(sources: Iterable<T>): T[] {
  if (typeof sources === "object" && sources !== null && Symbol.iterator in sources)
    return [...new Set(sources)];
  throw new TypeError('give the sources as a list, such as ["./skills"].');
}
