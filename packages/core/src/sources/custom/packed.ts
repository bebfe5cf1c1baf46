import { InvalidSourceError } from "../../errors/errors.ts";
import { fromBase64 } from "../../model/base64.ts";
import type { SkillSource } from "../../model/skill-source.ts";
import { encode } from "../../model/utf8.ts";
import { memorySource } from "./embedded.ts";

export const PACKED_VERSION = 1;

/** The default export of a module that `skillspool pack --format module` wrote. It is plain data. */
export interface PackedSkills {
  /** The version of the format. */
  skillspool: number;
  /** Each file by its path: text, or other bytes as base64. */
  files: Record<string, string | { base64: string }>;
}

export function isPacked(value: unknown): value is PackedSkills {
  return typeof Object(value).skillspool === "number" && typeof Object(value).files === "object";
}

/** A file is decoded when it is first wanted, which keeps a cold start short. */
export function packedSource({ skillspool: version, files }: PackedSkills): SkillSource {
  if (version !== PACKED_VERSION) {
    const message = `these skills were packed in format ${version}, which is newer than this Skillspool. Update @skillspool/core.`;
    throw new InvalidSourceError("unreadable", message);
  }
  return memorySource("packed:", Object.entries(files), (file) =>
    typeof file === "string" ? encode(file) : fromBase64(file.base64),
  );
}
