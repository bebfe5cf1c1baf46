import { childLocation, childRealPath, type Folder } from "../discovery/folder.ts";
import { affectsOneFile } from "../discovery/tree.ts";
import { type Diagnostic, errorAt, unreadable } from "../errors/diagnostic.ts";
import { pastLimit, type ResolvedLimits } from "../model/limits.ts";
import { Pace } from "../model/pace.ts";
import { decodeExactly } from "../model/utf8.ts";
import type { Claim } from "../skills/claims.ts";
import type { View } from "../skills/view.ts";
import { readCases, type TriggerCase } from "./read-cases.ts";

/** A test case, with the path of its file and the skill that the file is in. */
export interface FoundCase extends TriggerCase {
  path: string;
  claim: Claim;
}

const FILES = ["evals/evals.json", "eval_queries.json", "evals/eval_queries.json"];

/**
 * Finds the test cases of every skill that passes the filters. Broken skills are included, so that their cases fail.
 */
export async function findCases(view: View): Promise<{ cases: FoundCase[]; diagnostics: Diagnostic[] }> {
  const cases: FoundCase[] = [];
  const diagnostics: Diagnostic[] = [];
  const pace = new Pace();
  for (const claim of view.claims().filter(({ exclusion }) => !exclusion)) {
    const { folder } = claim.record.file;
    for (const file of FILES.map((each) => each.replace("/", folder.tree.separator))) {
      const path = childLocation(folder, file);
      const text = await readText(folder, file, view.settled.settings.limits);
      if (typeof text === "object") diagnostics.push(text);
      if (typeof text !== "string") continue;
      const read = readCases(text);
      for (const each of read.cases) cases.push({ ...each, path, claim });
      for (const { message, line } of read.problems)
        diagnostics.push({ ...errorAt(path, "bad-cases", message), line });
    }
    if (pace.isDue()) await pace.pause();
  }
  return { cases, diagnostics };
}

async function readText(
  folder: Folder,
  file: string,
  limits: ResolvedLimits,
): Promise<string | Diagnostic | undefined> {
  const path = childLocation(folder, file);
  try {
    const content = await folder.tree.readVerified(childRealPath(folder, file), limits.skillBytes);
    if (!content) return undefined;
    if (content.size > limits.skillBytes)
      return errorAt(path, "file-too-large", `the file is over ${pastLimit(limits, "skillBytes", "bytes")}`);
    return (
      decodeExactly(content.bytes)?.replace(/^\ufeff/, "") ??
      errorAt(path, "not-utf8", "the file is not UTF-8. Save it so.")
    );
  } catch (error) {
    if (affectsOneFile(error)) return unreadable(path, error);
    throw error;
  }
}
