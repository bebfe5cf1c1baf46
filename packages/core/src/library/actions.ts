import { excerpt, InvalidActionError } from "../errors/errors.ts";
import type { Asset, SearchResult, Skill, SkillInfo } from "../model/skill.ts";

/** What `Skills.execute` takes. */
export type SkillRequest =
  | { action: "list" }
  | { action: "read"; name: string }
  | { action: "read_asset"; name: string; path: string }
  | { action: "match"; paths: string[] }
  | { action: "search"; query: string; limit?: number };

/** What `Skills.execute` gives for an action. */
export type SkillOutput<Action extends SkillRequest["action"] = SkillRequest["action"]> = Extract<
  | { action: "list"; skills: SkillInfo[] }
  | { action: "read"; skill: Skill }
  | { action: "read_asset"; asset: Asset }
  | { action: "match"; matched: SkillInfo[] }
  | { action: "search"; results: SearchResult[] },
  { action: Action }
>;

/** Requests may come from JSON or from a model, so their types prove nothing. */
export function checkRequest(request: SkillRequest): void {
  switch (request?.action) {
    case "list":
      break;
    case "read":
      checkName(request.name);
      break;
    case "read_asset":
      checkName(request.name);
      need(typeof request.path === "string", "read_asset needs a path, relative to the skill's folder.");
      break;
    case "match":
      need(
        Array.isArray(request.paths) && request.paths.every((path) => typeof path === "string"),
        "match needs paths, as an array of strings.",
      );
      break;
    case "search":
      checkSearch(request.query, request.limit);
      break;
    default: {
      const action = excerpt(String((request as { action?: unknown } | undefined)?.action));
      throw new InvalidActionError(`unknown action: ${action}. Use list, read, read_asset, match or search.`);
    }
  }
}

export function checkName(name: string): void {
  need(typeof name === "string" && name !== "", "the skill's name is missing. Give a name from the list.");
}

export function checkSearch(query: string, limit = 1): void {
  need(typeof query === "string" && /\S/.test(query), "search needs a query: a few words about the task.");
  need(
    limit === Infinity || (Number.isInteger(limit) && limit > 0),
    "limit must be a whole number, 1 or more.",
  );
}

export function checkArguments(args: string | readonly string[]): void {
  need(
    [args].flat().every((word) => typeof word === "string"),
    "the arguments must be a string, or an array of strings.",
  );
}

function need(condition: boolean, message: string): void {
  if (!condition) throw new InvalidActionError(message);
}
