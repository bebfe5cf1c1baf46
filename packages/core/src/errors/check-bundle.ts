import { pastLimit, type ResolvedLimits } from "../model/limits.ts";
import { SkillLimitError } from "./errors.ts";

/** Throws if a skill or an archive has too many files or bytes. `subject` starts the message. */
export function checkBundle(subject: string, files: number, bytes: number, limits: ResolvedLimits): void {
  if (files > limits.bundleFiles)
    throw new SkillLimitError(
      "bundle-too-large",
      `${subject} passes ${pastLimit(limits, "bundleFiles", "files")}`,
    );
  if (bytes > limits.bundleBytes)
    throw new SkillLimitError(
      "bundle-too-large",
      `${subject} passes ${pastLimit(limits, "bundleBytes", "bytes")}`,
    );
}
