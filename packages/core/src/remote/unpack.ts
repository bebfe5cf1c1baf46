import { unpackTar } from "modern-tar";
import { isSkillFileName } from "../discovery/skipped-folders.ts";
import { checkBundle } from "../errors/check-bundle.ts";
import { excerpt, SkillError } from "../errors/errors.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import { Pace } from "../model/pace.ts";
import { gunzip } from "./collect.ts";
import { RemoteError } from "./faults.ts";
import { type ArchiveEntry, zipEntries } from "./unzip.ts";

/** Contents by path. */
export type Files = Map<string, Uint8Array>;

/** The most that tar needs for one entry's headers and padding, with a long name. */
const TAR_OVERHEAD = 2048;

/** The files of a zip or a tar.gz, which it tells by their first bytes. One bad entry refuses the whole. */
export async function unpack(bytes: Uint8Array, limits: ResolvedLimits): Promise<Files> {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  if (!isZip && !(bytes[0] === 0x1f && bytes[1] === 0x8b))
    throw new RemoteError("it is neither a zip nor a tar.gz");
  let [entries, total] = [0, 0];
  const isWanted = ({ name, kind, size }: ArchiveEntry): boolean => {
    const path = safePath(name);
    if (kind === "other")
      throw new RemoteError(`the archive's ${excerpt(name)} is a link or a device, not a file`);
    // Folders cost time too, but must not keep out an archive that has no more files than the limit.
    entries += kind === "file" ? 1 : 0.25;
    total += size;
    checkBundle("the archive", Math.floor(entries), total, limits);
    return kind === "file" && !/^__MACOSX\/|(?:^|\/)\._[^/]*$/.test(path);
  };
  try {
    const unpacked = await (isZip ? unzip(bytes, isWanted) : untar(bytes, isWanted, limits));
    const files = new Map(unpacked.map(([name, content]) => [safePath(name), content]));
    if (files.size < unpacked.length) throw new RemoteError("the archive holds one path twice");
    return files;
  } catch (cause) {
    throw cause instanceof SkillError
      ? cause
      : new RemoteError("the archive is cut short or damaged", { cause });
  }
}

/** The files of one skill, taken out of the folder around them if they have one. */
export function withoutWrapper(files: Files): Files {
  const paths = [...files.keys()];
  if (paths.some(isSkillFileName)) return files;
  const [inner, another] = paths.filter((path) => isSkillFileName(path.slice(path.indexOf("/") + 1)));
  if (!inner || another)
    throw new RemoteError("the archive has no SKILL.md at its top, or in one folder there");
  const wrapper = inner.slice(0, inner.indexOf("/") + 1);
  return new Map(
    [...files]
      .filter(([path]) => path.startsWith(wrapper))
      .map(([path, bytes]) => [path.slice(wrapper.length), bytes]),
  );
}

/** A path from an archive or an index, with forward slashes. It throws for one that could lead outside. */
export function safePath(written: string): string {
  const names = written.split(/[/\\]/).filter((name) => name !== "" && name !== ".");
  if (/^[/\\]|^[a-z]:|\0/i.test(written) || names.includes(".."))
    throw new RemoteError(`the path ${excerpt(written)} leads outside the skill`);
  return names.join("/");
}

type Unpacked = [name: string, content: Uint8Array][];

async function unzip(bytes: Uint8Array, isWanted: (entry: ArchiveEntry) => boolean): Promise<Unpacked> {
  const wanted = [...zipEntries(bytes)].filter(isWanted);
  const files: Unpacked = [];
  await new Pace().each(wanted, async ({ name, read }) => void files.push([name, await read()]));
  return files;
}

async function untar(
  bytes: Uint8Array,
  isWanted: (entry: ArchiveEntry) => boolean,
  limits: ResolvedLimits,
): Promise<Unpacked> {
  // What lies between and after the entries is counted too.
  let length = -TAR_OVERHEAD * (limits.bundleFiles + 8);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      length += chunk.length;
      checkBundle("the archive", 0, length, limits);
      controller.enqueue(chunk);
    },
  });
  const entries = await unpackTar(gunzip(bytes).pipeThrough(counter), {
    strict: true,
    filter: ({ name, type = "file", size }) =>
      isWanted({ name, size, kind: type === "file" ? "file" : type === "directory" ? "folder" : "other" }),
  });
  return entries.map(({ header, data = new Uint8Array() }) => [header.name, data]);
}
