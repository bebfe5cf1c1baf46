import { dirname, join, resolve } from "node:path";
import { toAbsolute } from "./folder-source.ts";
import { fs } from "./fs.ts";

const CLIENT_FOLDERS = [".agents", ".claude", ".cursor", ".codex", ".gemini", ".github"];

/** Where to look for the standard folders. */
export interface StandardSourcesOptions {
  /** Default: the current directory. */
  cwd?: string;
  /** Default: the user's home folder. */
  home?: string;
}

/** Every folder that {@link standardSources} tries, whether it exists or not, nearest first. */
export function standardLocations(options: StandardSourcesOptions = {}): string[] {
  const { cwd = ".", home = toAbsolute("~") } = options;
  const bases = new Set([...upToGitRoot(resolve(cwd)), resolve(home)]);
  return [...bases].flatMap((base) => CLIENT_FOLDERS.map((client) => join(base, client, "skills")));
}

/**
 * The skill folders of well-known agents that exist, nearest first: from `cwd` up to the git root (outside a
 * repository, `cwd` alone), then in the home folder.
 */
export function standardSources(options?: StandardSourcesOptions & { live?: false }): string[];
/** An optional mount for every standard location, so that a folder which comes or goes later is followed. */
export function standardSources(
  options: StandardSourcesOptions & { live: true },
): { source: string; optional: true }[];
export function standardSources(
  options?: StandardSourcesOptions & { live?: boolean },
): (string | { source: string; optional: true })[] {
  if (options?.live) return standardLocations(options).map((source) => ({ source, optional: true }));
  return standardLocations(options).filter(
    (folder) => fs.existsSync(folder) && fs.statSync(folder).isDirectory(),
  );
}

function upToGitRoot(cwd: string): string[] {
  const folders: string[] = [];
  for (let folder = cwd; !folders.includes(folder); folder = dirname(folder)) {
    folders.push(folder);
    if (fs.existsSync(join(folder, ".git"))) return folders;
  }
  return [cwd];
}
