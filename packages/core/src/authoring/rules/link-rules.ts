import { affectsOneFile } from "../../discovery/tree.ts";
import { excerpt, PathTraversalError, SkillNotFoundError } from "../../errors/errors.ts";
import { joinPath, lastName, normalNames } from "../../model/paths.ts";
import { decode } from "../../model/utf8.ts";
import { isUtf8 } from "../../node/is-utf8.ts";
import type { Parsed } from "../../parse/header.ts";
import { isPrivate, parseAssetPath } from "../../sandbox/asset-rules.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Fault } from "../finding.ts";
import { findMentions, type Mention } from "./mentions.ts";

type Verdict = Pick<Fault, "code" | "message"> | undefined;

const TEXT_FILE = /\.(?:md|txt|csv|tsv|json|ya?ml|toml|xml|html?|sql|py|sh|ps1|[jt]s)$/i;
const MAX_PATHS = 1000;

/** Options for checking one skill's Markdown links and other mentions of files. */
interface LinkOptions {
  /**
   * The files outside any skill that are already reported. Dozens of skills may link to one, and one finding is enough.
   */
  outside: Set<string>;
  /** How much of a text file is read. */
  maxBytes: number;
  /** Is called with each text file that the body names, by its path in the skill. */
  onText: (path: string, text: string) => void;
}

/** Reports the files that the body mentions but that a model could not read, each once, at its first mention. */
export async function checkLinks(
  { text, header }: Parsed,
  sandbox: Sandbox,
  options: LinkOptions,
): Promise<Fault[]> {
  const faults: Fault[] = [];
  const checked = new Map<string, Mention["kind"] | "reported">();
  for (const mention of findMentions(text, header.bodyStart)) {
    const path = normalNames(mention.path).join("/");
    const before = checked.get(path);
    if (before === mention.kind || before === "reported") continue;
    if (checked.size >= MAX_PATHS) break;
    const verdict = path.startsWith("..")
      ? await checkOutsideLink(sandbox, { ...mention, path }, options.outside)
      : await checkMention(sandbox, { ...mention, path }, text, options);
    checked.set(path, verdict ? "reported" : mention.kind);
    if (verdict) faults.push({ ...verdict, offset: mention.offset, breach: false });
  }
  return faults;
}

async function checkMention(
  sandbox: Sandbox,
  mention: Mention,
  text: string,
  options: LinkOptions,
): Promise<Verdict> {
  const { path, kind } = mention;
  if (path === "") return undefined;
  const actual = await spellingOf(sandbox, path);
  if (actual === undefined && kind !== "link") {
    const { tree, root } = sandbox;
    const isCredential =
      isPrivate(path.split("/")) && (await tree.stat(joinPath(root, path, tree.separator)));
    if (!isCredential && !(await refersToOwnFile(sandbox, mention, text))) return undefined;
  }
  if (actual !== undefined && actual.normalize() !== path.normalize()) {
    const message = `the file is called ${excerpt(actual)}, so other clients do not find ${excerpt(path)} on Linux. Write it the same way.`;
    return { code: "asset-case", message };
  }
  try {
    const found = await sandbox.find(parseAssetPath(actual ?? path).join("/"));
    return found.kind === "file" && TEXT_FILE.test(path)
      ? await checkTextFile(sandbox, actual ?? path, found.real, options)
      : undefined;
  } catch (error) {
    if (error instanceof SkillNotFoundError) return missing(path, "is not in the skill");
    if (!affectsOneFile(error)) throw error;
    const reason =
      error instanceof PathTraversalError
        ? error.message.slice(error.message.indexOf(". ", path.length) + 2)
        : "Check that it may be read.";
    return { code: "refused-asset", message: `a model cannot read ${excerpt(path)}. ${reason}` };
  }
}

/** Checks a Markdown link that leaves the skill. One into another skill is fine: the tools redirect the model there. */
async function checkOutsideLink(
  sandbox: Sandbox,
  { path, kind }: Mention,
  reported: Set<string>,
): Promise<Verdict> {
  if (kind !== "link") return undefined;
  const names = path.split("/");
  const real = realPathAt(sandbox, names);
  if (real === undefined) return missing(path, "does not exist");
  for (let length = names.length; length > names.lastIndexOf(".."); length--) {
    if (realPathAt(sandbox, [...names.slice(0, length), "SKILL.md"])) return undefined;
  }
  if (reported.has(real)) return undefined;
  reported.add(real);
  const message = `${excerpt(path)} lies outside any skill, so a model cannot read it. Copy it into each skill that links to it.`;
  return { code: "refused-asset", message };
}

function realPathAt({ tree, root }: Sandbox, names: string[]): string | undefined {
  try {
    return tree.resolve(names.reduce((folder, name) => joinPath(folder, name, tree.separator), root))?.real;
  } catch (error) {
    if (affectsOneFile(error)) return undefined;
    throw error;
  }
}

async function checkTextFile(
  { tree }: Sandbox,
  path: string,
  real: string,
  { maxBytes, onText }: LinkOptions,
): Promise<Verdict> {
  const { bytes, size = 0 } = (await tree.read(real, maxBytes)) ?? {};
  if (!bytes) return undefined;
  // A truncated read may end in the middle of a character, so leave the last one out.
  const end = size > bytes.length ? bytes.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0) : size;
  if (isUtf8(bytes.subarray(0, Math.max(0, end)))) {
    onText(path, decode(bytes));
    return undefined;
  }
  return {
    code: "asset-not-utf8",
    message: `${excerpt(path)} is not UTF-8, so a model cannot read it. Save it as UTF-8.`,
  };
}

/** Returns the path as it is spelt on disk, ignoring differences in letter case and Unicode form. */
async function spellingOf(sandbox: Sandbox, path: string): Promise<string | undefined> {
  const fold = (name: string): string => name.normalize().toLowerCase();
  const names = path.split("/");
  let real = sandbox.root;
  for (const [index, name] of names.entries()) {
    const entries = await sandbox.entriesOf(real).catch(() => undefined);
    const actual = entries?.has(name)
      ? name
      : [...(entries?.keys() ?? [])].find((each) => fold(each) === fold(name));
    if (actual === undefined) return undefined;
    names[index] = actual;
    if (entries?.get(actual) !== "folder") break;
    real = joinPath(real, actual, sandbox.tree.separator);
  }
  return names.join("/");
}

/**
 * Guesses whether a mention means a file of the skill. A path in backticks may instead be in the user's project, which
 * often has `scripts` and `assets` folders too, but rarely `references`.
 */
async function refersToOwnFile(
  sandbox: Sandbox,
  { path, kind, offset }: Mention,
  text: string,
): Promise<boolean> {
  if (kind !== "code") return kind === "own";
  const [folder = ""] = path.split("/");
  if (folder === lastName(path)) return false;
  const ownFolders = await sandbox.entriesOf(sandbox.root).catch(() => undefined);
  const isOwnFolder =
    /^(?:scripts|assets|templates|examples|resources)$/.test(folder) && ownFolders?.get(folder) === "folder";
  if (!isOwnFolder && !/^references?$/.test(folder)) return false;
  // A skill about writing skills is full of paths that are only examples.
  if (text.split("SKILL.md", 4).length > 3) return false;
  // "See `other-skill` and its `references/api.md`" names a neighbour's file.
  const neighbours = new Set(
    text.slice(Math.max(0, offset - 400), offset + 200).match(/[a-z\d]+(?:-[a-z\d]+)*/g),
  );
  return ![...neighbours].some((name) => realPathAt(sandbox, ["..", name, ...path.split("/")]));
}

function missing(path: string, fault: string): Verdict {
  return { code: "missing-asset", message: `${excerpt(path)} ${fault}. Add the file, or correct the path.` };
}
