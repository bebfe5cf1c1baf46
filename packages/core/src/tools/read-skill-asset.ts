import { z } from "zod";
import { toBase64 } from "../model/base64.ts";
import type { Asset } from "../model/skill.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";
import { detach } from "../model/text.ts";
import { bodyText, lineText, nameText } from "../prompt/as-text.ts";
import { outline } from "../prompt/outline.ts";
import { folderFor } from "../prompt/places.ts";
import { fittingPrefix } from "../prompt/result-size.ts";
import { checkOffset } from "../prompt/skill-content.ts";
import { readAsset } from "../skills/assets.ts";
import type { Skills } from "../skills/skills.ts";
import { imageTypeOf } from "./image-type.ts";
import { offsetArgument, skillName } from "./load-skill.ts";
import { defineTool, type SkillTool, type ToolOptions } from "./skill-tool.ts";
import { NO_FILES, resolveWrittenPath } from "./written-path.ts";

/** The result of `read_skill_asset`. `size` is the whole file's, in bytes. For a folder, `content` lists its files. */
export type AssetResult = { path: string; mediaType: string; size: number } & (
  | {
      kind: "text";
      content: string;
      /** Present when there is more text: the `offset` of the next page. */
      nextOffset?: number;
      /** Tells the model how to get the next page. */
      note?: string;
    }
  | {
      kind: "image";
      /** Base64. */
      data: string;
    }
  | { kind: "binary"; note: string }
);

const PAGE_LENGTH = 20_000;
const FOLDER_OUTLINE_BUDGET = 8000;
/** This is 5 MB in base64. Some providers reject the whole request if an image is larger. */
const MAX_IMAGE_BYTES = 3_750_000;

const definition = {
  name: "read_skill_asset",
  description:
    "Read one of a skill's files, such as a reference, template, script or image that its instructions mention, " +
    "or list one of its folders. Long text comes in pages.",
  inputSchema: z.object({
    name: skillName,
    path: z.string().describe("The file's path inside the skill's folder, such as references/api.md."),
    offset: offsetArgument,
  }),
};

/**
 * Creates the `read_skill_asset` tool.
 *
 * @example
 * ```ts
 * const tool = readSkillAssetTool(new Skills({ sources: ["./skills"] }));
 * const asset = await tool.execute({ name: "deploy", path: "references/api.md" });
 * if (asset.kind === "text") console.log(asset.content);
 * ```
 */
export function readSkillAssetTool(
  skills: Skills,
  options: ToolOptions = {},
): SkillTool<{ name: string; path: string; offset?: number }, AssetResult> {
  return defineTool(
    definition,
    skills,
    options,
    async ({ name, path: written, offset = 0 }, view, places): Promise<AssetResult> => {
      // Only an absolute path can start with the folder of a copy, and finding that folder takes a command.
      const folder = await folderFor(
        view,
        view.get(name).entry,
        written.startsWith("/") ? places : { locate: places.locate },
      );
      const target = await resolveWrittenPath(view, { name, folder, written }, (path) =>
        readAsset(view, name, path),
      );
      if ("file" in target) return toAssetResult(target.file, offset);
      const files = outline(target.assets, target.folder, FOLDER_OUTLINE_BUDGET);
      const content = files ? `Files: ${files}` : NO_FILES;
      return { kind: "text", path: target.folder, mediaType: "inode/directory", size: 0, content };
    },
  );
}

/** Renders an asset as text for a model. An image or a binary file is only described. */
export function assetText(asset: AssetResult): string {
  if (asset.kind === "text") return pageText(asset.content, asset.note) || "The file is empty.";
  const note = asset.kind === "image" ? IMAGE_NOT_SHOWN : asset.note;
  return `${nameText(asset.path)} (${lineText(asset.mediaType)}, ${asset.size} bytes). ${note}`;
}

export const IMAGE_NOT_SHOWN = "It is an image, which cannot be shown to this model in a tool result.";

export function toAssetResult({ path, mediaType, bytes, content }: Asset, offset: number): AssetResult {
  const file = { path, mediaType, size: bytes.length };
  if (content !== undefined)
    return { kind: "text", ...file, ...pageOf(withoutTagCharacters(content), offset) };
  const imageType = imageTypeOf(bytes);
  if (imageType && bytes.length <= MAX_IMAGE_BYTES)
    return { kind: "image", ...file, mediaType: imageType, data: toBase64(bytes) };
  return { kind: "binary", ...file, note: "It is not UTF-8 text or a small image, so it cannot be shown." };
}

function pageOf(text: string, offset: number): { content: string; nextOffset?: number; note?: string } {
  checkOffset(offset, text);
  const noteAt = (end: number): string =>
    `This is up to character ${end} of ${text.length}. Call again with offset ${end} for more.`;
  // A slice would keep all of a large text in memory for as long as the result lives.
  const content = detach(
    fittingPrefix(text.slice(offset), (prefix) => pageText(prefix, noteAt(text.length)), PAGE_LENGTH),
  );
  const nextOffset = offset + content.length;
  return nextOffset === text.length ? { content } : { content, nextOffset, note: noteAt(nextOffset) };
}

function pageText(content: string, note: string | undefined): string {
  return bodyText(content) + (note ? `\n\n[${note}]` : "");
}
