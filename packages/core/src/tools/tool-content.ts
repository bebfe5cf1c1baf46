import type { CommandResult } from "../model/workspace.ts";
import { truncateToResult } from "../prompt/result-size.ts";
import { commandText } from "./command-text.ts";
import { type FoundSkills, foundText } from "./find-skills.ts";
import { type ImageType, isImageType } from "./image-type.ts";
import { type LoadedSkill, loadedText } from "./load-skill.ts";
import { type AssetResult, assetText } from "./read-skill-asset.ts";

/** A tool's result in the form that a model accepts. */
export type ToolContent =
  { type: "text"; text: string } | { type: "image"; mediaType: ImageType; data: string };

/**
 * Converts a tool's result to content for a model: plain text, or an image as base64. The result is recognized by its
 * shape, so it may have been stored as JSON. The result of any other tool becomes JSON text.
 *
 * @param options - With `images: false`, an image is described instead.
 *
 * @example
 * ```ts
 * const tool = loadSkillTool(new Skills({ sources: ["./skills"] }));
 * const content = toolContent(await tool.execute({ name: "deploy" }));
 * if (content.type === "text") console.log(content.text);
 * ```
 */
export function toolContent(result: unknown, options: { images?: boolean } = {}): ToolContent {
  if (
    isAsset(result) &&
    result.kind === "image" &&
    isImageType(result.mediaType) &&
    options.images !== false
  ) {
    return { type: "image", mediaType: result.mediaType, data: result.data };
  }
  return { type: "text", text: textOf(result) };
}

function textOf(result: unknown): string {
  if (has<LoadedSkill>(result, "name", "content", "primaryFile", "assets")) return loadedText(result);
  if (isAsset(result)) return assetText(result);
  if (has<CommandResult>(result, "exitCode", "stdout", "stderr", "timedOut")) return commandText(result);
  if (isFound(result)) return foundText(result);
  return truncateToResult(typeof result === "string" ? result : JSON.stringify(result ?? null));
}

function isAsset(result: unknown): result is AssetResult {
  return has<AssetResult>(result, "kind", "path", "mediaType", "size");
}

function isFound(result: unknown): result is FoundSkills {
  if (!has<FoundSkills>(result, "skills") || !Array.isArray(result.skills)) return false;
  const hasOnly = (value: object, ...keys: string[]): boolean =>
    Object.keys(value).every((key) => keys.includes(key));
  return (
    hasOnly(result, "skills", "nextCursor", "note") &&
    result.skills.every(
      (skill) => has(skill, "name", "description") && hasOnly(skill, "name", "description", "whenToUse"),
    )
  );
}

function has<Result extends object>(value: unknown, ...keys: (keyof Result)[]): value is Result {
  return typeof value === "object" && value !== null && keys.every((key) => key in value);
}
