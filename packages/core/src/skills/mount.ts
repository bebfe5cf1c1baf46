import type { SkillRecord } from "../discovery/record.ts";
import { createNameFilter, type Exclusion } from "../matching/name-filter.ts";
import type { SkillEntry } from "../model/skill.ts";
import type { Source } from "../sources/source.ts";
import { applyFilter } from "./filter.ts";
import type { MountOptions, SkillFilter } from "./options.ts";

/** One source, with what the mounts and `Skills` around it do to its skills. */
export interface Mount {
  readonly source: Source;
  readonly optional?: boolean;
  /** What the mounts around the source put before a name, innermost first: `["", "team:", "acme:team:"]`. */
  readonly prefixes: readonly string[];
  /** Caches the entries that the mount has renamed or deactivated, so that each stays the same object. */
  readonly renamed: WeakMap<SkillRecord, SkillEntry[]>;
  /** Returns why a skill is left out, if it is. It is present only if there are filters. */
  readonly exclusionOf?: ((record: SkillRecord) => Exclusion | undefined) | undefined;
  /** Whether `exclusionOf` calls a `filter`, for which a scan's headers must be read first. */
  readonly needsHeaders?: boolean;
  readonly activate?: false;
  /** Whether `disable-model-invocation` leaves a skill out, as in `Skills.forModel`. */
  readonly forModel?: boolean;
}

/** Applies `activate: false` to an entry, in place. */
export function deactivate(entry: SkillEntry): void {
  Object.assign(entry, { globs: [], alwaysApply: false, activate: false });
}

export function plainMount(source: Source): Mount {
  return { source, prefixes: [""], renamed: new WeakMap() };
}

/** Puts one more prefix and filter around some mounts. */
export function wrapMounts<M extends Mount>(
  mounts: readonly M[],
  { prefix, optional, include, ignore, filter, activate = true }: MountOptions,
): M[] {
  if (prefix !== undefined && (typeof prefix !== "string" || !/^\S*[^\s:]$/.test(prefix))) {
    throw new TypeError('prefix must be a name such as "team", without the colon.');
  }
  if (typeof activate !== "boolean") throw new TypeError("activate must be true or false.");
  if (filter !== undefined && typeof filter !== "function")
    throw new TypeError("filter must be a function that takes a skill, and returns whether to keep it.");
  const nameFilter = (include ?? ignore) === undefined ? undefined : createNameFilter(include, ignore);
  const patterns = [...(include ?? []), ...(ignore ?? [])].filter((pattern) => pattern.includes(":"));
  const wrapped = mounts.map((inner) => {
    let mount = optional === true ? { ...inner, optional } : inner;
    if (prefix) {
      const prefixes = [...inner.prefixes, `${prefix.normalize()}:${inner.prefixes.at(-1)}`];
      mount = { ...mount, prefixes, renamed: new WeakMap() };
    }
    if (!activate) mount = { ...mount, activate, renamed: new WeakMap() };
    if (!nameFilter) return mount;
    const exclusionOf = (record: SkillRecord): Exclusion | undefined => {
      const exclusion = inner.exclusionOf?.(record) ?? nameFilter(allNamesOf(mount, record));
      const cannotJudge = record.file.isPluginUnknown && patterns.length > 0;
      return exclusion ?? (cannotJudge ? { option: "plugin", patterns } : undefined);
    };
    return { ...mount, exclusionOf };
  });
  return filter ? wrapped.map((mount) => withFilter(mount, filter)) : wrapped;
}

function withFilter<M extends Mount>(mount: M, filter: SkillFilter): M {
  const exclusionOf = (record: SkillRecord): Exclusion | undefined =>
    mount.exclusionOf?.(record) ??
    (record.loads ? applyFilter(filter, record, entryIn(mount, record)) : undefined);
  return { ...mount, exclusionOf, needsHeaders: true };
}

/** Every name by which a filter knows a skill: with each prefix and with none, and with and without its plugin. */
export function allNamesOf({ prefixes }: Mount, record: SkillRecord): string[] {
  const names = [record.entry.name, qualifiedName(record) ?? []].flat();
  return prefixes.flatMap((prefix) => names.map((name) => prefix + name));
}

/** The name that a plugin's skill also answers to in a mount: `plugin:name`, or `prefix:plugin:name`. */
export function qualifiedNameIn({ prefixes }: Mount, record: SkillRecord): string | undefined {
  const name = qualifiedName(record);
  return name && prefixes.at(-1) + name;
}

function qualifiedName({ entry: { name }, plugin }: SkillRecord): string | undefined {
  return plugin === undefined || name.startsWith(`${plugin}:`) ? undefined : `${plugin}:${name}`;
}

/** A record's entry under the name that it has in a mount, or under another. It returns the same object each time. */
export function entryIn(
  mount: Mount,
  record: SkillRecord,
  name = mount.prefixes.at(-1) + record.entry.name,
): SkillEntry {
  if (name === record.entry.name && mount.activate !== false) return record.entry;
  const entries = mount.renamed.get(record) ?? [];
  const known = entries.find((entry) => entry.name === name);
  if (known) return known;
  const entry = { ...record.entry, name };
  if (mount.activate === false) deactivate(entry);
  mount.renamed.set(record, [...entries, entry]);
  return entry;
}
