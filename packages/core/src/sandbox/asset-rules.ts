import { PathTraversalError } from "../errors/errors.ts";

const LONGEST_PATH = 4096;
const PRIVATE_FOLDER = /^(?:\.git|\.ssh|\.aws|node_modules)$/i;
const PRIVATE_FILE = /^(?:\.env(?:\.[\s\S]*)?|\.npmrc|\.netrc)$/i;
const SAMPLE_FILE = /\.(?:example|sample|template)$/i;

export const PRIVATE_REASON = "Hidden files, credentials and dependencies are never assets.";

/** Whether a path below a skill's folder is never an asset. A skill is often the root of a repository. */
export function isPrivate(names: readonly string[], kind: "file" | "folder" = "file"): boolean {
  return names.some((name, index) => {
    if (kind === "file" && index === names.length - 1 && SAMPLE_FILE.test(name)) return false;
    return (index === 0 && name.startsWith(".")) || PRIVATE_FOLDER.test(name) || PRIVATE_FILE.test(name);
  });
}

/** Splits a requested asset path into names. It throws for whatever can be refused without looking at a file. */
export function parseAssetPath(path: string): string[] {
  checkPathLength(path);
  const names = path.split(/[/\\]/).filter((name) => name !== "" && name !== ".");
  if (names.length === 0 || /^[/\\]|^[a-z]:|\0/i.test(path) || names.includes("..")) {
    throw new PathTraversalError(
      path,
      `Give a path relative to the skill's folder, without "..". Ask for another skill's file by that skill's name.`,
    );
  }
  if (isPrivate(names)) throw new PathTraversalError(path, PRIVATE_REASON);
  return names;
}

export function checkPathLength(path: string): void {
  if (path.length > LONGEST_PATH) throw new PathTraversalError(path, "It is longer than any file's path.");
}
