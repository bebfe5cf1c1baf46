import { z } from "zod";
import { InvalidActionError } from "../errors/errors.ts";
import type { Pinnable } from "../library/state.ts";
import { cutAt } from "../model/text.ts";
import { toBase64 } from "../node/base64.ts";
import { skillName } from "./load-skill.ts";
import { defineTool, type SkillTool, type ToolOptions } from "./skill-tool.ts";
import { isImageType } from "./tool-content.ts";

/** The result of `read_skill_asset`. `size` is the whole file's, in bytes. */
export type AssetResult = { path: string; mediaType: string; size: number } & (
  | {
      kind: "text";
      content: string;
      /** Present when the text goes on: the `offset` of the next page. */
      nextOffset?: number;
      /** Says how to go on. */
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
/** 5 MB in base64, above which some providers refuse the whole request. */
const MAX_IMAGE_BYTES = 3_750_000;

const definition = {
  name: "read_skill_asset",
  description:
    "Read one of a skill's files, such as a reference, template, script or image that its instructions mention. " +
    "Long text comes in pages: pass the nextOffset of one page as the offset of the next.",
  inputSchema: z.object({
    name: skillName,
    path: z.string().describe("The file's path inside the skill's folder, such as references/api.md."),
    offset: z.int().min(0).optional().describe("Where to go on from. Leave it out for the first page."),
  }),
};

/** The `read_skill_asset` tool. */
export function readSkillAssetTool(
  skills: Pinnable,
  options: ToolOptions = {},
): SkillTool<{ name: string; path: string; offset?: number }, AssetResult> {
  return defineTool(
    definition,
    skills,
    options,
    async ({ name, path: asked, offset = 0 }, state): Promise<AssetResult> => {
      const { path, mediaType, bytes, content } = await state.readAsset(name, asked);
      const file = { path, mediaType, size: bytes.length };
      if (content !== undefined) return { kind: "text", ...file, ...pageOf(content, offset) };
      if (isImageType(mediaType) && bytes.length <= MAX_IMAGE_BYTES) {
        return { kind: "image", ...file, data: toBase64(bytes) };
      }
      return {
        kind: "binary",
        ...file,
        note: "It is not UTF-8 text or a small image, so it cannot be shown.",
      };
    },
  );
}

function pageOf(text: string, offset: number): { content: string; nextOffset?: number; note?: string } {
  if (offset > 0 && offset >= text.length) {
    const cure = "Leave offset out to start again, or pass the nextOffset of a page.";
    throw new InvalidActionError(
      `offset ${offset} is past the end of the text (${text.length} characters). ${cure}`,
    );
  }
  const content = cutAt(text.slice(offset), PAGE_LENGTH);
  const nextOffset = offset + content.length;
  if (nextOffset === text.length) return { content };
  const note = `This is up to character ${nextOffset} of ${text.length}. Call again with offset ${nextOffset} for more.`;
  return { content, nextOffset, note };
}
