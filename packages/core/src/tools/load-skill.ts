import { z } from "zod";
import { affectsOneFile } from "../discovery/tree.ts";
import { lastName } from "../model/paths.ts";
import type { Skill } from "../model/skill.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";
import { bodyOf } from "../parse/read-bytes.ts";
import { namedFiles } from "../prompt/named-files.ts";
import { needsLines } from "../prompt/needs.ts";
import type { Places } from "../prompt/places.ts";
import { bodyFor, folderFor } from "../prompt/places.ts";
import { outlineFiles, pageOfSkill, type SkillContent, skillContent } from "../prompt/skill-content.ts";
import { listAssets } from "../skills/assets.ts";
import { SkillCatalog } from "../skills/skill-catalog.ts";
import type { Skills } from "../skills/skills.ts";
import type { View } from "../skills/view.ts";
import { defineTool, type SkillTool, type ToolOptions } from "./skill-tool.ts";

/** The result of `load_skill`. */
export interface LoadedSkill {
  name: string;
  description: string;
  /** The whole SKILL.md, frontmatter included, whichever page was requested. Invisible text is removed. */
  content: string;
  /** The skill's folder. */
  path: string;
  /** The path of the skill's SKILL.md. */
  primaryFile: string;
  /** Up to 100 asset paths, the shallowest first. If there are more, those that the body mentions come first. */
  assets: string[];
  /** Present when `assets` is incomplete: says why. */
  assetsNote?: string;
  /** Present with `assetsNote`: a summary of all the assets, with large folders shown as file counts. */
  assetsOutline?: string;
  /** Present after the first page: the offset in the body at which this page starts. */
  offset?: number;
  /** Present when the body is too long for one result: the `offset` of the next page. */
  nextOffset?: number;
  /** Present when invisible text was removed from `content`: this page of the body. Offsets count in the file itself. */
  pageText?: string;
}

export const skillName = z.string().min(1).describe("The skill's exact name.");
export const offsetArgument = z
  .int()
  .min(0)
  .optional()
  .describe("Where to go on from. Leave it out for the first page.");

const MAX_ASSETS = 100;
const definition = {
  name: "load_skill",
  description:
    "Load a skill's full instructions and the list of its files. Call it before starting a task that fits the " +
    "skill's description, then follow the instructions, as the user who set up the skill wants.",
  inputSchema: z.object({ name: skillName, offset: offsetArgument }),
};

/**
 * Creates the `load_skill` tool. It never serves a skill that sets `disable-model-invocation`.
 *
 * @example
 * ```ts
 * const tool = loadSkillTool(new Skills({ sources: ["./skills"] }));
 * const { content, assets } = await tool.execute({ name: "deploy" });
 * ```
 */
export function loadSkillTool(
  skills: Skills | SkillCatalog,
  options: ToolOptions = {},
): SkillTool<{ name: string; offset?: number }, LoadedSkill> {
  // An application that bundles its skills controls their length, so a `SkillCatalog` is not paged.
  if (skills instanceof SkillCatalog) {
    const inputSchema = z.object({ name: skillName });
    return defineTool({ ...definition, inputSchema }, skills, options, async ({ name }, view, places) => {
      const { loaded } = await load(view, name, places);
      return loaded;
    });
  }
  return defineTool(definition, skills, options, async ({ name, offset = 0 }, view, places) => {
    const { loaded, body } = await load(view, name, places);
    const page = pageOfSkill(contentOf(loaded, body), offset);
    if (withoutTagCharacters(body) === body) return { ...loaded, ...page };
    return { ...loaded, ...page, pageText: withoutTagCharacters(body.trim().slice(offset, page.nextOffset)) };
  });
}

export function loadedText(loaded: LoadedSkill): string {
  return skillContent(contentOf(loaded, bodyOf(loaded.content)), loaded);
}

function contentOf({ name, path, content, assets, assetsOutline }: LoadedSkill, body: string): SkillContent {
  return {
    name,
    folder: path,
    files: assetsOutline ?? outlineFiles(assets, body),
    needs: needsLines(content),
    body,
  };
}

async function load(
  view: View,
  name: string,
  places: Places,
): Promise<{ loaded: LoadedSkill; body: string }> {
  const skill = await view.read(name);
  const folder = await folderFor(view, skill, places);
  const body = bodyFor(skill, folder, places);
  const header = skill.content.slice(0, skill.content.length - skill.body.length);
  const file = lastName(skill.path);
  const loaded = {
    name: skill.name,
    description: withoutTagCharacters(skill.description),
    content: withoutTagCharacters(header + body),
    path: folder,
    primaryFile: places.copy
      ? `${folder}/${file}`
      : ((await places.locate?.(skill.name, file)) ?? skill.path),
    ...(await cappedAssets(view, skill)),
  };
  return { loaded, body };
}

async function cappedAssets(
  view: View,
  { name, body }: Skill,
): Promise<Pick<LoadedSkill, "assets" | "assetsNote" | "assetsOutline">> {
  try {
    const all = await listAssets(view, name);
    // A path with invisible characters is left out of `assets`. Only the outline can show it, as escapes.
    const visible = all.filter((path) => withoutTagCharacters(path) === path);
    const byDepth = visible.toSorted((a, b) => a.split("/").length - b.split("/").length);
    if (visible.length === all.length && all.length <= MAX_ASSETS) return { assets: byDepth };
    const assets = [...new Set([...namedFiles(byDepth, body), ...byDepth])].slice(0, MAX_ASSETS);
    const assetsNote = `The list is capped: these are ${assets.length} of ${all.length} files. The others can be read by path too.`;
    return { assets, assetsNote, assetsOutline: outlineFiles(all, body) };
  } catch (error) {
    if (!affectsOneFile(error)) throw error;
    const assetsNote = `The skill's files could not be listed (${error.code}).`;
    return { assets: [], assetsNote, assetsOutline: assetsNote };
  }
}
