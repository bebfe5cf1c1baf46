import { excerpt } from "../../errors/errors.ts";
import { decode } from "../../model/utf8.ts";
import { isMapping } from "../../parse/yaml.ts";
import { RemoteError } from "./faults.ts";

export const SCHEMA = "https://schemas.agentskills.io/discovery/0.2.0/schema.json";
export const SITE_FOLDER = ".well-known/agent-skills";
export const LEGACY_FOLDER = ".well-known/skills";
/** The version of the fields that `pack` adds to those of the discovery draft. */
export const SITE_VERSION = 1;

/** `index.json`, as `pack` writes it. */
export interface SiteIndex {
  $schema: string;
  skillspool: { version: number };
  skills: IndexEntry[];
}

export interface IndexEntry {
  name: string;
  type: "skill-md" | "archive";
  description: string;
  url: string;
  digest: string;
  /** What a scan would learn from the file: the keys that Skillspool uses, and the body's size in bytes. */
  skillspool: { header: Record<string, unknown>; bodySize: number };
}

/** An index from any publisher. Its entries have not been validated. */
export interface ParsedIndex {
  isLegacy: boolean;
  hasSkillspoolFields: boolean;
  entries: Record<string, unknown>[];
}

/** The response is a damaged index, such as one that is half uploaded. */
export class BrokenIndexError extends RemoteError {}

/** The response is not an index at all, as when a host serves its home page for every path. */
export class NoIndexError extends BrokenIndexError {}

export function parseIndex(bytes: Uint8Array): ParsedIndex {
  const text = decode(bytes);
  const { $schema: schema, skillspool, skills } = parseObject(text);
  if (schema !== undefined && schema !== SCHEMA)
    throw new RemoteError(
      `its $schema, ${excerpt(JSON.stringify(schema))}, is unknown. Skillspool reads discovery 0.2.0`,
    );
  if (!Array.isArray(skills)) throw new BrokenIndexError('it has no list of "skills"');
  if (skillspool !== undefined && Object(skillspool).version !== SITE_VERSION)
    throw new RemoteError("a newer Skillspool packed it. Update @skillspool/core");
  return {
    isLegacy: schema === undefined,
    hasSkillspoolFields: skillspool !== undefined,
    entries: skills.map(Object),
  };
}

function parseObject(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    return isMapping(value) ? value : {};
  } catch {
    if (/^\s*</.test(text)) throw new NoIndexError("the server sent an HTML page in place of the index");
    throw new BrokenIndexError("it is not valid JSON");
  }
}
