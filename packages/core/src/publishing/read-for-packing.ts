import { checkLinks } from "../authoring/rules/link-rules.ts";
import type { SkillFile } from "../discovery/folder.ts";
import { isResourceFolder, isSkillFileName } from "../discovery/skipped-folders.ts";
import { affectsOneFile, type Tree } from "../discovery/tree.ts";
import { checkBundle } from "../errors/check-bundle.ts";
import { joinPath } from "../model/paths.ts";
import type { Skill } from "../model/skill.ts";
import { decode, encode } from "../model/utf8.ts";
import { parseWhole } from "../parse/read-bytes.ts";
import { type AssetPlace, assetPlaces } from "../sandbox/list-assets.ts";
import { readFound } from "../sandbox/read-asset.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { inSandbox } from "../skills/assets.ts";
import type { View } from "../skills/view.ts";
import { type Gitignores, outermostSkillOf, pathInSkill } from "./gitignores.ts";
import type { SkillToPack } from "./pack-format.ts";
import { problemWithPath } from "./readable.ts";

interface ReadOptions {
  /** Without it, ignored files are packed too. */
  gitignores: Gitignores | undefined;
  /** Is called for each file or folder that is left out. */
  warn: (code: "gitignored" | "not-packed", message: string) => void;
}

/** Reads a skill with the assets that may be published. A nested skill is never among them. */
export async function readForPacking(
  view: View,
  name: string,
  options: ReadOptions,
): Promise<Omit<SkillToPack, "name">> {
  const skill = await view.read(name);
  const { record } = view.get(name);
  // The model's view withholds hidden and broken skills, whose files a symlink may have put among these assets.
  return inSandbox(view.forModel(record), name, async (withNestedSkills) => {
    for (const message of await refusedMentions(skill, withNestedSkills))
      options.warn("not-packed", `a file that the body names is left out: ${message}`);

    const sandbox = withNestedSkills.withoutNestedSkills();
    const { tree, limits } = sandbox;
    const places = await publishableAssets(sandbox, record.file, options);
    const assets = new Map<string, Uint8Array>();
    let total = 0;
    for (const place of places) {
      const { bytes } = await readFound(tree, place, limits);
      total += bytes.length;
      checkBundle("it", places.length + 1, total, limits);
      if (isPrivateKey(place.path, bytes))
        options.warn("not-packed", `${place.path} is left out, since it holds a private key.`);
      else assets.set(place.path, bytes);
    }
    return { skill, assets, limits };
  });
}

/** Returns what `validate` says of each file that the body names but that is not an asset. */
async function refusedMentions({ content, path }: Skill, sandbox: Sandbox): Promise<string[]> {
  const parsed = parseWhole(encode(content), { path, limits: sandbox.limits });
  const faults = await checkLinks(parsed, sandbox, { outside: new Set(), maxBytes: 1, onText: () => {} });
  return faults.filter(({ code }) => code === "refused-asset").map(({ message }) => message);
}

async function publishableAssets(
  sandbox: Sandbox,
  file: SkillFile,
  { gitignores, warn }: ReadOptions,
): Promise<AssetPlace[]> {
  const { tree, root } = sandbox;
  const assets = await assetPlaces(sandbox);
  const places = [...assets, ...(await entriesWithBackslashes(sandbox, root, ""))];
  if (places.length === 0) return [];
  const rules = await gitignores?.inSkill(tree, root, outermostSkillOf(file) ?? root);

  const publishable: AssetPlace[] = [];
  for (const place of places) {
    const { path, real } = place;
    const target = pathInSkill(tree, root, real);
    const isSymlinked = target !== path;
    let ignored = await rules?.ignoredPart(path);
    if (!ignored && isSymlinked && (await rules?.ignoredPart(target))) ignored = path;
    const problem = problemWithPath(path) ?? (await problemWithFile(tree, place, isSymlinked));
    if (ignored)
      warn("gitignored", `${ignored} is left out, since git ignores it. To pack it, give --include-ignored.`);
    else if (problem) warn("not-packed", `${path} is left out, since ${problem}. Rename it.`);
    else publishable.push(place);
  }
  return publishable;
}

async function problemWithFile(
  tree: Tree,
  { path, real }: AssetPlace,
  isSymlinked: boolean,
): Promise<string | undefined> {
  // A name that is not UTF-8 is listed with U+FFFD in it, and no file has that name.
  if (path.includes("\ufffd") && !(await tree.stat(real))) return "its name is not UTF-8";
  const [first = "", ...rest] = path.split("/");
  const becomesSkill = isSymlinked && isSkillFileName(rest.at(-1) ?? "") && !isResourceFolder(first);
  return becomesSkill ? "readers would take it for another skill" : undefined;
}

/** Returns the entries that `assetPlaces` omits for a backslash in their names. The sandbox has cached each listing. */
async function entriesWithBackslashes(
  sandbox: Sandbox,
  folder: string,
  prefix: string,
): Promise<AssetPlace[]> {
  const entries = await sandbox.entriesOf(folder).catch((error) => {
    if (!affectsOneFile(error)) throw error;
  });
  const found: AssetPlace[] = [];
  for (const [name, kind] of entries ?? []) {
    const real = joinPath(folder, name, sandbox.tree.separator);
    if (name.includes("\\")) found.push({ path: prefix + name, real });
    else if (kind === "folder")
      found.push(...(await entriesWithBackslashes(sandbox, real, `${prefix}${name}/`)));
  }
  return found;
}

/** The name of a .pem or .key file does not always say whether it is a secret. */
function isPrivateKey(path: string, bytes: Uint8Array): boolean {
  return /\.(?:pem|key)$/i.test(path) && /^-----BEGIN [A-Z ]*PRIVATE KEY/m.test(decode(bytes));
}
