import { evaluate, parse, type ValueNode } from "@humanwhocodes/momoa";
import { excerpt } from "../errors/errors.ts";

/** One request, and whether a skill should be chosen for it. */
export interface TriggerCase {
  query: string;
  shouldTrigger: boolean;
  /** The skill that should be chosen, if the case names one. The default is the skill that the file is in. */
  expected: string | undefined;
  line: number;
}

/** A problem with a file of test cases, or with one case in it. */
export interface CaseProblem {
  message: string;
  line: number;
}

const FORMAT_HINT = 'Write a list such as [{ "query": "Fill in this form", "should_trigger": true }].';

/** Reads a list of cases, bare or under `evals` or `cases`, in the forms that skill-creator and NVIDIA use. */
export function readCases(text: string): { cases: TriggerCase[]; problems: CaseProblem[] } {
  let top: ValueNode;
  try {
    top = parse(text, { mode: "jsonc", allowTrailingCommas: true }).body;
  } catch (error) {
    const { message, line = 1 } = error as Error & { line?: number };
    return { cases: [], problems: [{ message: `the file is not valid JSON. ${excerpt(message)}`, line }] };
  }
  const member =
    top.type === "Object"
      ? top.members.find(({ name }) => "value" in name && ["evals", "cases"].includes(name.value))
      : undefined;
  const list = member?.value ?? top;
  if (list.type !== "Array")
    return { cases: [], problems: [{ message: `the file holds no list of cases. ${FORMAT_HINT}`, line: 1 }] };

  const all = list.elements.map(({ value, loc }) => ({
    ...toCase(Object(evaluate(value))),
    line: loc.start.line,
  }));
  return { cases: all.filter((each) => "query" in each), problems: all.filter((each) => "message" in each) };
}

function toCase(item: Record<string, unknown>): Omit<TriggerCase, "line"> | { message: string } {
  const query = item.query ?? item.question ?? item.prompt;
  if (typeof query !== "string" || query.trim() === "")
    return { message: `the case has no "query", "question" or "prompt". ${FORMAT_HINT}` };
  const declared = item.should_trigger ?? item.expected_trigger ?? true;
  if (typeof declared !== "boolean")
    return { message: '"should_trigger" must be true or false, without quotes.' };
  const { expected_skill: expected } = item;
  // An `expected_skill` that is there but empty says that no skill should be chosen.
  const shouldTrigger =
    declared && (expected === undefined || (expected !== null && String(expected).trim() !== ""));
  return {
    query,
    shouldTrigger,
    expected: shouldTrigger && typeof expected === "string" ? expected : undefined,
  };
}
