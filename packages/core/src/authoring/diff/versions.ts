import { lineage } from "../../discovery/folder.ts";
import { ignoreLasting, type Tree } from "../../discovery/tree.ts";
import { isError } from "../../errors/diagnostic.ts";
import { assetPlaces } from "../../sandbox/list-assets.ts";
import { emptyFence, Sandbox } from "../../sandbox/sandbox.ts";
import type { Claim } from "../../skills/claims.ts";
import type { View } from "../../skills/view.ts";
import { readEvenIfBroken } from "../each-file.ts";

/** What one side of a diff makes of a skill. `hidden` means hidden from the model. */
export interface SkillStatus {
  state: "offered" | "hidden" | "shadowed" | "broken";
  /** Why a broken skill does not load. */
  problem?: string;
}

/** A file on one side. It has no `bytes` if it cannot be read, or is over the limit for an asset. */
export interface FileVersion {
  size: number;
  bytes: Uint8Array | undefined;
  isExecutable: boolean | undefined;
}

/** A skill on one side. Its files are read on demand, so that only one pair of them is in memory. */
export interface SkillVersion {
  status: SkillStatus;
  files: Map<string, () => Promise<FileVersion>>;
}

/** Returns a reader for every skill of a view, by name. One that does not own its name has its folder added. */
export function versionsOf(view: View): Map<string, () => Promise<SkillVersion | undefined>> {
  const claims = view
    .claims()
    .filter(({ record }) => !record.isPage || record.loads || !record.file.folder.enclosingSkill);
  const skillFolders = new Map<Tree, Set<string>>();
  const versions = new Map<string, () => Promise<SkillVersion | undefined>>();
  for (const claim of claims) {
    const { folder } = claim.record.file;
    // A nested skill is compared under its own name, so its files are withheld from the skill around it.
    const withheld = skillFolders.get(folder.tree) ?? new Set<string>();
    skillFolders.set(folder.tree, withheld.add(folder.real));
    if (claim.outcome === "filtered" || claim.outcome === "hidden") continue;

    const { name } = claim.entry;
    const isTaken = claim.outcome !== "listed" && (versions.has(name) || view.find(name) !== undefined);
    const place = lineage(folder)
      .map((each) => each.name)
      .slice(0, -1)
      .reverse()
      .join("/");
    versions.set(isTaken ? `${name} (${place})` : name, () => readVersion(claim, withheld));
  }
  return versions;
}

async function readVersion(
  { mount, record, outcome }: Claim,
  withheld: Set<string>,
): Promise<SkillVersion | undefined> {
  const { limits } = mount.source;
  const read = await readEvenIfBroken(mount.source, record);
  if (!read) return undefined;
  const { file } = read;
  const { tree } = file.folder;
  let problem = read.diagnostics.find(isError)?.message;
  const assets = await assetPlaces(new Sandbox(file, limits, { ...emptyFence(), withheld })).catch(
    (error) => {
      ignoreLasting(error);
      problem ??= error.message;
      return [];
    },
  );

  async function readFile(real: string, maxSize: number): Promise<FileVersion> {
    try {
      const state = await tree.stat(real);
      const content = await tree.readVerified(real, maxSize);
      const size = content?.size ?? 0;
      return { size, bytes: size > maxSize ? undefined : content?.bytes, isExecutable: state?.isExecutable };
    } catch (error) {
      return { size: 0, bytes: ignoreLasting(error), isExecutable: undefined };
    }
  }
  // A symlink can point at any file, such as a secret, whose lines must not end up in a pull request.
  const maxSkillSize = file.isSymlink && !read.whole.fences ? 0 : limits.skillBytes;
  const files = new Map([[file.name, () => readFile(file.real, maxSkillSize)]]);
  for (const { path, real } of assets) files.set(path, () => readFile(real, limits.assetBytes));

  if (problem) return { status: { state: "broken", problem }, files };
  if (outcome === "shadowed") return { status: { state: "shadowed" }, files };
  return { status: { state: read.entry.modelInvocable ? "offered" : "hidden" }, files };
}
