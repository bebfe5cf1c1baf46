import { type Diagnostic, isError } from "../errors/diagnostic.ts";
import { search } from "../late.ts";
import type { Skills } from "../skills/skills.ts";
import type { View } from "../skills/view.ts";
import type { ModelOptions } from "./chat-client.ts";
import { type FoundCase, findCases } from "./find-cases.ts";
import type { Choose } from "./model-choice.ts";
import { modelChoice } from "./model-choice.ts";

/** Options for {@link testSkills}. */
export interface TestOptions {
  /** The skills to choose among. Default: those under test. */
  library?: Skills;
  /** The model that chooses skills. Without one, search judges the requests that should trigger, and no others. */
  model?: ModelOptions;
  onProgress?: (done: number, total: number) => void;
}

/** The result of one test case. */
export interface CaseResult {
  skill: string;
  query: string;
  shouldTrigger: boolean;
  outcome: "passed" | "failed" | "not-judged";
  /** The top five search results, or the skills that the model loaded. */
  chosen: string[];
  /** Why the case failed. */
  message?: string;
  path: string;
  line: number;
}

/** The result of every case, and diagnostics for the files of cases that could not be used. */
export interface TestReport {
  cases: CaseResult[];
  diagnostics: Diagnostic[];
}

const SEARCH_LIMIT = 5;
const CONCURRENCY = 8;

/**
 * Runs the cases in each skill's `evals/evals.json` or `eval_queries.json`. It rejects if the model's API fails.
 *
 * @example
 * ```ts
 * const { cases } = await testSkills(new Skills({ sources: ["./skills"] }));
 * for (const { outcome, message } of cases) if (outcome === "failed") console.error(message);
 * ```
 */
export async function testSkills(tested: Skills, options: TestOptions = {}): Promise<TestReport> {
  const { library = tested, model, onProgress } = options;
  if (model && !URL.canParse(model.baseUrl))
    throw new TypeError("the base URL must be a URL, such as https://api.openai.com/v1.");
  const { cases: found, diagnostics } = await tested.withView(findCases);
  const skills = library.pinned();
  const view = await skills.withView((each) => each);
  const controller = new AbortController();
  const searchChoice: Choose = async (query) => {
    const results = await skills.withView((each) =>
      search(each.forModel(), query.slice(0, each.settled.settings.limits.queryLength), SEARCH_LIMIT),
    );
    return results.map(({ name }) => name);
  };
  const choose = model ? await modelChoice(skills, model, controller.signal) : searchChoice;

  const cases: CaseResult[] = [];
  const queue = found.entries();
  let done = 0;
  async function work(): Promise<void> {
    for (const [index, each] of queue) {
      cases[index] = await judge(each, view, model || each.shouldTrigger ? choose : undefined);
      done++;
      onProgress?.(done, found.length);
    }
  }
  await Promise.all(Array.from({ length: CONCURRENCY }, work)).finally(() => controller.abort());
  return { cases, diagnostics };
}

async function judge(found: FoundCase, view: View, choose: Choose | undefined): Promise<CaseResult> {
  const { query, shouldTrigger, expected, claim, path, line } = found;
  const isOwn =
    expected === undefined || [claim.record.entry.name, claim.record.file.folder.name].includes(expected);
  const skill = isOwn ? claim.entry.name : (view.find(expected)?.entry.name ?? expected);
  const about = { skill, query, shouldTrigger, path, line };
  const obstacle = shouldTrigger ? obstacleTo(skill, found, view) : undefined;
  if (obstacle) return { ...about, outcome: "failed", chosen: [], message: `${skill} ${obstacle}` };
  if (!choose) return { ...about, outcome: "not-judged", chosen: [] };

  const chosen = await choose(query, skill);
  if (chosen.includes(skill) === shouldTrigger) return { ...about, outcome: "passed", chosen };
  const instead =
    chosen.length > 0 ? `These were instead: ${chosen.join(", ")}.` : "No skill was found for these words.";
  const message = shouldTrigger
    ? `${skill} was not chosen. ${instead}`
    : `${skill} was chosen, and should not have been.`;
  return { ...about, outcome: "failed", chosen, message };
}

/** Returns why no request could lead to a skill, or `undefined` if one could. */
function obstacleTo(skill: string, { claim }: FoundCase, view: View): string | undefined {
  const error = skill === claim.entry.name ? claim.record.diagnostics.find(isError) : undefined;
  if (error) return `does not load: ${error.message}`;
  if (skill === claim.entry.name && claim.winner)
    return `is left out, since ${claim.winner.entry.path} takes its name.`;
  if (!view.find(skill)) return "is not among the skills that are searched.";
  return view.forModel().find(skill) ? undefined : "is hidden from models.";
}
