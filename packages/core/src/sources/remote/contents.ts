import { isResourceFolder, isSkillFileName } from "../../discovery/skipped-folders.ts";
import type { Diagnostic } from "../../errors/diagnostic.ts";
import { lastName } from "../../model/paths.ts";
import { RemoteError } from "./faults.ts";
import { type PathEntry, resolveSymlinks } from "./symlinks.ts";

/** Bytes by path. */
export type Files = Map<string, Uint8Array>;

/** What an archive or a download holds. Every path is relative to its top. */
export interface Contents {
  files: Files;
  /** The real path of each symlink. A skipped entry maps to `undefined`, like a broken symlink. */
  symlinks: Map<string, string | undefined>;
  diagnostics: Diagnostic[];
}

/** An unpacked entry. A device, a pipe or a hard link without its file is `other`. */
export interface Entry extends Omit<PathEntry, "kind"> {
  kind: PathEntry["kind"] | "other";
  bytes: Uint8Array;
}

/** The replacement character, which a byte that is not UTF-8 decodes to. */
const GARBLED = "\ufffd";

/** Keeps the files, and the symlinks that stay inside their skills. Each other entry gets a diagnostic. */
export function toContents(all: readonly Entry[]): Contents {
  const contents: Contents = { files: new Map(), symlinks: new Map(), diagnostics: [] };
  const warn = (path: string, code: string, message: string): void => {
    contents.diagnostics.push({ severity: "warning", code, message, path });
  };

  const ambiguous = ambiguousNames(all);
  const entries = all.filter(({ path }) => !ambiguous.has(garbledPart(path)));
  for (const part of new Set(all.map(({ path }) => garbledPart(path)).filter(Boolean))) {
    const outcome = ambiguous.has(part)
      ? "cannot be distinguished from another, so both are skipped"
      : "is garbled";
    warn(
      part,
      "name-not-utf8",
      `this name is not UTF-8, and ${outcome}. Rename it, or pack with UTF-8 names.`,
    );
  }

  // An entry such as a device counts as a symlink without a target.
  const realPaths = resolveSymlinks(
    entries.map(({ path, kind, target }) =>
      kind === "other" ? { path, kind: "symlink" } : { path, kind, target },
    ),
  );
  const skillFiles = entries.filter(({ path, kind }) => kind !== "folder" && isSkillFileName(lastName(path)));
  const skillFolders = new Set(skillFiles.map(({ path }) => path.slice(0, path.lastIndexOf("/") + 1)));

  for (const { path, kind, bytes } of entries) {
    if (kind === "file") contents.files.set(path, bytes);
    if (kind === "file" || kind === "folder") continue;
    const real = realPaths.get(path);
    const skill = skillAround(path, skillFolders);
    if (real !== undefined && skill !== undefined && `${real}/`.startsWith(skill)) {
      contents.symlinks.set(path, real);
      continue;
    }
    // A skipped entry stays listed, so that a side file fails closed and a SKILL.md still marks its folder as a skill.
    if (realPaths.has(path)) contents.symlinks.set(path, undefined);
    const problem = real === undefined ? "leads to nothing in the archive" : "does not stay inside one skill";
    const message =
      kind === "other"
        ? "this is a device, a pipe or a hard link without its file, so it is skipped."
        : `this symlink ${problem}, so it is skipped. If a skill needs it, pack a copy.`;
    warn(path, "skipped-entry", message);
  }
  return contents;
}

/** A skipped symlink that is a side file, or the folder of one, gets only the `broken-side-file` warning. */
export function withoutDuplicateWarnings(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const sideFiles = diagnostics.filter(({ code }) => code === "broken-side-file");
  const reported = new Set(sideFiles.flatMap(({ path }) => [path, path.slice(0, path.lastIndexOf("/"))]));
  return diagnostics.filter(({ code, path }) => code !== "skipped-entry" || !reported.has(path));
}

/** Returns a path up to the end of its last garbled name, or `""` if it has none. */
function garbledPart(path: string): string {
  const last = path.lastIndexOf(GARBLED);
  return last < 0 ? "" : path.slice(0, `${path}/`.indexOf("/", last));
}

/** Returns the garbled parts that stand for several names. It throws for any other duplicate path. */
function ambiguousNames(entries: readonly Entry[]): Set<string> {
  const seen = new Set<string>();
  const ambiguous = new Set<string>();
  for (const { path, kind } of entries) {
    if (kind === "folder") continue;
    if (seen.has(path)) ambiguous.add(garbledPart(path));
    seen.add(path);
  }
  if (ambiguous.has("")) throw new RemoteError("the archive holds one path twice");
  return ambiguous;
}

/** Returns the folder of the innermost skill around a path, such as `skills/pdf/`. A SKILL.md under `references` is only an asset. */
function skillAround(path: string, skillFolders: ReadonlySet<string>): string | undefined {
  let skill: string | undefined;
  let folder = "";
  for (const name of path.split("/")) {
    if (skillFolders.has(folder)) skill = folder;
    if (skill === folder && isResourceFolder(name)) break;
    folder += `${name}/`;
  }
  return skill;
}

/** Returns one skill's contents without their wrapper folder, if any, and with the skill's file named `SKILL.md`. */
export function asOneSkill({ files, symlinks, diagnostics }: Contents): Contents {
  const own = skillFileAmong([...files.keys(), ...symlinks.keys()]);
  const bytes = files.get(symlinks.get(own) ?? own);
  if (!bytes)
    throw new RemoteError("the archive's SKILL.md is neither a file nor a symlink to one in the skill");
  const wrapper = own.slice(0, own.indexOf("/") + 1);
  const unwrap = (path: string): string => {
    if (path === own) return "SKILL.md";
    return `${path}/`.startsWith(wrapper) ? path.slice(wrapper.length) : path;
  };
  const isAsset = ([path]: [string, unknown]): boolean => path.startsWith(wrapper) && path !== own;
  const assets = [...files].filter(isAsset).map(([path, content]) => [unwrap(path), content] as const);
  return {
    files: new Map([["SKILL.md", bytes], ...assets]),
    symlinks: new Map(
      [...symlinks].filter(isAsset).map(([path, real]) => [unwrap(path), real && unwrap(real)]),
    ),
    diagnostics: diagnostics.map((diagnostic) => ({ ...diagnostic, path: unwrap(diagnostic.path) })),
  };
}

function skillFileAmong(paths: string[]): string {
  const atTop = paths.filter(isSkillFileName);
  const inFolders = paths.filter((path) => isSkillFileName(path.slice(path.indexOf("/") + 1)));
  const own = atTop.includes("SKILL.md")
    ? "SKILL.md"
    : (atTop[0] ?? (inFolders[1] ? undefined : inFolders[0]));
  if (!own) throw new RemoteError("the archive has no SKILL.md at its top, or in one folder there");
  return own;
}
