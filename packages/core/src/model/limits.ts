/**
 * Upper bounds on what Skillspool accepts. Each may be raised, up to `Infinity`.
 *
 * @example
 * ```ts
 * const skills = new Skills({ sources: ["./skills"], limits: { assetBytes: 100_000_000 } });
 * ```
 */
export interface Limits {
  /** Bytes in a SKILL.md. Default 2 MiB. */
  skillBytes?: number;
  /** Bytes from the start of a SKILL.md to the end of its frontmatter. Default 64 KiB. */
  frontmatterBytes?: number;
  /** Bytes in one asset. Default 32 MiB. */
  assetBytes?: number;
  /** Bytes in all the files of a skill that is copied, run or packed, and in an unpacked archive. Default 64 MiB. */
  bundleBytes?: number;
  /** Files in a skill that is copied, run or packed, and in an unpacked archive. Default 10,000. */
  bundleFiles?: number;
  /** Levels of folders below a source's root. Default 32. */
  depth?: number;
  /** Folders in one source. Default 500,000. */
  folders?: number;
  /** Characters in one skill's globs, once their braces are expanded. Default 8,192. */
  globLength?: number;
  /** Characters in a search query. Default 100,000. */
  queryLength?: number;
  /** Milliseconds for one call to a custom source, or one request to a site. Default 30,000. */
  sourceTimeout?: number;
}

export type ResolvedLimits = Readonly<Required<Limits>>;

const DEFAULTS: ResolvedLimits = {
  skillBytes: 2 * 1024 * 1024,
  frontmatterBytes: 64 * 1024,
  assetBytes: 32 * 1024 * 1024,
  bundleBytes: 64 * 1024 * 1024,
  bundleFiles: 10_000,
  depth: 32,
  folders: 500_000,
  globLength: 8192,
  queryLength: 100_000,
  sourceTimeout: 30_000,
};

export function resolveLimits(limits: Limits = {}): ResolvedLimits {
  if (typeof limits !== "object")
    throw new TypeError("limits must be an object, such as { assetBytes: 1e8 }.");
  const resolved = { ...DEFAULTS };
  for (const [name, value] of Object.entries(limits)) {
    if (!Object.hasOwn(DEFAULTS, name)) {
      throw new TypeError(`unknown limit: ${name}. The limits are ${Object.keys(DEFAULTS).join(", ")}.`);
    }
    if (value !== undefined) resolved[name as keyof Limits] = checkCount(`limits.${name}`, value);
  }
  return resolved;
}

/** Checks an option that counts something. `Infinity` means no limit. */
export function checkCount(option: string, value: number): number {
  if (value === Infinity || (Number.isInteger(value) && value >= 0)) return value;
  throw new RangeError(`${option} must be a whole number, 0 or more, or Infinity; got ${String(value)}.`);
}

/** Returns the end of a limit error's message: the limit's value, and the option that raises it. */
export function pastLimit(limits: ResolvedLimits, name: keyof Limits, unit: string): string {
  return `the limit of ${limits[name]} ${unit}. Stay within it, or raise limits.${name}.`;
}
