import { decode } from "../model/utf8.ts";
import { collect, gunzip } from "./collect.ts";
import { RemoteError } from "./faults.ts";

// fflate, which writes our archives, trusts an entry's stated size and checks no CRC. It would cut a file short in
// silence, and inflate gigabytes to do so. So the directory is read here, and the runtime inflates. The offsets are
// those of PKWARE's APPNOTE, sections 4.3.7, 4.3.12 and 4.3.16.

/** One entry of an archive. */
export interface ArchiveEntry {
  name: string;
  kind: "file" | "folder" | "other";
  size: number;
}

const END = 0x06054b50;
const ENTRY = 0x02014b50;
const [STORED, DEFLATED] = [0, 8];
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0xff);
const LONGEST_BLOCK = 0xffff;
/** Stands for a number that is in a Zip64 record. */
const IN_ZIP64 = 0xffffffff;
const ZIP64 = "the archive is in Zip64 form, which is not read";

/** The entries of a zip file, each with a function that unpacks it. */
export function* zipEntries(bytes: Uint8Array): Iterable<ArchiveEntry & { read(): Promise<Uint8Array> }> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  // Only a comment, of up to 64 KiB, follows the last record.
  let end = bytes.length - 22;
  while (long(end) !== END || end + 22 + short(end + 20) > bytes.length)
    if (--end < bytes.length - 22 - 0xffff) throw new RangeError("no end record");

  if (long(end + 16) === IN_ZIP64) throw new RemoteError(ZIP64);
  for (let left = short(end + 10), at = long(end + 16); left > 0; left--) {
    if (long(at) !== ENTRY) throw new RangeError("no entry");
    const [isEncrypted, method, crc] = [short(at + 8) & 1, short(at + 10), long(at + 16)];
    const [packedSize, size, local] = [long(at + 20), long(at + 24), long(at + 42)];
    const name = decode(bytes.subarray(at + 46, at + 46 + short(at + 28)));
    const unixType = long(at + 38) >>> 28;
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
    if ([packedSize, size, local].includes(IN_ZIP64)) throw new RemoteError(ZIP64);
    if (isEncrypted || (method !== STORED && method !== DEFLATED))
      throw new RemoteError("the archive is encrypted, or is compressed with something other than deflate");

    const isPlain = [0, 0o4, 0o10].includes(unixType);
    const kind = /[/\\]$/.test(name) ? "folder" : "file";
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
    yield { name, kind: isPlain ? kind : "other", size, read };
  }
}

/** Bytes as deflate's uncompressed blocks: whether each is the last, its length, and the complement of that. */
function storedBlocks(data: Uint8Array): Uint8Array[] {
  const block = data.subarray(0, LONGEST_BLOCK);
  const isLast = block.length === data.length;
  const rest = isLast ? [] : storedBlocks(data.subarray(LONGEST_BLOCK));
  return [Uint8Array.of(Number(isLast)), littleEndian(2, block.length, ~block.length), block, ...rest];
}

function littleEndian(width: number, ...numbers: number[]): Uint8Array {
  return Uint8Array.from(
    numbers.flatMap((number) => Array.from({ length: width }, (_, byte) => number >>> (8 * byte))),
  );
}
