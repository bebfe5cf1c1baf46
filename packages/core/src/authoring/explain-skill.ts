import { hasMoved, lineage } from "../discovery/folder.ts";
import type { SkillRecord } from "../discovery/record.ts";
import { scanTree } from "../discovery/scan.ts";
import { isSkillFileName } from "../discovery/skipped-folders.ts";
import { run } from "../discovery/task.ts";
import { affectsOneFile } from "../discovery/tree.ts";
import { isSkippedFolder, isWorktree } from "../discovery/walk.ts";
import { closeSkills } from "../errors/close-names.ts";
import { type Diagnostic, isError } from "../errors/diagnostic.ts";
import { Pace } from "../model/pace.ts";
import { lastName } from "../model/paths.ts";
import type { SkillEntry } from "../model/skill.ts";
import { renderCatalog } from "../prompt/render-catalog.ts";
import type { Claim } from "../skills/claims.ts";
import { qualifiedNameIn } from "../skills/mount.ts";
import { readSkillFile } from "../skills/read-skill-file.ts";
import { checkName } from "../skills/requests.ts";
import type { Skills } from "../skills/skills.ts";
import type { View } from "../skills/view.ts";
import { explainMatch, type MatchExplanation } from "./explain-match.ts";

/** Why one file is or is not offered. `offered`, `shortened` and `unlisted` skills can all be loaded by a model. */
export type SkillState =
  "offered" | "shortened" | "unlisted" | "hidden" | "filtered" | "shadowed" | "unreadable" | "skipped";

/** One file that a name could mean. */
export interface Candidate {
  /** The name that it loads under, which may differ from its folder's. */
  name: string;
  path: string;
  /** The line at fault, for an `unreadable` file. */
  line?: number;
  state: SkillState;
  /** The reason for the state, and how to fix it. */
  message: string;
  /** For each path asked about, whether it activates this skill. */
  matches: MatchExplanation[];
}

/** The result of {@link explainSkill}. */
export interface Explanation {
  name: string;
  /** Whether a model can load one of the candidates. */
  offered: boolean;
  /** The files with this name, or in a folder of this name, the winner first. */
  candidates: Candidate[];
  /** Close names, when there is no candidate. */
  suggestions: string[];
}

type Verdict = Pick<Candidate, "state" | "message" | "line">;

/**
 * Says where a skill was found, or why it is not offered. It finds a skill by its folder's name too.
 *
 * @param options - `paths` are files to match against it, and `budget` is as for `renderCatalog`.
 *
 * @example
 * ```ts
 * const { candidates } = await explainSkill(new Skills({ sources: ["./skills"] }), "deploy");
 * for (const { path, state, message } of candidates) console.log(`${path} is ${state}: ${message}`);
 * ```
 */
export async function explainSkill(
  skills: Skills,
  name: string,
  options: { paths?: string[]; budget?: number } = {},
): Promise<Explanation> {
  checkName(name);
  return skills.withView((view) => explain(view, name, options.paths ?? [], options.budget));
}

async function explain(
  view: View,
  name: string,
  paths: string[],
  budget: number | undefined,
): Promise<Explanation> {
  const wanted = name.normalize().toLowerCase();
  const isWanted = (text: string): boolean => text.normalize().toLowerCase() === wanted;
  const hasWantedName = ({ entry, file }: SkillRecord): boolean =>
    isWanted(entry.name) || isWanted(file.folder.name);

  const candidates: Candidate[] = [];
  const add = (entry: SkillEntry, verdict: Verdict): void => {
    const matches = paths.map((path) => explainMatch(entry, path, view.settled.settings.cwd));
    candidates.push({ name: entry.name, path: entry.path, ...verdict, matches });
  };
  const symlinkTargets = new Set(
    view.settled.mounts
      .flatMap(({ source }) => source.symlinks ?? [])
      .filter(({ path, version }) => version !== "" && isWanted(nameAt(path)))
      .map(({ tree, path }) => tree.resolve(path)?.real),
  );
  for (const claim of view.claims()) {
    const names = [claim.entry.name, qualifiedNameIn(claim.mount, claim.record) ?? ""];
    const { file } = claim.record;
    if (
      names.some(isWanted) ||
      hasWantedName(claim.record) ||
      symlinkTargets.has(file.real) ||
      symlinkTargets.has(file.folder.real)
    )
      add(claim.entry, await judge(claim, view, budget));
  }
  for (const problem of view.settled.scans.flatMap((scan) => scan.diagnostics)) {
    if (!isWanted(nameAt(problem.path))) continue;
    const verdict = isError(problem)
      ? unreadable(problem)
      : { state: "skipped" as const, message: problem.message };
    candidates.push({ name, path: problem.path, ...verdict, matches: [] });
  }
  const inSkippedFolders = candidates.length === 0 ? await skippedSkills(view) : [];
  for (const record of inSkippedFolders.filter(hasWantedName)) add(record.entry, skipped(record));

  return {
    name,
    offered: candidates.some((each) => ["offered", "shortened", "unlisted"].includes(each.state)),
    candidates,
    suggestions: candidates.length === 0 ? closeSkills(name, view.skills) : [],
  };
}

/** Returns the skill name that a path suggests: `pdf` for `pdf/SKILL.md`, `pdf` and `pdf.skill`. */
function nameAt(path: string): string {
  const last = lastName(path);
  return isSkillFileName(last)
    ? lastName(path.slice(0, -last.length))
    : last.replace(/\.(?:skill|zip|tgz|tar\.gz)$/, "");
}

async function judge(
  { record, entry, mount, exclusion, winner }: Claim,
  view: View,
  budget: number | undefined,
): Promise<Verdict> {
  if (record.loads) {
    // A problem in the body shows only when the file is read, which sets `record.readError`.
    await readSkillFile(mount.source, record).catch((error) => {
      if (!affectsOneFile(error)) throw error;
    });
  }
  const error = record.readError ?? record.diagnostics.find(isError);
  if (error) return unreadable(error);

  if (exclusion) {
    const patterns = exclusion.patterns.map((pattern) => `"${pattern}"`).join(", ") || "there are none";
    const messages = {
      ignore: `its name matches the ignore pattern ${patterns}. Narrow or remove that pattern.`,
      include: `its name matches none of the include patterns (${patterns}). Add one that matches.`,
      plugin: `its plugin's manifest is broken, so ${patterns} cannot judge it. Fix the manifest, which validate names.`,
      filter: exclusion.failure ?? "the filter function returns false for it.",
    };
    return { state: "filtered", message: messages[exclusion.option] };
  }
  if (winner)
    return {
      state: "shadowed",
      message: `${winner.entry.path} takes its name. Rename or remove one of them.`,
    };
  if (!entry.modelInvocable) {
    const policy = record.file.folder.listing?.sideFiles.find(({ facts }) => facts.explicitOnly)?.facts;
    if (policy?.warning)
      return { state: "hidden", message: `its agents/openai.yaml is broken: ${policy.warning.message}` };
    const cause = policy
      ? "its agents/openai.yaml turns allow_implicit_invocation off"
      : "it sets disable-model-invocation";
    const message = `${cause}, so only people and application code can load it.`;
    return { state: "hidden", message };
  }
  return placeInList(entry.name, view, budget);
}

function placeInList(name: string, view: View, budget: number | undefined): Verdict {
  const usable = view.forModel().skills;
  const { shortened, omitted, form } = renderCatalog(usable, { budget });
  const cause = `${usable.length} skills do not fit the budget`;
  const fix = "Raise the budget, or filter the skills.";
  if (omitted.includes(name)) {
    return {
      state: "unlisted",
      message: `${cause}, so the model finds it only through search_skills. ${fix}`,
    };
  }
  if (shortened.includes(name)) {
    const shown = form === "search" ? "only its name" : "a shortened description";
    return { state: "shortened", message: `${cause}, so the model sees ${shown}. ${fix}` };
  }
  return { state: "offered", message: "the model sees its name and full description." };
}

/** Walks each source again, this time into the folders that a search for skills skips. */
async function skippedSkills(view: View): Promise<SkillRecord[]> {
  const found: SkillRecord[] = [];
  for (const { source } of view.settled.mounts) {
    const { root, limits } = source;
    if (!root || hasMoved(root)) continue;
    const options = { limits, recursive: true, entersAll: true };
    const { scan } = await run(scanTree({ ...root, listing: undefined }, options), new Pace());
    found.push(...scan.records);
  }
  return found;
}

function skipped({ file }: SkillRecord): Verdict {
  const skippedFolder = lineage(file.folder).findLast(
    (folder) => folder.parent && (isSkippedFolder(folder) || isWorktree(folder)),
  );
  const place = skippedFolder?.parent?.listing?.disposable ? skippedFolder.parent : skippedFolder;
  const message = place
    ? `it lies inside ${place.location}, which is not searched for skills. Move it out, or add its folder as a source.`
    : "it lies below the source's immediate subfolders, and the search is not recursive. Move it up.";
  return { state: "skipped", message };
}

function unreadable({ message, line }: Diagnostic): Verdict {
  return line === undefined ? { state: "unreadable", message } : { state: "unreadable", message, line };
}
