import ignore, { type Ignore } from "ignore";
import { affectsOneFile, type Tree } from "../discovery/tree.ts";
import { SkillError } from "../errors/errors.ts";
import { joinPath } from "../model/paths.ts";
import { disk } from "../node/disk.ts";

/** The rules of one `.gitignore` file. */
class Rules {
  readonly #lines: readonly string[];
  readonly #ignorecase: boolean;
  readonly #byDepth = new Map<number, Ignore>();

  constructor(lines: readonly string[], ignorecase: boolean) {
    this.#lines = lines;
    this.#ignorecase = ignorecase;
  }

  /**
   * Tests a path by itself. The library would also ignore it for its folders, which another file may have let back in,
   * so a last rule for each level above the path lets every folder in.
   */
  test(path: string): ReturnType<Ignore["test"]> {
    const depth = path.replace(/\/$/, "").split("/").length - 1;
    let matcher = this.#byDepth.get(depth);
    if (!matcher) {
      matcher = ignore({ ignorecase: this.#ignorecase });
      for (const line of this.#lines) matcher.add({ pattern: line, mark: line });
      for (let level = 1; level <= depth; level++) matcher.add(`!/${"*/".repeat(level)}`);
      this.#byDepth.set(depth, matcher);
    }
    return matcher.test(path);
  }

  without(line: string | undefined): Rules {
    const others = this.#lines.filter((each) => each !== line);
    return new Rules(others, this.#ignorecase);
  }
}

/** The rules that hold in a folder, the nearest file first. `prefix` leads from each file's folder to that folder. */
type Scope = { rules: Rules; prefix: string }[];

/** What the `.gitignore` files of one tree ignore. It reads each file once, and so serves one run. */
export class Gitignores {
  readonly #tree: Tree;
  readonly #rules = new Map<string, Rules | undefined>();

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  /**
   * Returns a function from a path in a skill to the part of it that is ignored, if any: the file, or a folder around it.
   *
   * @param skill - The skill's real folder.
   * @param outermost - The real folder where rules start if the skill is on disk, but in no repository.
   */
  async inSkill(skill: string, outermost: string): Promise<(path: string) => Promise<string | undefined>> {
    const { separator } = this.#tree;
    const names = skill.split(separator);
    const root = names.shift() + separator;
    const folders = [
      root,
      ...names.filter(Boolean).map((_, at) => root + names.slice(0, at + 1).join(separator)),
    ];
    const repository = this.#tree === disk ? folders.findLastIndex((each) => this.#isRepository(each)) : 0;
    const top = repository === -1 ? folders.indexOf(outermost) : repository;

    let own: Scope = [];
    for (const folder of folders.slice(top)) {
      const name = folder.slice(folder.lastIndexOf(separator) + 1);
      own = await this.#enter(withoutRulesFor(own, `${name}/`), folder, name);
    }
    return (path) => this.#ignoredPart(own, skill, path.split("/"));
  }

  /** As in git, nothing comes back in from a folder that is ignored. */
  async #ignoredPart(
    scope: Scope,
    folder: string,
    [name = "", ...rest]: string[],
  ): Promise<string | undefined> {
    const entry = rest.length > 0 ? `${name}/` : name;
    if (ruleThatIgnores(scope, entry)) return entry;
    if (rest.length === 0) return undefined;
    const child = joinPath(folder, name, this.#tree.separator);
    const part = await this.#ignoredPart(await this.#enter(scope, child, name), child, rest);
    return part && entry + part;
  }

  async #enter(outer: Scope, folder: string, name: string): Promise<Scope> {
    if (!this.#rules.has(folder)) this.#rules.set(folder, await this.#read(folder));
    const own = this.#rules.get(folder);
    const inherited = outer.length === 0 || this.#isRepository(folder) ? [] : outer;
    const scope = inherited.map(({ rules, prefix }) => ({ rules, prefix: `${prefix}${name}/` }));
    return own ? [{ rules: own, prefix: "" }, ...scope] : scope;
  }

  /** In a worktree or a submodule, `.git` is a file. */
  #isRepository(folder: string): boolean {
    return this.#tree === disk && disk.resolve(joinPath(folder, ".git", disk.separator)) !== undefined;
  }

  async #read(folder: string): Promise<Rules | undefined> {
    const tree = this.#tree;
    const path = joinPath(folder, ".gitignore", tree.separator);
    // A custom source is never asked for a file that it has not listed.
    const exists =
      tree === disk
        ? disk.resolve(path)?.kind === "file"
        : [...((await tree.list(folder)) ?? [])].some(
            ({ name, kind }) => name === ".gitignore" && kind === "file",
          );
    if (!exists) return undefined;
    const bytes = await readAll(tree, path);
    // Windows PowerShell redirects output as UTF-16.
    const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
    // Git ignores letter case where the file system does.
    const ignorecase =
      tree === disk && disk.resolve(joinPath(folder, ".GITIGNORE", disk.separator)) !== undefined;
    return new Rules(text.split(/\r?\n/), ignorecase);
  }
}

async function readAll(tree: Tree, path: string): Promise<Uint8Array> {
  try {
    const state = await tree.stat(path);
    const content = state && (await tree.read(path, state.size));
    return content?.bytes ?? new Uint8Array();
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

/** Drops the rules that ignore a folder on the way to a skill. One such as `*` would ignore all of its files too. */
function withoutRulesFor(scope: Scope, entry: string): Scope {
  const found = ruleThatIgnores(scope, entry);
  if (!found) return scope;
  const rest = scope.map(({ rules, prefix }) => ({
    rules: rules === found.rules ? rules.without(found.line) : rules,
    prefix,
  }));
  return withoutRulesFor(rest, entry);
}
