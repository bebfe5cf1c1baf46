import type { Diagnostic } from "../errors/diagnostic.ts";
import type { Awaitable } from "../model/pace.ts";
import { normalNames } from "../model/paths.ts";
import { type FileState, sameState } from "../model/skill-source.ts";
import { decode } from "../model/utf8.ts";
import { isLinkAsText, LINK_AS_TEXT } from "../parse/link-as-text.ts";
import { isMapping, parseMapping } from "../parse/yaml.ts";
import { childLocation, childRealPath, type Folder } from "./folder.ts";
import { isRecent } from "./read-record.ts";
import { andThen, orElse } from "./task.ts";
import { isLocal } from "./tree.ts";

/** A file other than a SKILL.md that says something of the skills around it. */
export interface SideFile {
  readonly name: string;
  /** The state in which it was read, unless it was too new for that to prove anything. */
  state: FileState | undefined;
  says: Says;
}

export interface Says {
  /** Plugins, by their folders' paths from the folder that holds this file. */
  plugins?: { path: string[]; name: string }[];
  /** That the skill above is only for people to start. */
  explicitOnly?: boolean;
  /** That its folder is a git worktree, and so a second copy of a repository. */
  worktree?: boolean;
  /** That it is a skill in a form that cannot be read. */
  note?: Pick<Diagnostic, "code" | "message">;
}

/** A reader gets the first `length` bytes as text, or nothing if the file may not be read. */
interface Kind {
  length: number;
  read(text: string | undefined, folder: Folder): Says;
}

const MANIFEST_BYTES = 2 * 1024 * 1024;
const MANIFEST_FOLDER = /^\.(?:claude|codex|cursor)-plugin$/;
const NOT_IMPLICIT = /^[^#\n]*allow_implicit_invocation["']?[ \t]*:[ \t]*["']?(?:false|no|off)\b/im;
const PACKED = {
  code: "packed-skill",
  message: "this is an archive, which is not searched for skills. Unpack it into a folder.",
};

const KINDS = {
  manifest: { length: MANIFEST_BYTES, read: (text) => pluginAt([".."], parseJson(text).name) },
  rootManifest: {
    length: MANIFEST_BYTES,
    read: (text, { listing }) =>
      listing?.folders.some(({ name }) => name === "skills") ? pluginAt([], parseJson(text).name) : {},
  },
  marketplace: { length: MANIFEST_BYTES, read: readMarketplace },
  policy: {
    length: 64 * 1024,
    read: (text) => ({ explicitOnly: text === undefined || forbidsImplicit(text) }),
  },
  // A submodule has such a file too, which points into `modules`.
  git: {
    length: 4096,
    read: (text = "") => ({ worktree: /^gitdir: .*[/\\]worktrees[/\\][^/\\]+$/.test(text) }),
  },
  packed: { length: 1, read: () => ({ note: PACKED }) },
  zip: { length: 64 * 1024, read: (text = "") => (/skill\.md/i.test(text) ? { note: PACKED } : {}) },
  pointer: { length: 1024, read: (text = "") => (isLinkAsText(text) ? { note: LINK_AS_TEXT } : {}) },
} satisfies Record<string, Kind>;

/** Whether the walk enters a folder for its side files, even where it looks for no more skills. */
export function holdsSideFiles({ name }: Folder): boolean {
  return name === "agents" || MANIFEST_FOLDER.test(name);
}

/** How to read a file of this name in this folder, if it is a side file. */
export function kindOf(name: string, folder: Folder): Kind | undefined {
  if (name === "openai.yaml") return folder.name === "agents" ? KINDS.policy : undefined;
  if (name === "plugin.json") return MANIFEST_FOLDER.test(folder.name) ? KINDS.manifest : KINDS.rootManifest;
  if (name === "marketplace.json") return MANIFEST_FOLDER.test(folder.name) ? KINDS.marketplace : undefined;
  if (name === ".git") return folder.depth > 0 && !folder.via ? KINDS.git : undefined;
  if (folder.enclosingSkill !== undefined) return undefined;
  if (name === "skills") return KINDS.pointer;
  if (name.endsWith(".skill")) return name.startsWith("._") ? undefined : KINDS.packed;
  if (folder.depth > 0 && folder.name !== "skills") return undefined;
  if (name.endsWith(".zip")) return KINDS.zip;
  if (/\.(?:tar\.gz|tgz)$/.test(name)) return folder.name === "skills" ? KINDS.packed : undefined;
  return /^[a-z\d][\w-]*$/.test(name) ? KINDS.pointer : undefined;
}

/** Brings what a side file says up to date. */
export function refreshSideFile(folder: Folder, file: SideFile): Awaitable<void> {
  const { tree } = folder;
  const real = childRealPath(folder, file.name);
  const { length, read } = kindOf(file.name, folder) as Kind;
  const readIt = (): Awaitable<void> =>
    andThen(tree.read(real, length), (content) => {
      file.says = content ? read(decode(content.bytes), folder) : {};
      // A manifest at the root depends on its neighbours too.
      const lasts = content && !isRecent(content) && read !== KINDS.rootManifest.read;
      file.state = lasts
        ? { size: content.size, version: content.version, changedAt: content.changedAt }
        : undefined;
    });
  const { state } = file;
  return orElse(
    () =>
      state
        ? andThen(tree.stat(real), (now) => (now && sameState(now, state) ? undefined : readIt()))
        : readIt(),
    (error) => {
      if (!isLocal(error)) throw error;
      file.says = read(undefined, folder);
      file.state = undefined;
    },
  );
}

/** The warnings for a folder's side files. An archive beside its unpacked folder needs none. */
export function notesIn(folder: Folder): Diagnostic[] {
  const { sideFiles = [], folders = [], skillFile } = folder.listing ?? {};
  return sideFiles.flatMap(({ name, says: { note } }) => {
    const isUnpacked = skillFile || folders.some((each) => name.startsWith(`${each.name}.`));
    return note && !isUnpacked ? { severity: "warning", ...note, path: childLocation(folder, name) } : [];
  });
}

/** The name in a plugin's manifest, if it has a usable one. */
export function pluginNameIn(manifest: string): string | undefined {
  return pluginAt([], parseJson(manifest).name).plugins?.[0]?.name;
}

function pluginAt(path: string[], name: unknown): Says {
  return typeof name === "string" && /^[^\s:]{1,100}$/.test(name)
    ? { plugins: [{ path, name: name.normalize() }] }
    : {};
}

/** A marketplace names plugins that have no manifest, by their folder or by those of their skills. */
function readMarketplace(text: string | undefined): Says {
  const { plugins } = parseJson(text);
  const found = (Array.isArray(plugins) ? plugins : [])
    .filter(isMapping)
    .flatMap(({ name, source, skills }) => {
      if (typeof source !== "string") return [];
      const paths = Array.isArray(skills) ? skills.map((path) => `${source}/${path}`) : [source];
      return paths.flatMap((path) => pluginAt(["..", ...normalNames(path)], name).plugins ?? []);
    });
  return { plugins: found };
}

/** Most such files allow it, so `yaml` is loaded only for one that seems not to. If that is broken, it still counts. */
function forbidsImplicit(text: string): boolean {
  if (!NOT_IMPLICIT.test(text)) return false;
  const whole = parseMapping(text);
  return (
    !whole ||
    (isMapping(whole.policy) && /^(?:false|no|off)$/i.test(String(whole.policy.allow_implicit_invocation)))
  );
}

function parseJson(text: string | undefined): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text ?? "{}");
    return isMapping(value) ? value : {};
  } catch (error) {
    if (error instanceof SyntaxError) return {};
    throw error;
  }
}
