import type { Diagnostic } from "../errors/diagnostic.ts";
import { type SourceEntry, sameState } from "../model/skill-source.ts";
import { BrokenFile, type Facts, SIDE_FILES, type SideFileKind } from "../parse/side-files.ts";
import { childLocation, childRealPath, type Folder, mayLeadTo } from "./folder.ts";
import { isRecent } from "./read-record.ts";
import { type Task, wait } from "./task.ts";
import { affectsOneFile, type TreeFileState } from "./tree.ts";

/**
 * A file other than a SKILL.md that says something about the skills in and below a folder: a plugin's manifest,
 * `agents/openai.yaml`, a worktree's `.git`, or an archive that someone forgot to unpack.
 */
export interface SideFile {
  readonly kind: SideFileKind;
  /** Its path in the tree, which may pass through symlinks. */
  readonly path: string;
  /** Whether it can change without the watchers of the source being told. */
  readonly isUnwatched: boolean;
  /** Its state when it was read. It has none if it was missing or could not be opened. */
  readonly state?: TreeFileState | undefined;
  /** Whether it was read so soon after an edit that its state proves nothing. */
  readonly wasRecent?: boolean;
  readonly facts: Facts;
}

const MANIFEST_FOLDERS = [".claude-plugin", ".codex-plugin", ".cursor-plugin"];
const NONE: readonly never[] = [];

/** Whether a folder of this name holds side files for the folder above it. */
export function holdsSideFiles(name: string): boolean {
  return name === "agents" || MANIFEST_FOLDERS.includes(name);
}

/** The side files that one entry of a folder may be or hold. None is read yet. */
export function sideFilesAt(folder: Folder, { name, kind: entryKind }: SourceEntry): readonly SideFile[] {
  if (entryKind !== "file" && holdsSideFiles(name)) {
    const inside = (file: string, kind: SideFileKind): SideFile => {
      const path = childRealPath(folder, name + folder.tree.separator + file);
      return { kind, path, isUnwatched: entryKind === "link", facts: {} };
    };
    if (name === "agents") return [inside("openai.yaml", SIDE_FILES.policy)];
    return [inside("marketplace.json", SIDE_FILES.marketplace), inside("plugin.json", SIDE_FILES.manifest)];
  }
  const isFile = entryKind === "file" || (entryKind === "link" && name === "plugin.json");
  const kind = isFile ? kindOfFile(folder, name) : undefined;
  return kind
    ? [{ kind, path: childRealPath(folder, name), isUnwatched: entryKind === "link", facts: {} }]
    : NONE;
}

/** The plugin manifests that may lie above a root, which is often a plugin's `skills` folder, or up to two levels below it. */
export function manifestsAbove(real: string, join: (...parts: string[]) => string): SideFile[] {
  const folders = new Set(["../../..", "../..", ".."].map((up) => join(real, up)));
  folders.delete(real);
  return [...folders].map((folder) => {
    const path = join(folder, ".claude-plugin", "plugin.json");
    return { kind: SIDE_FILES.manifest, path, isUnwatched: true, facts: {} };
  });
}

function kindOfFile(folder: Folder, name: string): SideFileKind | undefined {
  if (name === "plugin.json") return SIDE_FILES.bareManifest;
  if (name === ".git") return folder.depth > 0 && !folder.via ? SIDE_FILES.git : undefined;
  if (folder.enclosingSkill !== undefined) return undefined;
  if (name === "skills") return SIDE_FILES.linkAsText;
  if (name.endsWith(".skill")) return name.startsWith("._") ? undefined : SIDE_FILES.archive;
  if (folder.depth > 0 && folder.name !== "skills") return undefined;
  if (name.endsWith(".zip")) return SIDE_FILES.zip;
  if (/\.(?:tar\.gz|tgz)$/.test(name)) return folder.name === "skills" ? SIDE_FILES.archive : undefined;
  return /^[a-z\d][\w-]*$/.test(name) ? SIDE_FILES.linkAsText : undefined;
}

/** Returns a side file itself if it is unchanged, and otherwise a copy with what it says now. */
export function* currentSideFile(folder: Folder, file: SideFile): Task<SideFile> {
  const { tree } = folder;
  const { kind, path } = file;
  const startedAt = Date.now();
  const now = { ...file, state: undefined as TreeFileState | undefined, facts: {} };
  try {
    const state = yield* wait(tree.stat(path));
    if (state && file.state && !file.wasRecent && sameState(state, file.state)) return file;
    if (!state && !(kind.ifBroken && (yield* isListed(folder, path)))) return now;
    const real = tree.resolve(path)?.real ?? path;
    now.state = state;
    now.wasRecent = state !== undefined && isRecent(state, startedAt);
    now.isUnwatched ||= real !== path || !state || state.isHardLinked === true;
    if (real !== path && !mayLeadTo(folder, real))
      throw new BrokenFile("it is behind a symlink that leads out of the source. Copy the file here");
    const content = state && (yield* wait(tree.readVerified(real, Infinity, kind.length)));
    if (!content)
      throw new BrokenFile("it is not a regular file, or is a broken symlink. Replace it with a file");
    if (kind.ifBroken && content.size > kind.length)
      throw new BrokenFile(`it is over ${kind.length} bytes. Shorten it`);
    return { ...now, facts: kind.parse(content.bytes) };
  } catch (error) {
    if (error instanceof BrokenFile) return { ...now, facts: factsIfBroken(kind, error) };
    if (!affectsOneFile(error)) throw error;
    const problem = new BrokenFile(`it cannot be read (${error.message}). Check that you may read it`);
    return { ...now, state: undefined, facts: factsIfBroken(kind, problem) };
  }
}

/** Whether something other than a regular file is at a path, or a broken symlink is in the place of its folder. */
function* isListed({ tree, listing }: Folder, path: string): Task<boolean> {
  const [name, folderName = ""] = path.split(tree.separator).reverse();
  const folder = path.slice(0, path.lastIndexOf(tree.separator) || 1);
  if (!tree.resolve(folder)) return listing?.symlinks?.has(folderName) === true;
  return [...((yield* wait(tree.list(folder))) ?? [])].some((entry) => entry.name === name);
}

function factsIfBroken({ ifBroken }: SideFileKind, { message: reason, line }: BrokenFile): Facts {
  if (!ifBroken) return {};
  const message = `${reason}. Until then, ${ifBroken.effect}.`;
  return { ...ifBroken.facts, warning: { code: "broken-side-file", message, ...(line && { line }) } };
}

/** The warnings about a folder's side files. An archive that lies beside its unpacked folder needs none. */
export function sideFileWarnings(folder: Folder): Diagnostic[] {
  const { sideFiles = [], folders = [], skillFile } = folder.listing ?? {};
  const warnings: Diagnostic[] = [];
  for (const { kind, path, facts } of sideFiles) {
    if (!facts.warning) continue;
    const isUnpacked = skillFile || folders.some(({ real }) => path.startsWith(`${real}.`));
    if (isUnpacked && !kind.ifBroken) continue;
    const location = path.startsWith(childRealPath(folder, ""))
      ? childLocation(folder, path.slice(childRealPath(folder, "").length))
      : path;
    warnings.push({ severity: "warning", ...facts.warning, path: location });
  }
  return warnings;
}
