import { rawValue, splitEntries } from "./entries.ts";
import type { Fences } from "./fences.ts";
import type { Header } from "./header.ts";
import { readPatterns } from "./pattern-list.ts";
import { readText } from "./scalar.ts";
import { parseMapping } from "./yaml.ts";

/**
 * Builds the full frontmatter. If the header is not valid YAML, each key is parsed separately, and a value that still
 * fails is returned as the text that was typed.
 */
export function readFrontmatter(
  text: string,
  fences: Fences,
  header: Pick<Header, "name" | "description">,
  schema?: "failsafe",
): Record<string, unknown> {
  const { entries, indent, stray = Infinity } = splitEntries(text, fences);
  const whole = parseMapping(text.slice(fences.start, fences.end), schema);
  const values = new Map(Object.entries(whole ?? {}));

  for (const entry of entries) {
    const { key, field, start } = entry;
    if (field === "name" || field === "description") values.set(key, header[field]);
    else if ((!whole || entry.margin !== undefined) && !(start > stray && values.has(key))) {
      const raw = rawValue(text, entry);
      const single = parseMapping(`${" ".repeat(indent)}key:${/^\s/.test(raw) ? "" : " "}${raw}`, schema);
      if (single) values.set(key, single.key);
      else values.set(key, field === "globs" ? readPatterns(raw, indent) : readText(raw, indent, "text"));
    }
  }
  return Object.fromEntries(values);
}
