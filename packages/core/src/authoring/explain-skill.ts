import { basename, dirname } from "node:path";
import { realPathOf } from "../discovery/folder.ts";
import { readHeads } from "../discovery/read-head.ts";
import { readWhole } from "../discovery/read-whole.ts";
import { discoverAll } from "../discovery/roots.ts";
import type { SkillFile } from "../discovery/skill-file.ts";
import { isSkillFileName } from "../discovery/skipped-folders.ts";
import { closeNames } from "../errors/close-names.ts";
import { type Diagnostic, isError } from "../errors/diagnostic.ts";
import { renderCatalog } from "../prompt/render-catalog.ts";
import { checkName } from "../skills/actions.ts";
import { compareFiles, type Settled } from "../skills/settle.ts";
import { engineOf, type Skills } from "../skills/skills.ts";
import type { View } from "../skills/view.ts";
import { run } from "../tasks/task.ts";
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
  const { view, maxAge, cwd } = engineOf(skills);
  const settled = await view.current(maxAge);
  const wanted = name.normalize().toLowerCase();
  const isWanted = (text: string): boolean => text.normalize().toLowerCase() === wanted;
  const isMeant = (file: SkillFile): boolean => isWanted(file.entry.name) || isWanted(file.found.folder.name);

  const candidates: Candidate[] = [];
  const add = ({ entry }: SkillFile, verdict: Verdict): void => {
    const matches = (options.paths ?? []).map((path) => explainMatch(entry, path, cwd));
    candidates.push({ name: entry.name, path: entry.path, ...verdict, matches });
  };
  for (const file of settled.inventory.files.filter(isMeant).sort(compareFiles)) {
    add(file, await judge(file, view, settled, options.budget));
  }
  for (const problem of settled.inventory.diagnostics) {
    const folder = isSkillFileName(basename(problem.path)) ? dirname(problem.path) : problem.path;
    if (!isWanted(basename(folder))) continue;
    const verdict = isError(problem)
      ? unreadable(problem)
      : { state: "skipped" as const, message: problem.message };
    candidates.push({ name, path: problem.path, ...verdict, matches: [] });
  }
  if (candidates.length === 0) {
    for (const file of (await readSkipped(view, settled)).filter(isMeant)) add(file, skipped(file));
  }

  const names = settled.files.map((file) => file.entry.name);
  return {
    name,
    offered: candidates.some(({ state }) => ["offered", "shortened", "unlisted"].includes(state)),
    candidates,
    suggestions: candidates.length === 0 ? closeNames(name, names) : [],
  };
}

async function judge(
  file: SkillFile,
  view: View,
  settled: Settled,
  budget: number | undefined,
): Promise<Verdict> {
  const { entry } = file;
  const { diagnostics } = file.loads ? await readWhole(file.found, view.library.options.limits) : file;
  const error = diagnostics.find(isError);
  if (error) return unreadable(error);

  const exclusion = view.audience.filter(entry.name);
  if (exclusion) {
    const patterns = exclusion.patterns.map((pattern) => `"${pattern}"`).join(", ") || "there are none";
    const message =
      exclusion.option === "ignore"
        ? `its name matches the ignore pattern ${patterns}. Narrow or remove that pattern.`
        : `its name matches none of the include patterns (${patterns}). Add one that matches.`;
    return { state: "filtered", message };
  }
  const rivals = settled.inventory.files.filter((other) => other.loads && other.entry.name === entry.name);
  const [winner = file] = rivals.sort(compareFiles);
  if (winner !== file) {
    return {
      state: "shadowed",
      message: `${winner.entry.path} takes its name. Rename or remove one of them.`,
    };
  }
  if (!entry.modelInvocable) {
    const message = "it sets disable-model-invocation, so only people and application code can load it.";
    return { state: "hidden", message };
  }
  return placeInList(entry.name, settled, budget);
}

function placeInList(name: string, { snapshot }: Settled, budget: number | undefined): Verdict {
  const usable = snapshot.skills.filter((skill) => skill.modelInvocable);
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

/** The SKILL.md files that discovery passes by. */
async function readSkipped({ library }: View, settled: Settled): Promise<SkillFile[]> {
  const options = { ...library.options, recursive: true, enterSkipped: true };
  const known = new Set(settled.inventory.files.map((file) => realPathOf(file.found)));
  const { found } = await run(discoverAll(library.sources, options));
  const unknown = found.filter((each) => !known.has(realPathOf(each)));
  return run(readHeads(unknown, options.limits));
}

function skipped({ found: { folder } }: SkillFile): Verdict {
  const message =
    folder.skippedAt === undefined
      ? "it lies below the source's immediate subfolders, and the search is not recursive. Move it up."
      : `it lies inside ${folder.skippedAt}, which is not searched for skills. Move it out, or add its folder as a source.`;
  return { state: "skipped", message };
}

function unreadable({ message, line }: Diagnostic): Verdict {
  return { state: "unreadable", message, ...(line === undefined ? {} : { line }) };
}
