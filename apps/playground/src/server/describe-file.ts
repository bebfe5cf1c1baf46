import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { Skills } from "@skillspool/core";

/** What a path in a skill leads to. */
export type FileView =
  | { kind: "elsewhere"; name: string; asset: string | undefined }
  | { kind: "folder"; files: string[] }
  | { kind: "image"; version: string; size: number }
  | { kind: "text"; content: string; isMarkdown: boolean; size: number; isCut: boolean }
  | { kind: "other"; mediaType: string; size: number; isOtherEncoding: boolean };

const SHOWN_CHARACTERS = 200_000;

/** @param path - As a link gives it, so it may be a folder or lead into another skill. */
export async function describeFile(skills: Skills, name: string, path: string): Promise<FileView> {
  const other = path.startsWith("..") ? await ownerOf(skills, name, path) : undefined;
  if (other) return other;
  const start = path === "." ? "" : `${path}/`;
  const files = (await skills.listAssets(name)).filter((each) => each.startsWith(start));
  if (files.length > 0) return { kind: "folder", files };

  const { mediaType, bytes, content } = await skills.readAsset(name, path);
  const size = bytes.length;
  if (size > 0 && (mediaType.startsWith("image/") || /\.(?:png|jpe?g|gif|webp)$/i.test(path)))
    return { kind: "image", version: createHash("sha256").update(bytes).digest("hex"), size };
  if (content === undefined) {
    const isOtherEncoding = mediaType.startsWith("text/") || !bytes.some((byte) => byte < 9);
    return { kind: "other", mediaType, size, isOtherEncoding };
  }
  const isCut = content.length > SHOWN_CHARACTERS;
  return {
    kind: "text",
    content: content.slice(0, SHOWN_CHARACTERS),
    isMarkdown: mediaType === "text/markdown",
    size,
    isCut,
  };
}

async function ownerOf(skills: Skills, name: string, path: string): Promise<FileView | undefined> {
  const folderOf = ({ rootPath }: { rootPath: string }): string =>
    posix.normalize(`${rootPath.replaceAll("\\", "/")}/`);
  const target = posix.join(folderOf(await skills.read(name)), path, "/");
  const owner = (await skills.snapshot()).skills
    .filter((skill) => target.startsWith(folderOf(skill)))
    .sort((a, b) => b.rootPath.length - a.rootPath.length)[0];
  const rest = owner ? target.slice(folderOf(owner).length, -1) : "";
  return (
    owner && { kind: "elsewhere", name: owner.name, asset: /^(?:skill\.md)?$/i.test(rest) ? undefined : rest }
  );
}
