import { decode } from "../../model/utf8.ts";
import { collect, gunzip } from "./collect.ts";
import { RemoteError } from "./faults.ts";

// fflate, which writes our archives, trusts an entry's stated size and checks no CRC. It would cut a file short in
// silence, and inflate gigabytes to do so. So the directory is read here, and the runtime inflates. The offsets are
// those of PKWARE's APPNOTE, sections 4.3.7, 4.3.12 to 4.3.16, 4.5.3 and 4.6.9.

/** One entry of an archive. */
export interface ArchiveEntry {
  name: string;
  kind: "file" | "folder" | "symlink" | "other";
  size: number;
}

const END = 0x06054b50;
const ENTRY = 0x02014b50;
const [STORED, DEFLATED] = [0, 8];
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0xff);
const LONGEST_BLOCK = 0xffff;
/** Stands for a number that is in a Zip64 record. */
const IN_ZIP64 = 0xffffffff;
const ZIP64_LOCATOR = 0x07064b50;
const [ZIP64_FIELD, UNICODE_PATH_FIELD] = [0x0001, 0x7075];
/** By the file type in a Unix mode, which is 0 in an archive from Windows. */
const KINDS: Record<number, ArchiveEntry["kind"]> = { 0: "file", 4: "file", 8: "file", 10: "symlink" };

/** The entries of a zip file, each with a function that unpacks it. */
export function* zipEntries(bytes: Uint8Array): Iterable<ArchiveEntry & { read(): Promise<Uint8Array> }> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const huge = (at: number): number => Number(view.getBigUint64(at, true));
  /** Where the data of an extra field starts, among the fields from `start` to `stop`. */
  const findField = (id: number, start: number, stop: number): number | undefined => {
    for (let at = start; at + 4 <= stop; at += 4 + short(at + 2)) if (short(at) === id) return at + 4;
  };
  // Only a comment, of up to 64 KiB, follows the last record.
  let end = bytes.length - 22;
  while (long(end) !== END || end + 22 + short(end + 20) > bytes.length)
    if (--end < bytes.length - 22 - 0xffff) throw new RangeError("no end record");

  const end64 = end >= 20 && long(end - 20) === ZIP64_LOCATOR ? huge(end - 12) : undefined;
  const count = end64 === undefined ? short(end + 10) : huge(end64 + 32);
  let at = end64 === undefined ? long(end + 16) : huge(end64 + 48);
  for (let left = count; left > 0; left--) {
    if (long(at) !== ENTRY) throw new RangeError("no entry");
    const [isEncrypted, method, crc] = [short(at + 8) & 1, short(at + 10), long(at + 16)];
    const fieldsStart = at + 46 + short(at + 28);
    const fieldsEnd = fieldsStart + short(at + 30);
    // The Zip64 field holds only the numbers that stand for it, in this order.
    let next64 = findField(ZIP64_FIELD, fieldsStart, fieldsEnd);
    const widened = (number: number): number => {
      if (number !== IN_ZIP64) return number;
      if (next64 === undefined) throw new RangeError("no Zip64 field");
      next64 += 8;
      return huge(next64 - 8);
    };
    const [size, packedSize, local] = [
      widened(long(at + 24)),
      widened(long(at + 20)),
      widened(long(at + 42)),
    ];
    // The Unicode field has the CRC of the plain name, and is out of date if a tool has changed only that name.
    const plainName = bytes.subarray(at + 46, fieldsStart);
    const unicode = findField(UNICODE_PATH_FIELD, fieldsStart, fieldsEnd);
    const hasUnicode =
      unicode !== undefined && short(unicode - 2) > 5 && long(unicode + 1) === crc32(plainName);
    const name = decode(hasUnicode ? bytes.subarray(unicode + 5, unicode + short(unicode - 2)) : plainName);
    const kind = /[/\\]$/.test(name) ? "folder" : (KINDS[long(at + 38) >>> 28] ?? "other");
    at = fieldsEnd + short(at + 32);
    if (isEncrypted || (method !== STORED && method !== DEFLATED))
      throw new RemoteError("the archive is encrypted, or is compressed with something other than deflate");

    const read = (): Promise<Uint8Array> => {
      const start = local + 30 + short(local + 26) + short(local + 28);
      const data = bytes.subarray(start, start + packedSize);
      // With gzip's frame around it, the runtime checks the CRC and the size too.
      const blocks = method === STORED ? storedBlocks(data) : [data];
      let room = size;
      return collect(gunzip(GZIP_HEADER, ...blocks, littleEndian(4, crc, size)), (length) => {
        room -= length;
        if (room < 0) throw new RangeError("an entry is larger than it says");
      });
    };
    yield { name, kind, size, read };
  }
}

/** Bytes as deflate's uncompressed blocks: whether each is the last, its length, and the complement of that. */
function storedBlocks(data: Uint8Array): Uint8Array[] {
  const block = data.subarray(0, LONGEST_BLOCK);
  const isLast = block.length === data.length;
  const rest = isLast ? [] : storedBlocks(data.subarray(LONGEST_BLOCK));
  return [Uint8Array.of(Number(isLast)), littleEndian(2, block.length, ~block.length), block, ...rest];
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function littleEndian(width: number, ...numbers: number[]): Uint8Array {
  return Uint8Array.from(
    numbers.flatMap((number) => Array.from({ length: width }, (_, byte) => number >>> (8 * byte))),
  );
}
