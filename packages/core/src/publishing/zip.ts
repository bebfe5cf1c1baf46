import { type Zippable, zipSync } from "fflate/browser";
import { SkillLimitError } from "../errors/errors.ts";
import { isProgram } from "../model/skill.ts";
import { decode } from "../model/utf8.ts";

const UNIX = 3;
/** More files would need Zip64, which fflate does not write. */
const MAX_FILES = 0xffff;

/**
 * Returns a reproducible zip. Node's zlib is quicker, but its bytes vary with its build. Zip stores
 * local time, so the date is a local one.
 */
export function zipOf(files: [path: string, bytes: Uint8Array][]): Uint8Array {
  if (files.length > MAX_FILES)
    throw new SkillLimitError("bundle-too-large", `a zip holds at most ${MAX_FILES} files. Split the skill.`);
  // A file may be called `__proto__`.
  const entries: Zippable = Object.create(null);
  for (const [path, bytes] of files)
    entries[path] = [bytes, { attrs: (isProgram(bytes) ? 0o100755 : 0o100644) * 0x10000 }];
  return zipSync(entries, { mtime: new Date(1980, 0, 2), os: UNIX });
}

/** Whether {@link zipOf} wrote a file, going by the fixed date of its first entry. */
export function isOwnZip(bytes: Uint8Array): boolean {
  return [...bytes.subarray(0, 2), ...bytes.subarray(10, 14)].join() === [0x50, 0x4b, 0, 0, 0x22, 0].join();
}

/** Returns the path of a zip's first entry, if it is shorter than 256 bytes. The offsets are those of APPNOTE 4.3.7. */
export function firstPathIn(bytes: Uint8Array): string {
  return decode(bytes.subarray(30, 30 + (bytes[26] ?? 0)));
}
