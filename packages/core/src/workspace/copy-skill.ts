import { SkillError } from "../errors/errors.ts";
import { digestOf } from "../model/digest.ts";
import { Pace } from "../model/pace.ts";
import { lastName } from "../model/paths.ts";
import { type BundledFile, isProgram } from "../model/skill.ts";
import { decodeExactly, encode } from "../model/utf8.ts";
import type { ToolCall, Workspace, WorkspaceFile, Workspaces } from "../model/workspace.ts";
import { withFiles } from "../skills/assets.ts";
import { assetDigests } from "../skills/digests.ts";
import type { View } from "../skills/view.ts";
import { housekeep, inTurn, openWorkspace, quote, workspaceError } from "./open-workspace.ts";

/**
 * In `skillsFolder`, this folder has a marker for each copy: a file of the copy's name that says whose copy it is, and
 * which version. Processes that share a workspace agree through the markers alone.
 */
const MARKERS = ".copies";

/** Makes sure that the caller's workspace has a current copy of a skill, and returns the folder of that copy. */
export async function copySkill(
  view: View,
  name: string,
  given: Workspace | Workspaces,
  call: ToolCall,
): Promise<string> {
  const workspace = await openWorkspace(given, call, view).catch((error) =>
    Promise.reject(asTransient(error)),
  );
  const { entry } = view.get(name);
  return withFiles(view, name, async (files, skill) => {
    // The version comes from the content, since replicas see other inodes and times.
    const digests = (await assetDigests(view, name, () => {})).map(({ path, digest }) => [path, digest]);
    const modes = files.map(({ isExecutable }) => Boolean(isExecutable));
    const owner = await shortHash(entry.name);
    const version = await shortHash([skill.content, digests, modes]);
    const folderName = plainName(lastName(entry.rootPath)) ?? plainName(entry.name) ?? "skill";
    return inTurn(workspace, call, async () => {
      try {
        const copy = await claim(workspace, [folderName, `${folderName}-${owner.slice(0, 8)}`], owner, call);
        if (copy.version !== version) await replace(workspace, copy.name, files, `${owner} ${version}`, call);
        return `${workspace.skillsFolder.replace(/\/$/, "")}/${copy.name}`;
      } catch (error) {
        throw asTransient(workspaceError(`copy the skill ${name} into the workspace`, error, call));
      }
    });
  });
}

/** Takes the first name that is free or is the owner's already, and returns the version of the copy that is there. */
async function claim(
  workspace: Workspace,
  names: string[],
  owner: string,
  call: ToolCall,
): Promise<{ name: string; version: string | undefined }> {
  const script = `mkdir -p ${quote(`${workspace.skillsFolder}/${MARKERS}`)} && cd ${quote(workspace.skillsFolder)} || exit 1
for name in ${names.map(quote).join(" ")}; do
  marker="${MARKERS}/$name"; owner=; version=
  [ -e "$name" ] || [ -e "$marker" ] || (set -C; echo ${owner} > "$marker") 2>/dev/null
  [ -f "$marker" ] && read -r owner version < "$marker"
  [ "$owner" = ${owner} ] && break
done
[ "$owner" = ${owner} ] && [ -d "$name" ] || version=
echo "$name/$version"`;
  const [name = "", version] = (await runOrThrow(workspace, script, call)).trim().split("/");
  if (!names.includes(name)) throw new Error("its shell gave an unexpected answer");
  return { name, version };
}

/** Writes the files beside the old copy and then swaps them in, so that no command sees half a skill. */
async function replace(
  workspace: Workspace,
  name: string,
  files: BundledFile[],
  marker: string,
  call: ToolCall,
): Promise<void> {
  const staging = `${MARKERS}/.new-${crypto.randomUUID()}`;
  const written: WorkspaceFile[] = [];
  await new Pace().each(files, async ({ path, isExecutable, read }) => {
    const bytes = asUnixText(path, await read());
    written.push({
      path: `${workspace.skillsFolder}/${staging}/${path}`,
      bytes,
      executable: isExecutable || isProgram(bytes),
    });
  });
  await workspace.writeFiles(written);
  const [copy, markerFile] = [quote(`./${name}`), quote(`${MARKERS}/${name}`)];
  const script = `cd ${quote(workspace.skillsFolder)} || exit 1
if [ -d ${copy} ] && [ -f ${markerFile} ] && [ "$(cat ${markerFile})" = '${marker}' ]; then rm -rf ${staging}; exit; fi
[ -L ${copy} ] || chmod -R u+w ${copy} 2>/dev/null
rm -rf ${copy} && mv ${staging} ${copy} && echo ${marker} > ${staging}.marker && mv -f ${staging}.marker ${markerFile}`;
  await runOrThrow(workspace, script, call);
}

async function runOrThrow(workspace: Workspace, script: string, call: ToolCall): Promise<string> {
  const { exitCode, stdout, stderr } = await housekeep(workspace, script, call);
  if (exitCode === 0) return stdout;
  throw new Error(
    exitCode === null ? "it took too long" : stderr.trim() || `a command exited with ${exitCode}`,
  );
}

/** A workspace's failure says nothing about the skill, so a request must reject and not pass over that skill. */
function asTransient(error: unknown): unknown {
  return error instanceof SkillError ? Object.assign(error, { isTransient: true }) : error;
}

/** A name that a model can write in a command without quotes, if one can be made of the given name. */
function plainName(name: string): string | undefined {
  const plain = name.normalize().replace(/[^\p{L}\p{N}\p{M}_.-]+/gu, "-");
  return [...plain.replace(/^[.-]+/, "")].slice(0, 60).join("") || undefined;
}

async function shortHash(value: unknown): Promise<string> {
  return (await digestOf(encode(JSON.stringify(value)))).slice(-32);
}

/** A shell and the kernel stumble on the byte order mark and the line ends with which Windows saves a script. */
function asUnixText(path: string, bytes: Uint8Array): Uint8Array {
  const start = String.fromCharCode(...bytes.subarray(0, 1000));
  const isScript = /\.(?:ba)?sh$/i.test(path) || /^(?:\xef\xbb\xbf)?#!/.test(start);
  const text = isScript && /^\xef\xbb\xbf|^[^\n]*\r\n/.test(start) ? decodeExactly(bytes) : undefined;
  return text === undefined ? bytes : encode(text.replace(/^\ufeff|\r(?=\n)/g, ""));
}
