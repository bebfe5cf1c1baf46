import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { PublishedSource } from "../source.ts";
import { parseAddress } from "./address.ts";
import { CommitCache } from "./commit-cache.ts";
import { GitSource } from "./git-source.ts";

/** Which part of a repository is wanted, and where it is cached. */
export interface GitOptions {
  /** A branch, a tag or a full commit id. By default, the repository's default branch. */
  ref?: string | undefined;
  /** The folder to search for skills, such as `skills`. By default, the whole repository. */
  path?: string | undefined;
  /** The folder for fetched commits. By default, `skillspool/git` in the user's cache folder. */
  cache?: string | undefined;
}

/** Finds what git would take for an option, a refspec, a pattern or a revision expression. */
const BAD_REF = /^$|^[-+]|[\p{Cc} ~^:?*[\\]|\.\.|@\{/u;

/**
 * Returns a source for the skills in a git repository. On first use, the system's git fetches one commit into a cache.
 *
 * @param url - An https, ssh or file URL, or `git@host:path`. Plain http is only for loopback.
 * @example
 * ```ts
 * const vendor = git("https://github.com/acme/skills", { ref: "v3", path: "skills" });
 * const skills = new Skills({ sources: ["./skills", vendor] });
 * ```
 */
export function git(url: string | URL, options: GitOptions = {}): PublishedSource {
  return gitSource(url, options, false);
}

/** @param asksFirst - For a command, whose one answer must not come from before a push that was just made. */
export function gitSource(url: string | URL, options: GitOptions, asksFirst: boolean): PublishedSource {
  const { ref = "HEAD", path = "", cache, ...unknown } = options;
  const [unknownName] = Object.keys(unknown);
  if (unknownName !== undefined)
    throw new TypeError(`git has no option ${unknownName}. It takes ref, path and cache.`);
  const address = parseAddress(String(url));
  if (typeof ref !== "string" || BAD_REF.test(ref))
    throw new TypeError("ref must be a branch, a tag or a full commit id.");
  const names = path.split(/[/\\]/).filter((name) => name !== "" && name !== ".");
  if (names.includes("..")) throw new TypeError('path must be a folder in the repository, without "..".');
  const folder = resolve(cache || join(userCacheFolder(), "skillspool", "git"));
  return {
    location: address.location,
    openSource(walkOptions) {
      const commits = new CommitCache(folder, address, walkOptions.limits);
      return new GitSource(address.location, commits, { ref, path: names.join("/"), asksFirst }, walkOptions);
    },
  };
}

function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME;
  if (process.platform === "win32" && LOCALAPPDATA) return LOCALAPPDATA;
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
}
