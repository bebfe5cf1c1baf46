import { isMapping, parseMapping } from "./yaml.ts";

/** What a header says must be there for its skill to work. */
export interface Requirements {
  /** Programs of which any one will do are a single item, such as `npm or pnpm`. */
  programs: string[];
  /** The names of environment variables. */
  variables: string[];
}

/** Reads `bins`, `anyBins` and `env` of `requires`: at the top, in `metadata`, or in its `openclaw` or `clawdbot`. */
export function requirementsOf(frontmatter: Record<string, unknown>): Requirements {
  const metadata = toMapping(frontmatter.metadata);
  const places = [frontmatter, metadata, toMapping(metadata.openclaw ?? metadata.clawdbot)];
  const all = places.map(({ requires }) => toMapping(requires));
  const programs = all.flatMap(({ bins, anyBins }) => [...toNames(bins), toNames(anyBins).join(" or ")]);
  const variables = all.flatMap(({ env }) => toNames(env));
  return { programs: [...new Set(programs)].filter(Boolean), variables: [...new Set(variables)] };
}

/** The specification allows only strings in `metadata`, so a mapping there may be written as JSON in a string. */
function toMapping(value: unknown): Record<string, unknown> {
  if (typeof value === "string") return parseMapping(value) ?? {};
  return isMapping(value) ? value : {};
}

function toNames(value: unknown): string[] {
  const items = typeof value === "string" ? value.split(",") : [value].flat();
  return items.flatMap((item) => (typeof item === "string" && item.trim()) || []);
}
