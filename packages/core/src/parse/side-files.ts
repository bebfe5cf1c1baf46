import type { Diagnostic } from "../errors/diagnostic.ts";
import { Lines } from "../errors/lines.ts";
import { normalNames } from "../model/paths.ts";
import { decode, decodeExactly } from "../model/utf8.ts";
import { isLinkAsText, LINK_AS_TEXT } from "./link-as-text.ts";
import { isMapping, parseYaml } from "./yaml.ts";

/**
 * What a side file (such as `plugin.json`, `agents/openai.yaml` or `.git`) says about the folder that it belongs to.
 */
export interface Facts {
  /** Plugins, each by its path from that folder. A broken manifest stands for a plugin without a name. */
  plugins?: { path: string[]; name: string | undefined }[];
  /** Only people may start the folder's skill. */
  explicitOnly?: boolean;
  /** The folder is a git worktree, and so a second copy of a repository. */
  worktree?: boolean;
  warning?: Pick<Diagnostic, "code" | "message" | "line">;
}

/** One kind of side file. */
export interface SideFileKind {
  /** How many bytes to read. */
  length: number;
  /** Throws `BrokenFile` if the bytes cannot be used. */
  parse(bytes: Uint8Array): Facts;
  /** The facts to assume when the file is broken. A kind that can hide or filter a skill fails closed. */
  ifBroken?: { facts: Facts; effect: string };
}

/** Says why a side file cannot be used, and what to do. */
export class BrokenFile extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

const MANIFEST = {
  length: 2 * 1024 * 1024,
  ifBroken: {
    facts: { plugins: [{ path: [], name: undefined }] },
    effect: "its skills have no plugin's name, and a filter such as plugin:* leaves them out",
  },
};
const PACKED: Facts = {
  warning: {
    code: "packed-skill",
    message: "this is an archive, which is not searched for skills. Unpack it into a folder.",
  },
};
const PLUGIN_NAME = /^[^\s:]{1,100}$/;
const POLICY_KEY = /"allow.?implicit.?invocation"/i;
/** Fast path that avoids loading `yaml`: the policy file as Codex generates it, which is valid and hides nothing. */
const ORDINARY_POLICY =
  /^interface:\n(?: {2}\w+: "[^"\\\n]*"\n)+\n*(?:policy:\n {2}allow_implicit_invocation: true\n*)?$/;

export const SIDE_FILES: Record<
  "manifest" | "bareManifest" | "marketplace" | "policy" | "git" | "archive" | "zip" | "linkAsText",
  SideFileKind
> = {
  manifest: { ...MANIFEST, parse: parseManifest },
  // Other programs have a plugin.json too, so one that is outside a `.*-plugin` folder need not have a name.
  bareManifest: { ...MANIFEST, parse: (bytes) => ({ plugins: pluginAt([], parseJson(bytes).name) }) },
  marketplace: { ...MANIFEST, parse: parseMarketplace },
  policy: {
    length: 64 * 1024,
    parse: parsePolicy,
    ifBroken: { facts: { explicitOnly: true }, effect: "its skill is hidden from models" },
  },
  // A submodule has a .git file too, which points into `modules`.
  git: {
    length: 4096,
    parse: (bytes) => ({ worktree: /^gitdir: .*[/\\]worktrees[/\\][^/\\]+$/.test(decode(bytes)) }),
  },
  archive: { length: 1, parse: () => PACKED },
  zip: { length: 64 * 1024, parse: (bytes) => (/skill\.md/i.test(decode(bytes)) ? PACKED : {}) },
  linkAsText: {
    length: 1024,
    parse: (bytes) => (isLinkAsText(decode(bytes)) ? { warning: LINK_AS_TEXT } : {}),
  },
};

function parseManifest(bytes: Uint8Array): Facts {
  const plugins = pluginAt([], parseJson(bytes).name);
  if (plugins.length > 0) return { plugins };
  throw new BrokenFile('it has no usable name. Add one without spaces or colons, such as "name": "kit"');
}

/** A marketplace names plugins that have no manifest, by their folder or by the folders of their skills. */
function parseMarketplace(bytes: Uint8Array): Facts {
  const { plugins } = parseJson(bytes);
  if (!Array.isArray(plugins)) throw new BrokenFile('it has no list of "plugins". Add one');
  const found = plugins.filter(isMapping).flatMap(({ name, source, skills }) => {
    if (typeof source !== "string") return [];
    const paths = [skills ?? ""].flat().map((path) => `${source}/${path}`.replace(/\/skill\.md$/i, ""));
    return paths.flatMap((path) => pluginAt(normalNames(path), name));
  });
  // When entries name the same folder, the caller takes the last. Reverse them, so that the marketplace's first wins.
  return { plugins: found.reverse() };
}

function pluginAt(path: string[], name: unknown): { path: string[]; name: string }[] {
  return typeof name === "string" && PLUGIN_NAME.test(name) ? [{ path, name: name.normalize() }] : [];
}

function parsePolicy(bytes: Uint8Array): Facts {
  const text = textOf(bytes);
  if (ORDINARY_POLICY.test(text)) return {};
  const parsed = parseYaml(text);
  if (!parsed.ok) throw new BrokenFile("it is not valid YAML. Fix this line", lineAt(text, parsed.offset));
  const top = parsed.value ?? {};
  const policy = isMapping(top) && (top.policy ?? {});
  // A misspelt or wrongly indented policy key must not be treated as absent, which would expose the skill.
  const hasMisplacedKey =
    isMapping(top) &&
    POLICY_KEY.test(JSON.stringify([Object.keys(top), policy, Object(top.interface).policy]));
  const fallback = hasMisplacedKey ? "" : "true";
  const allows = isMapping(policy) ? String(policy.allow_implicit_invocation ?? fallback) : "";
  if (/^(?:true|yes|on)$/i.test(allows)) return {};
  if (/^(?:false|no|off)$/i.test(allows)) return { explicitOnly: true };
  throw new BrokenFile(
    'its policy is unclear. Under "policy:", indent "allow_implicit_invocation: true" or "false"',
  );
}

function parseJson(bytes: Uint8Array): Record<string, unknown> {
  const text = textOf(bytes);
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    const offset = /at position (\d+)/.exec(String(error))?.[1];
    const line = offset === undefined ? undefined : lineAt(text, Number(offset));
    throw new BrokenFile(
      "it is not valid JSON. Look for a trailing comma, a comment or a missing quote",
      line,
    );
  }
}

function textOf(bytes: Uint8Array): string {
  // An editor may truncate a file while saving it, and a hidden skill must stay hidden during that moment.
  if (bytes.length === 0) throw new BrokenFile("it is empty. Fill it in, or delete it");
  if (bytes.includes(0) || decodeExactly(bytes) === undefined)
    throw new BrokenFile("it is not UTF-8. Save it as UTF-8");
  return decode(bytes);
}

function lineAt(text: string, offset: number): number {
  return new Lines(text).positionAt(offset).line;
}
