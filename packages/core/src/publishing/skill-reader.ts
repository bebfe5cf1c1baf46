import { lineage } from "../discovery/folder.ts";
import { isResourceFolder, isSkillFileName } from "../discovery/skipped-folders.ts";
import { affectsOneFile, type Tree } from "../discovery/tree.ts";
import { checkBundle } from "../errors/check-bundle.ts";
import { joinPath } from "../model/paths.ts";
import { decode } from "../model/utf8.ts";
import { type AssetPlace, assetPlaces } from "../sandbox/list-assets.ts";
import { readFound } from "../sandbox/read-asset.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { inSandbox } from "../skills/assets.ts";
import type { ListedSkill, View } from "../skills/view.ts";
import { Gitignores } from "./gitignores.ts";
import type { ToPack } from "./pack-format.ts";
import { faultOfPath } from "./readable.ts";

/** Is told of a file or folder that is not packed, by its path in the skill. */
type OnLeftOut = (path: string, code: "gitignored" | "not-packed", reason: string) => void;

/** Reads skills with the assets that may be published. Skills inside a skill are packed on their own or not at all. */
export class SkillReader {
  readonly #view: View;
  readonly #gitignores: Map<Tree, Gitignores> | undefined;
  /** The real files and folders of hidden and broken skills. A symlink may have put one among another skill's assets. */
  readonly #withheld = new Map<Tree, Set<string>>();

  constructor(view: View, includeIgnored: boolean) {
    this.#view = view;
    this.#gitignores = includeIgnored ? undefined : new Map();
    for (const { file, entry, loads, isPage } of view.settled.scans.flatMap(({ records }) => records)) {
      if (isPage || (loads && entry.modelInvocable)) continue;
      const paths = this.#withheld.get(file.folder.tree) ?? new Set();
      this.#withheld.set(file.folder.tree, paths.add(file.real).add(file.folder.real));
    }
  }

  async read(name: string, onLeftOut: OnLeftOut): Promise<Omit<ToPack, "name">> {
    const skill = await this.#view.read(name);
    return inSandbox(this.#view, name, async (whole) => {
      const listed = this.#view.get(name);
      const { limits } = whole;
      const sandbox = whole.alone();
      const places = await this.#publishable(sandbox, listed, onLeftOut);
      const assets = new Map<string, Uint8Array>();
      let total = 0;
      for (const place of places) {
        const { bytes } = await readFound(sandbox.tree, place, limits);
        total += bytes.length;
        checkBundle("it", places.length + 1, total, limits);
        if (isPrivateKey(place.path, bytes)) onLeftOut(place.path, "not-packed", "it holds a private key.");
        else assets.set(place.path, bytes);
      }
      return { skill, assets, limits };
    });
  }

  async #publishable(sandbox: Sandbox, { record }: ListedSkill, onLeftOut: OnLeftOut): Promise<AssetPlace[]> {
    const { tree, root } = sandbox;
    const assets = await assetPlaces(sandbox);
    const places = [...assets, ...(await withBackslashes(sandbox, root, ""))];
    if (places.length === 0) return [];
    const outermost = lineage(record.file.folder).findLast((each) => each.enclosingSkill)?.enclosingSkill;
    const ignoredPart = await this.#gitignoresOf(tree)?.inSkill(root, outermost ?? root);

    const publishable: AssetPlace[] = [];
    for (const place of places) {
      const { path, real } = place;
      if (real !== record.file.real && this.#isWithheld(sandbox, real)) continue;
      const target = real.slice(root.length).split(tree.separator).filter(Boolean).join("/");
      const isLinked = target !== path;
      const ignored =
        (await ignoredPart?.(path)) ?? (isLinked && (await ignoredPart?.(target)) ? path : undefined);
      const fault = faultOfPath(path) ?? (await faultOfFile(tree, place, isLinked));
      if (ignored)
        onLeftOut(ignored, "gitignored", "a .gitignore ignores it. To pack it, give --include-ignored.");
      else if (fault) onLeftOut(path, "not-packed", `${fault}. Rename it.`);
      else publishable.push(place);
    }
    return publishable;
  }

  #gitignoresOf(tree: Tree): Gitignores | undefined {
    if (!this.#gitignores?.has(tree)) this.#gitignores?.set(tree, new Gitignores(tree));
    return this.#gitignores?.get(tree);
  }

  #isWithheld({ tree, root }: Sandbox, real: string): boolean {
    const withheld = this.#withheld.get(tree);
    for (let path = real; path.length > root.length; path = path.slice(0, path.lastIndexOf(tree.separator)))
      if (withheld?.has(path)) return true;
    return false;
  }
}

async function faultOfFile(
  tree: Tree,
  { path, real }: AssetPlace,
  isLinked: boolean,
): Promise<string | undefined> {
  // A name that is not UTF-8 is listed with U+FFFD in it, and no file has that name.
  if (path.includes("\ufffd") && !(await tree.stat(real))) return "its name is not UTF-8";
  const [first = "", ...rest] = path.split("/");
  const becomesSkill = isLinked && isSkillFileName(rest.at(-1) ?? "") && !isResourceFolder(first);
  return becomesSkill ? "readers would take it for another skill" : undefined;
}

/** The entries that a list of assets omits for a backslash in their names. The sandbox has cached each listing. */
async function withBackslashes(sandbox: Sandbox, folder: string, prefix: string): Promise<AssetPlace[]> {
  const entries = await sandbox.entriesOf(folder).catch((error) => {
    if (!affectsOneFile(error)) throw error;
  });
  const found: AssetPlace[] = [];
  for (const [name, kind] of entries ?? []) {
    const real = joinPath(folder, name, sandbox.tree.separator);
    if (name.includes("\\")) found.push({ path: prefix + name, real });
    else if (kind === "folder") found.push(...(await withBackslashes(sandbox, real, `${prefix}${name}/`)));
  }
  return found;
}

/** The name of a .pem or .key file does not always say whether it is a secret. */
function isPrivateKey(path: string, bytes: Uint8Array): boolean {
  return /\.(?:pem|key)$/i.test(path) && /^-----BEGIN [A-Z ]*PRIVATE KEY/m.test(decode(bytes));
}
