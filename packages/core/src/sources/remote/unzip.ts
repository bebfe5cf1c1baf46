import { decode } from "../../model/utf8.ts";
import { collect, gunzip } from "./collect.ts";
import { RemoteError } from "./faults.ts";

// fflate, which writes our archives, trusts an entry's stated size and checks no CRC. It would silently truncate
// a file, and inflate gigabytes to do so. So the directory is read here, and the runtime inflates. The offsets are
// those of PKWARE's APPNOTE, sections 4.3.7, 4.3.12 to 4.3.16, 4.5.3 and 4.6.9.

/** One entry of a zip file. */
export interface ZipEntry {
  name: string;
  kind: "file" | "folder" | "symlink" | "other";
  size: number;
  /** Inflates the entry, and checks its size and CRC. */
  read(): Promise<Uint8Array>;
}

const END = 0x06054b50;
const ENTRY = 0x02014b50;
const [STORED, DEFLATED] = [0, 8];
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0xff);
const LONGEST_BLOCK = 0xffff;
/** The placeholder for a number that is stored in a Zip64 record. */
const IN_ZIP64 = 0xffffffff;
const ZIP64_LOCATOR = 0x07064b50;
const [ZIP64_FIELD, UNICODE_PATH_FIELD] = [0x0001, 0x7075];
/** Kinds by the file type in a Unix mode, which is 0 in an archive from Windows. */
const KINDS: Record<number, ZipEntry["kind"]> = { 0: "file", 4: "file", 8: "file", 10: "symlink" };

/** Yields the entries of a zip file's central directory. */
export function* zipEntries(bytes: Uint8Array): Iterable<ZipEntry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const uint16 = (at: number): number => view.getUint16(at, true);
  const uint32 = (at: number): number => view.getUint32(at, true);
  const uint64 = (at: number): number => Number(view.getBigUint64(at, true));
  /** Returns where the data of an extra field starts, among the fields from `start` to `stop`. */
  const findField = (id: number, start: number, stop: number): number | undefined => {
    for (let at = start; at + 4 <= stop; at += 4 + uint16(at + 2)) if (uint16(at) === id) return at + 4;
  };
  // Only a comment, of up to 64 KiB, follows the last record.
  let end = bytes.length - 22;
  while (uint32(end) !== END || end + 22 + uint16(end + 20) > bytes.length) {
    end--;
    if (end < bytes.length - 22 - 0xffff) throw new RangeError("no end record");
  }

  const end64 = end >= 20 && uint32(end - 20) === ZIP64_LOCATOR ? uint64(end - 12) : undefined;
  const count = end64 === undefined ? uint16(end + 10) : uint64(end64 + 32);
  let at = end64 === undefined ? uint32(end + 16) : uint64(end64 + 48);
  for (let left = count; left > 0; left--) {
    if (uint32(at) !== ENTRY) throw new RangeError("no entry");
    const [isEncrypted, method, crc] = [uint16(at + 8) & 1, uint16(at + 10), uint32(at + 16)];
    const fieldsStart = at + 46 + uint16(at + 28);
    const fieldsEnd = fieldsStart + uint16(at + 30);
    // The Zip64 field holds only the numbers that have the placeholder, in this order, so each read advances the cursor.
    let zip64Cursor = findField(ZIP64_FIELD, fieldsStart, fieldsEnd);
    const readNumber = (number: number): number => {
      if (number !== IN_ZIP64) return number;
      if (zip64Cursor === undefined) throw new RangeError("no Zip64 field");
      zip64Cursor += 8;
      return uint64(zip64Cursor - 8);
    };
    const size = readNumber(uint32(at + 24));
    const packedSize = readNumber(uint32(at + 20));
    const local = readNumber(uint32(at + 42));
    // The Unicode field has the CRC of the plain name, and is stale if a tool has changed only that name.
    const plainName = bytes.subarray(at + 46, fieldsStart);
    const unicode = findField(UNICODE_PATH_FIELD, fieldsStart, fieldsEnd);
    const hasUnicode =
      unicode !== undefined && uint16(unicode - 2) > 5 && uint32(unicode + 1) === crc32(plainName);
    const name = decode(hasUnicode ? bytes.subarray(unicode + 5, unicode + uint16(unicode - 2)) : plainName);
    const kind = /[/\\]$/.test(name) ? "folder" : (KINDS[uint32(at + 38) >>> 28] ?? "other");
    at = fieldsEnd + uint16(at + 32);
    if (isEncrypted || (method !== STORED && method !== DEFLATED))
      throw new RemoteError("the archive is encrypted, or is compressed with something other than deflate");

    const read = (): Promise<Uint8Array> => {
      const start = local + 30 + uint16(local + 26) + uint16(local + 28);
      const data = bytes.subarray(start, start + packedSize);
      // With gzip's frame around it, the runtime checks the CRC and the size too.
      const blocks = method === STORED ? storedBlocks(data) : [data];
      let remaining = size;
      return collect(gunzip(GZIP_HEADER, ...blocks, littleEndian(4, crc, size)), (length) => {
        remaining -= length;
        if (remaining < 0) throw new RangeError("an entry is larger than it says");
      });
    };
    yield { name, kind, size, read };
  }
}

/** Wraps bytes in deflate's stored blocks. Each starts with a last-block flag, its length and the length's complement. */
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
