import { HOME_FOLDERS, PROJECT_FOLDERS } from "../../discovery/precedence.ts";
import { fs, nodePath, toAbsolute } from "../../node/fs.ts";

const { dirname, join, resolve } = nodePath;

/** The variables that move a client's folder out of the home folder, and what they then lead to. */
const MOVED_BY: Record<string, [variable: string, below: string]> = {
  ".claude": ["CLAUDE_CONFIG_DIR", ""],
  ".codex": ["CODEX_HOME", ""],
  ".config/opencode": ["XDG_CONFIG_HOME", "opencode"],
};

/** Where to look for the standard folders. */
export interface StandardSourcesOptions {
  /** Default: the current directory. */
  cwd?: string;
  /** Default: the user's home folder. With `false`, only the project's folders count. */
  home?: string | false;
}

/** Every folder that {@link standardSources} tries, whether it exists or not, nearest first. */
export function standardLocations(options: StandardSourcesOptions = {}): string[] {
  const { cwd = ".", home = toAbsolute("~") } = options;
  const homeFolder = home === false ? undefined : resolve(home);
  // The home folder is no project, even for someone who works there or keeps it in git.
  const projects = upToGitRoot(resolve(cwd)).filter((folder) => folder !== homeFolder);
  const folders = [
    ...projects.flatMap((project) => PROJECT_FOLDERS.map((client) => join(project, client))),
    ...(homeFolder === undefined
      ? []
      : HOME_FOLDERS.map((client) => movedFolder(client) ?? join(homeFolder, client))),
  ];
  return [...new Set(folders.map((folder) => join(folder, "skills")))];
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

function movedFolder(client: string): string | undefined {
  const [variable, below = ""] = MOVED_BY[client] ?? [];
  const value = variable && process.env[variable]?.trim();
  return value ? join(toAbsolute(value), below) : undefined;
}

function upToGitRoot(cwd: string): string[] {
  const folders: string[] = [];
  for (let folder = cwd; !folders.includes(folder); folder = dirname(folder)) {
    folders.push(folder);
    if (fs.existsSync(join(folder, ".git"))) return folders;
  }
  return [cwd];
}
