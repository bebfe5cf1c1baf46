/**
 * The options that Skillspool's two commands share. It promises users nothing, and may change in any release. It is
 * apart from `adapter`, whose tools would make every command load zod.
 *
 * @module @skillspool/core/adapter/command-line
 */
import { fs, nodePath, toAbsolute } from "./node/fs.ts";
import type { GivenSource } from "./skills/options.ts";
import { Skills } from "./skills/skills.ts";

/** Any URL but that of a file, and GitHub's shorthand. A file URL with a `#REF` counts, since a folder would drop the ref. */
const ADDRESS = /^(?:git\+(?:\w+[:@]|[./~])|github:|file:.*#|(?!file:)[a-z][\w+.-]+:\/\/)/i;
const SITE = /^https?:\/\//i;
const ARCHIVE = /\.(?:skill|zip|tgz|tar\.gz)$/i;

/** The values of `--source`, `--include`, `--ignore` and `--allow-origin`. */
interface SkillFlags {
  source?: string[];
  include?: string[];
  ignore?: string[];
  "allow-origin"?: string[];
}

/**
 * Returns the skills that the flags select. It reads nothing yet, but for archives.
 *
 * @param options - `defaultSources` is called if there is no `--source`.
 * @throws `TypeError` for a bad value.
 */
export async function skillsFromFlags(
  { source, include, ignore, "allow-origin": allowOrigins }: SkillFlags,
  options: { defaultSources: () => GivenSource[]; maxAge?: number },
): Promise<Skills> {
  const sources = source
    ? await Promise.all(source.map((text) => parseSource(text, allowOrigins)))
    : options.defaultSources();
  return new Skills({ sources, include, ignore, maxAge: options.maxAge });
}

/** Whether a `--source` names a site or a repository, rather than a path. */
export function isAddress(text: string): boolean {
  return ADDRESS.test(text);
}

/** Whether a `--source` is an archive. A folder may have such a name too. */
export function isArchive(text: string): boolean {
  if (isAddress(text) || !ARCHIVE.test(text)) return false;
  const path = toAbsolute(text);
  return fs.existsSync(path) && fs.statSync(path).isFile();
}

/** Returns a `--source` for a message. Of a URL it keeps only the scheme and host, as the rest may hold a credential. */
export function shownSource(text: string): string {
  return isAddress(text) ? text.replace(/:\/\/(?:.*@)?([^/?#]*).*/s, "://$1") : text;
}

/**
 * Parses an option that counts something, such as `--budget`.
 *
 * @throws `TypeError` unless the value is a whole number or `Infinity`.
 */
export function parseCount(option: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^(?:\d+|Infinity)$/.test(value)) return Number(value);
  throw new TypeError(`--${option} takes a whole number, not "${value}".`);
}

/** Turns one `--source` into a source. The code for each kind of source loads only when that kind is given. */
async function parseSource(text: string, allowOrigins: string[] | undefined): Promise<GivenSource> {
  if (SITE.test(text)) return (await import("./sources/remote/remote.ts")).remote(text, { allowOrigins });
  if (isArchive(text)) {
    const { archive } = await import("./sources/remote/archive.ts");
    const path = toAbsolute(text);
    return archive(fs.readFileSync(path), nodePath.basename(path));
  }
  if (!isAddress(text)) return text;
  const [, address = "", ref] = /^([^#]*)(?:#(.*))?$/s.exec(text) ?? [];
  const url = repositoryUrl(address);
  return (await import("./sources/git/git.ts")).gitSource(url, { ref }, true);
}

function repositoryUrl(address: string): string {
  if (/^git\+/i.test(address)) return address.slice("git+".length);
  const [, repository] = /^github:(\w[\w-]*\/[\w.-]+?)(?:\.git)?\/?$/i.exec(address) ?? [];
  if (repository) return `https://github.com/${repository}.git`;
  throw new TypeError(
    "a source is a folder, an archive, a site's https: URL, git+URL#REF or github:OWNER/REPO#REF.",
  );
}
