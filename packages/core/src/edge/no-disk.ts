// In the build for runtimes without Node, this file stands in for the folders `node` and `sources/folder`.
import { InvalidSourceError, SkillError } from "../errors/errors.ts";

export { digestOf as quickDigestOf } from "../model/digest.ts";

function noDisk(): never {
  const message =
    "this runtime has no file system, so a path is no source. Run skillspool pack --source DIR --out skills.js " +
    "--format module, and give that module's default export as the source.";
  throw new InvalidSourceError("missing", message);
}

export class FolderSource {
  constructor() {
    noDisk();
  }
}

export const standardSources: () => never = noDisk;
export const standardLocations: () => never = noDisk;

export function copyFiles(): never {
  throw new SkillError(
    "unwritable",
    "this runtime has no file system to copy to. Use listAssets and readAsset.",
  );
}

/** There is no current directory, so a relative one starts at the root. */
export function projectRoot(cwd: string): string {
  return /^(?:[/\\]|[a-z]:)/i.test(cwd) ? cwd : `/${cwd.replace(/^\.(?:\/|$)/, "")}`;
}
