import { unpackTar } from "modern-tar";
import { checkBundle } from "../../errors/check-bundle.ts";
import { excerpt, SkillError } from "../../errors/errors.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import { Pace } from "../../model/pace.ts";
import { decode } from "../../model/utf8.ts";
import { gunzip } from "./collect.ts";
import { type Contents, type Entry, toContents } from "./contents.ts";
import { RemoteError } from "./faults.ts";
import { type ZipEntry, zipEntries } from "./unzip.ts";

/** The most that tar needs for one entry's headers and padding, with a long name. */
const TAR_OVERHEAD = 2048;
const TAR_KINDS: Record<string, Entry["kind"]> = { file: "file", directory: "folder", symlink: "symlink" };
/** What macOS adds to an archive, to hold a file's attributes. */
const APPLE_DOUBLE = /^__MACOSX(?:\/|$)|(?:^|\/)\._[^/]*$/;

/** Unpacks a zip or a tar.gz, detected by its magic bytes. It rejects if any entry's path leads outside the archive. */
export async function unpack(bytes: Uint8Array, limits: ResolvedLimits): Promise<Contents> {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  if (!isZip && !(bytes[0] === 0x1f && bytes[1] === 0x8b))
    throw new RemoteError("it is neither a zip nor a tar.gz");
  try {
    const entries = await (isZip ? unzip(bytes, limits) : untarPadded(bytes, limits));
    return toContents(entries.filter(({ path }) => path !== "" && !APPLE_DOUBLE.test(path)));
  } catch (cause) {
    throw cause instanceof SkillError
      ? cause
      : new RemoteError("the archive is cut short or damaged", { cause });
  }
}

/** Normalizes a path from an archive or an index to forward slashes. It throws if the path could lead outside. */
export function safePath(written: string): string {
  const names = written.split(/[/\\]/).filter((name) => name !== "" && name !== ".");
  if (/^[/\\]|^[a-z]:[/\\]|\0/i.test(written) || names.includes(".."))
    throw new RemoteError(`the path ${excerpt(written)} leads outside the skill`);
  return names.join("/");
}

/** Returns a function that adds to an archive's size and, if given a `kind`, to its entries. That throws past a limit. */
function entryCounter(limits: ResolvedLimits): (size: number, kind?: Entry["kind"]) => void {
  let entries = 0;
  let total = 0;
  return (size, kind) => {
    // A folder counts as a quarter: folders must be bounded, without refusing an archive whose files are within the limit.
    if (kind) entries += kind === "folder" ? 0.25 : 1;
    total += size;
    checkBundle("the archive", Math.floor(entries), total, limits);
  };
}

async function unzip(bytes: Uint8Array, limits: ResolvedLimits): Promise<Entry[]> {
  const count = entryCounter(limits);
  const listed: (ZipEntry & Entry)[] = [];
  for (const entry of zipEntries(bytes)) {
    count(entry.size, entry.kind);
    listed.push({ ...entry, path: safePath(entry.name), bytes: new Uint8Array() });
  }
  await new Pace().each(listed, async (entry) => {
    if (entry.kind === "file" || entry.kind === "symlink") entry.bytes = await entry.read();
  });
  return listed.map(({ path, kind, bytes }) => ({
    path,
    kind,
    bytes,
    target: kind === "symlink" ? decode(bytes) : undefined,
  }));
}

/**
 * macOS's tar pads what it writes to a pipe with zeros, which some runtimes refuse after gzip data. That data ends with
 * its size in four bytes, of which up to three may be zeros too, so each possible end is tried.
 */
async function untarPadded(bytes: Uint8Array, limits: ResolvedLimits): Promise<Entry[]> {
  const zerosStart = bytes.findLastIndex((byte) => byte !== 0) + 1;
  const otherEnds = [3, 0, 2, 1].map((zeros) => zerosStart + zeros).filter((end) => end < bytes.length);
  let end: number | undefined = bytes.length;
  while (true) {
    try {
      return await untar(bytes.subarray(0, end), limits);
    } catch (error) {
      end = otherEnds.pop();
      if (error instanceof SkillError || end === undefined) throw error;
    }
  }
}

async function untar(bytes: Uint8Array, limits: ResolvedLimits): Promise<Entry[]> {
  const count = entryCounter(limits);
  // The whole stream is counted too, less an allowance for headers, to bound the data between and after entries.
  let length = -TAR_OVERHEAD * (limits.bundleFiles + 8);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      length += chunk.length;
      checkBundle("the archive", 0, length, limits);
      controller.enqueue(chunk);
    },
  });
  const unpacked = await unpackTar(gunzip(bytes).pipeThrough(counter), {
    strict: true,
    filter({ type = "file", size }) {
      count(size, TAR_KINDS[type] ?? "other");
      return true;
    },
  });

  const entries: Entry[] = [];
  const byName = new Map<string | undefined, Entry>();
  for (const { header, data = new Uint8Array() } of unpacked) {
    const { name, type = "file", linkname } = header;
    const path = safePath(name);
    // A hard link is a second name for an earlier entry. tar also writes one for a file that it is given twice.
    const original = type === "link" ? byName.get(linkname) : undefined;
    if (original && original.bytes === byName.get(name)?.bytes) continue;
    if (original) count(original.bytes.length);
    const entry = { kind: TAR_KINDS[type] ?? "other", target: linkname, bytes: data, ...original, path };
    entries.push(entry);
    byName.set(name, entry);
  }
  return entries;
}
