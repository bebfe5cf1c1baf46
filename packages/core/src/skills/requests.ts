import { excerpt, InvalidActionError } from "../errors/errors.ts";
import type { Asset, SearchResult, Skill, SkillInfo } from "../model/skill.ts";
import type { Skills } from "./skills.ts";

/** What `Skills.execute` takes. */
export type SkillRequest =
  | { action: "list" }
  | { action: "read"; name: string }
  | { action: "read_asset"; name: string; path: string }
  | { action: "match"; paths: string[] }
  | { action: "search"; query: string; limit?: number };

/** What `Skills.execute` returns for an action. */
export type SkillOutput<Action extends SkillRequest["action"] = SkillRequest["action"]> = Extract<
  | { action: "list"; skills: SkillInfo[] }
  | { action: "read"; skill: Skill }
  | { action: "read_asset"; asset: Asset }
  | { action: "match"; matched: SkillInfo[] }
  | { action: "search"; results: SearchResult[] },
  { action: Action }
>;

/** Calls the method of `Skills` that a request names. The method checks its arguments, which may come from JSON. */
export async function execute(skills: Skills, request: SkillRequest): Promise<SkillOutput> {
  switch (request?.action) {
    case "list":
      return { action: "list", skills: await skills.list() };
    case "read":
      return { action: "read", skill: await skills.read(request.name) };
    case "read_asset":
      return { action: "read_asset", asset: await skills.readAsset(request.name, request.path) };
    case "match":
      return { action: "match", matched: await skills.matchSkills(request.paths) };
    case "search":
      return { action: "search", results: await skills.search(request.query, request) };
    default: {
      const action = excerpt(String(Object(request).action));
      throw new InvalidActionError(`unknown action: ${action}. Use list, read, read_asset, match or search.`);
    }
  }
}

export function checkName(name: string): void {
  need(typeof name === "string" && name !== "", "the skill's name is missing. Give a name from the list.");
}

export function checkPath(path: string): void {
  need(typeof path === "string", "read_asset needs a path, relative to the skill's folder.");
}

export function checkPaths(paths: string[]): void {
  const isList = Array.isArray(paths) && paths.every((path) => typeof path === "string");
  need(isList, "match needs paths, as an array of strings.");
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
