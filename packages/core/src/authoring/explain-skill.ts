import { renderCatalog } from "../conversation/render-catalog.ts";
import { lineage } from "../discovery/folder.ts";
import type { SkillRecord } from "../discovery/record.ts";
import { isSkillFileName } from "../discovery/skipped-folders.ts";
import { isPassedBy, isWorktree } from "../discovery/walk.ts";
import { closeSkills } from "../errors/close-names.ts";
import { type Diagnostic, isError } from "../errors/diagnostic.ts";
import { checkName } from "../library/actions.ts";
import { qualifiedNameIn } from "../library/mounts.ts";
import type { Claim } from "../library/settle.ts";
import type { State } from "../library/state.ts";
import { lastName } from "../model/paths.ts";
import type { SkillEntry } from "../model/skill.ts";
import type { Skills } from "../skills/skills.ts";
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
  /** The reason in words, and the cure. */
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
 */
export async function explainSkill(
  skills: Skills,
  name: string,
  options: { paths?: string[]; budget?: number } = {},
): Promise<Explanation> {
  checkName(name);
  return skills.pin((state) => explain(state, name, options.paths ?? [], options.budget));
}

async function explain(
  state: State,
  name: string,
  paths: string[],
  budget: number | undefined,
): Promise<Explanation> {
  const wanted = name.normalize().toLowerCase();
  const isWanted = (text: string): boolean => text.normalize().toLowerCase() === wanted;
  const isMeant = ({ entry, file }: SkillRecord): boolean =>
    isWanted(entry.name) || isWanted(file.folder.name);

  const candidates: Candidate[] = [];
  const add = (entry: SkillEntry, verdict: Verdict): void => {
    const matches = paths.map((path) => explainMatch(entry, path, state.settings.cwd));
    candidates.push({ name: entry.name, path: entry.path, ...verdict, matches });
  };
  const linked = new Set(
    state
      .links()
      .filter(({ path, version }) => version !== "" && isWanted(nameAt(path)))
      .map(({ tree, path }) => tree.resolve(path)?.real),
  );
  for (const claim of state.claims()) {
    const names = [claim.entry.name, qualifiedNameIn(claim.part.mount, claim.record) ?? ""];
    const { file } = claim.record;
    if (
      names.some(isWanted) ||
      isMeant(claim.record) ||
      linked.has(file.real) ||
      linked.has(file.folder.real)
    )
      add(claim.entry, await judge(claim, state, budget));
  }
  for (const problem of state.scans.flatMap((scan) => scan.diagnostics)) {
    if (!isWanted(nameAt(problem.path))) continue;
    const verdict = isError(problem)
      ? unreadable(problem)
      : { state: "skipped" as const, message: problem.message };
    candidates.push({ name, path: problem.path, ...verdict, matches: [] });
  }
  const passedBy = candidates.length === 0 ? await state.scanSkipped() : [];
  for (const record of passedBy.filter(isMeant)) add(record.entry, skipped(record));

  return {
    name,
    offered: candidates.some((each) => ["offered", "shortened", "unlisted"].includes(each.state)),
    candidates,
    suggestions: candidates.length === 0 ? closeSkills(name, state.snapshot.skills) : [],
  };
}

/** The name of the skill that a path would be: `pdf/SKILL.md`, `pdf` and `pdf.skill` give `pdf`. */
function nameAt(path: string): string {
  const last = lastName(path);
  return isSkillFileName(last)
    ? lastName(path.slice(0, -last.length))
    : last.replace(/\.(?:skill|zip|tgz|tar\.gz)$/, "");
}

async function judge(
  { record, entry, part, exclusion, winner }: Claim,
  state: State,
  budget: number | undefined,
): Promise<Verdict> {
  const error = await state.errorOf({ record, entry, part });
  if (error) return unreadable(error);

  if (exclusion) {
    const patterns = exclusion.patterns.map((pattern) => `"${pattern}"`).join(", ") || "there are none";
    const messages = {
      ignore: `its name matches the ignore pattern ${patterns}. Narrow or remove that pattern.`,
      include: `its name matches none of the include patterns (${patterns}). Add one that matches.`,
      plugin: `its plugin's manifest is broken, so ${patterns} cannot judge it. Fix the manifest, which validate names.`,
    };
    return { state: "filtered", message: messages[exclusion.option] };
  }
  if (winner)
    return {
      state: "shadowed",
      message: `${winner.entry.path} takes its name. Rename or remove one of them.`,
    };
  if (!entry.modelInvocable) {
    const cause =
      record.file.explicitOnly && record.file.givenName === undefined
        ? "its agents/openai.yaml turns allow_implicit_invocation off, or is broken"
        : "it sets disable-model-invocation";
    const message = `${cause}, so only people and application code can load it.`;
    return { state: "hidden", message };
  }
  return placeInList(entry.name, state, budget);
}

function placeInList(name: string, state: State, budget: number | undefined): Verdict {
  const usable = state.forModel().snapshot.skills;
  const { shortened, omitted, form } = renderCatalog(usable, { budget });
  const cause = `${usable.length} skills do not fit the budget`;
  const cure = "Raise the budget, or filter the skills.";
  if (omitted.includes(name)) {
    return {
      state: "unlisted",
      message: `${cause}, so the model finds it only through search_skills. ${cure}`,
    };
  }
  if (shortened.includes(name)) {
    const shown = form === "search" ? "only its name" : "a shortened description";
    return { state: "shortened", message: `${cause}, so the model sees ${shown}. ${cure}` };
  }
  return { state: "offered", message: "the model sees its name and full description." };
}

function skipped({ file }: SkillRecord): Verdict {
  const passed = lineage(file.folder).findLast(
    (folder) => folder.parent && (isPassedBy(folder) || isWorktree(folder)),
  );
  const place = passed?.parent?.listing?.disposable ? passed.parent : passed;
  const message = place
    ? `it lies inside ${place.location}, which is not searched for skills. Move it out, or add its folder as a source.`
    : "it lies below the source's immediate subfolders, and the search is not recursive. Move it up.";
  return { state: "skipped", message };
}

function unreadable({ message, line }: Diagnostic): Verdict {
  return { state: "unreadable", message, ...(line === undefined ? {} : { line }) };
}
