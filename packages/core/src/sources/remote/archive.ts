import type { Scan } from "../../discovery/scan.ts";
import { InvalidSourceError, SkillError } from "../../errors/errors.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import type { Pace } from "../../model/pace.ts";
import { CustomSource } from "../custom/custom-source.ts";
import type { PublishedSource } from "../source.ts";
import { ContentsTree } from "./contents-tree.ts";
import { reasonOf } from "./faults.ts";
import { unpack } from "./unpack.ts";

const LOCATION = "archive:";

/**
 * Returns a source for the skills in a `.skill`, `.zip` or `.tar.gz` file, such as an upload. The file is unpacked in
 * memory, on first use.
 *
 * @example
 * ```ts
 * const skills = new Skills({ sources: [archive(await readFile("./pdf.zip"))] });
 * ```
 */
export function archive(file: Uint8Array | ArrayBuffer): PublishedSource {
  if (!ArrayBuffer.isView(file) && !(file instanceof ArrayBuffer))
    throw new TypeError("archive takes the file's bytes, as a Uint8Array.");
  // The bytes are copied, since the caller may reuse its buffer before they are unpacked.
  const bytes = new Uint8Array(file instanceof ArrayBuffer ? file.slice(0) : file);
  return {
    location: LOCATION,
    openSource: (options) => new ArchiveSource(() => treeOf(bytes, options.limits), options),
  };
}

/** An archive never changes, so it is scanned once. */
class ArchiveSource extends CustomSource {
  #scan: Scan | undefined;

  override async scan(pace?: Pace): Promise<Scan> {
    this.#scan ??= withoutDuplicateWarnings(await super.scan(pace));
    return this.#scan;
  }
}

/** A skipped symlink that is a side file, or the folder of one, gets only the `broken-side-file` warning. */
function withoutDuplicateWarnings({ records, diagnostics }: Scan): Scan {
  const sideFiles = diagnostics.filter(({ code }) => code === "broken-side-file");
  const reported = new Set(sideFiles.flatMap(({ path }) => [path, path.slice(0, path.lastIndexOf("/"))]));
  return {
    records,
    diagnostics: diagnostics.filter(({ code, path }) => code !== "skipped-entry" || !reported.has(path)),
  };
}

async function treeOf(bytes: Uint8Array, limits: ResolvedLimits): Promise<ContentsTree> {
  try {
    return new ContentsTree(LOCATION, await unpack(bytes, limits), limits);
  } catch (cause) {
    if (!(cause instanceof SkillError)) throw cause;
    throw new InvalidSourceError("unreadable", `cannot use the archive: ${reasonOf(cause)}.`, {
      cause,
      path: LOCATION,
    });
  }
}
