import { resolve } from "node:path";
import ignore, { type Ignore } from "ignore";
import { lineage, type SkillFile } from "../discovery/folder.ts";
import { affectsOneFile, type Tree } from "../discovery/tree.ts";
import { SkillError } from "../errors/errors.ts";
import { joinPath } from "../model/paths.ts";
import { disk } from "../node/disk.ts";

/** The rules of one `.gitignore` file. */
class Rules {
  readonly #lines: readonly string[];
  readonly #ignorecase: boolean;
  readonly #matchersByDepth = new Map<number, Ignore>();

  constructor(lines: readonly string[], ignorecase: boolean) {
    this.#lines = lines;
    this.#ignorecase = ignorecase;
  }

  /**
   * Tests a path without its parent folders. The `ignore` package also ignores a path whose parent is ignored, but
   * another .gitignore may have re-included that parent. So a final rule for each level re-includes every folder.
   */
  test(path: string): ReturnType<Ignore["test"]> {
    const depth = path.replace(/\/$/, "").split("/").length - 1;
    let matcher = this.#matchersByDepth.get(depth);
    if (!matcher) {
      matcher = ignore({ ignorecase: this.#ignorecase });
      for (const line of this.#lines) matcher.add({ pattern: line, mark: line });
      for (let level = 1; level <= depth; level++) matcher.add(`!/${"*/".repeat(level)}`);
      this.#matchersByDepth.set(depth, matcher);
    }
    return matcher.test(path);
  }

  without(line: string | undefined): Rules {
    const others = this.#lines.filter((each) => each !== line);
    return new Rules(others, this.#ignorecase);
  }
}

/** The rules that apply in a folder, the nearest file first. `prefix` leads from each file's folder to that folder. */
type Scope = { rules: Rules; prefix: string }[];

/** What git ignores in and around one skill. */
interface SkillRules {
  /** The first ignored folder on the way to the skill, or its own. The rules that ignore those are disregarded. */
  ignoredFolder: string | undefined;
  /** Returns the part of a path in the skill that is ignored, if any: the file, or a folder such as `out/`. */
  ignoredPart(path: string): Promise<string | undefined>;
}

/** What one folder adds to the rules. */
interface FolderRules {
  isRepository: boolean;
  rules: Rules | undefined;
}

/** What `.gitignore` files and `.git/info/exclude` ignore. It caches each folder's rules, so it serves one run. */
export class Gitignores {
  readonly #cache = new Map<Tree, Map<string, FolderRules>>();

  /**
   * Returns the ignored folder that a skill lies in, if any. For a nested skill, only the folders inside the outermost
   * skill count.
   */
  async ignoredFolderOf(file: SkillFile): Promise<string | undefined> {
    const { tree, real } = file.folder;
    const outermost = outermostSkillOf(file);
    if (outermost === undefined) return (await this.inSkill(tree, real, real)).ignoredFolder;
    const rules = await this.inSkill(tree, outermost, outermost);
    const part = await rules.ignoredPart(`${pathInSkill(tree, outermost, real)}/${file.name}`);
    return part?.endsWith("/") ? part : undefined;
  }

  /**
   * @param skill - The skill's real folder.
   * @param outermost - The real folder where rules start if the skill is on disk, but in no repository.
   */
  async inSkill(tree: Tree, skill: string, outermost: string): Promise<SkillRules> {
    const { separator } = tree;
    const [drive, ...names] = skill.split(separator);
    const root = drive + separator;
    const below = names.filter(Boolean).map((_, index) => root + names.slice(0, index + 1).join(separator));
    const folders = [root, ...below];
    const repository = tree === disk ? folders.findLastIndex(isRepository) : 0;
    const top = repository === -1 ? folders.indexOf(outermost) : repository;

    let scope: Scope = [];
    let ignoredFolder: string | undefined;
    for (const folder of folders.slice(top)) {
      const name = folder.slice(folder.lastIndexOf(separator) + 1);
      if (ruleThatIgnores(scope, `${name}/`)) ignoredFolder ??= `${name}/`;
      scope = await this.#enter(tree, withoutRulesFor(scope, `${name}/`), folder, name);
    }
    return { ignoredFolder, ignoredPart: (path) => this.#ignoredPart(tree, scope, skill, path.split("/")) };
  }

  /** As in git, no rule can re-include a file whose parent folder is ignored. */
  async #ignoredPart(
    tree: Tree,
    scope: Scope,
    folder: string,
    [name = "", ...rest]: string[],
  ): Promise<string | undefined> {
    const entry = rest.length > 0 ? `${name}/` : name;
    if (ruleThatIgnores(scope, entry)) return entry;
    if (rest.length === 0) return undefined;
    const child = joinPath(folder, name, tree.separator);
    const childScope = await this.#enter(tree, scope, child, name);
    const part = await this.#ignoredPart(tree, childScope, child, rest);
    return part === undefined ? undefined : entry + part;
  }

  /** Returns the scope of a folder, given that of its parent. */
  async #enter(tree: Tree, outer: Scope, folder: string, name: string): Promise<Scope> {
    const byFolder = this.#cache.get(tree) ?? new Map<string, FolderRules>();
    this.#cache.set(tree, byFolder);
    const own = byFolder.get(folder) ?? (await readRules(tree, folder));
    byFolder.set(folder, own);
    const inherited = own.isRepository ? [] : outer;
    const scope = inherited.map(({ rules, prefix }) => ({ rules, prefix: `${prefix}${name}/` }));
    return own.rules ? [{ rules: own.rules, prefix: "" }, ...scope] : scope;
  }
}

/** Returns the real folder of the outermost skill around a nested skill. */
export function outermostSkillOf({ folder }: SkillFile): string | undefined {
  return lineage(folder).findLast(({ enclosingSkill }) => enclosingSkill)?.enclosingSkill;
}

/** Returns a real path relative to a skill's real folder, with forward slashes. */
export function pathInSkill({ separator }: Tree, skill: string, real: string): string {
  return real.slice(skill.length).split(separator).filter(Boolean).join("/");
}

/** In a worktree or a submodule, `.git` is a file. */
function isRepository(folder: string): boolean {
  return disk.resolve(resolve(folder, ".git")) !== undefined;
}

async function readRules(tree: Tree, folder: string): Promise<FolderRules> {
  if (tree !== disk) {
    // A custom source is never asked for a file that it has not listed.
    const entries = [...((await tree.list(folder)) ?? [])];
    const exists = entries.some(({ name, kind }) => name === ".gitignore" && kind === "file");
    const lines = exists ? await readLines(tree, joinPath(folder, ".gitignore", tree.separator)) : undefined;
    return { isRepository: false, rules: lines && new Rules(lines, false) };
  }
  const isRoot = isRepository(folder);
  const excludes = isRoot ? await readLines(disk, await excludeFileOf(folder)) : [];
  // The last matching line wins, and in git a .gitignore overrides info/exclude.
  const lines = excludes.concat(await readLines(disk, resolve(folder, ".gitignore")));
  if (lines.length === 0) return { isRepository: isRoot, rules: undefined };
  // Git ignores letter case where the file system does.
  const ignorecase = disk.resolve(resolve(folder, isRoot ? ".GIT" : ".GITIGNORE")) !== undefined;
  return { isRepository: isRoot, rules: new Rules(lines, ignorecase) };
}

/** A `.git` file points to the git folder. A worktree's `commondir` points on to the folder that holds `info`. */
async function excludeFileOf(repository: string): Promise<string> {
  const [pointer = ".git"] = await readLines(disk, resolve(repository, ".git"));
  const gitFolder = resolve(repository, pointer.replace(/^gitdir: /, ""));
  const [commonFolder = "."] = await readLines(disk, resolve(gitFolder, "commondir"));
  return resolve(gitFolder, commonFolder, "info", "exclude");
}

/** Returns no lines if the path is not a regular file. */
async function readLines(tree: Tree, path: string): Promise<string[]> {
  try {
    const state = await tree.stat(path);
    const content = state && (await tree.read(path, state.size));
    if (!content) return [];
    // Windows PowerShell redirects output as UTF-16.
    const encoding = content.bytes[0] === 0xff ? "utf-16le" : "utf-8";
    return new TextDecoder(encoding).decode(content.bytes).split(/\r?\n/);
  } catch (cause) {
    if (!affectsOneFile(cause)) throw cause;
    const message = `${path} cannot be read (${cause.message}). Check that you may read it.`;
    throw new SkillError("unreadable", message, { cause });
  }
}

/** The nearest file that has a rule for an entry decides. A folder's entry ends in a slash. */
function ruleThatIgnores(
  scope: Scope,
  entry: string,
): { rules: Rules; line: string | undefined } | undefined {
  for (const { rules, prefix } of scope) {
    const { ignored, unignored, rule } = rules.test(prefix + entry);
    if (ignored) return { rules, line: rule?.mark };
    if (unignored) break;
  }
  return undefined;
}

/** Drops the rules that ignore a folder on the way to a skill. A rule such as `*` would ignore all of its files too. */
function withoutRulesFor(scope: Scope, entry: string): Scope {
  const found = ruleThatIgnores(scope, entry);
  if (!found) return scope;
  const rest = scope.map(({ rules, prefix }) => ({
    rules: rules === found.rules ? rules.without(found.line) : rules,
    prefix,
  }));
  return withoutRulesFor(rest, entry);
}
