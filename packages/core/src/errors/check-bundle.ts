import { pastLimit, type ResolvedLimits } from "../model/limits.ts";
import { SkillLimitError } from "./errors.ts";

/** Refuses a skill or an archive that has too many files or bytes. `what` starts the message. */
export function checkBundle(what: string, files: number, bytes: number, limits: ResolvedLimits): void {
  if (files > limits.bundleFiles)
    throw new SkillLimitError(
      "bundle-too-large",
      `${what} passes ${pastLimit(limits, "bundleFiles", "files")}`,
    );
  if (bytes > limits.bundleBytes)
    throw new SkillLimitError(
      "bundle-too-large",
      `${what} passes ${pastLimit(limits, "bundleBytes", "bytes")}`,
    );
}
