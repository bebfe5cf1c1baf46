import type { Scan } from "../../discovery/scan.ts";
import { InvalidSourceError, SkillError } from "../../errors/errors.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import type { Pace } from "../../model/pace.ts";
import { CustomSource } from "../custom/custom-source.ts";
import type { PublishedSource } from "../source.ts";
import { withoutDuplicateWarnings } from "./contents.ts";
import { ContentsTree } from "./contents-tree.ts";
import { reasonOf } from "./faults.ts";
import { unpack } from "./unpack.ts";

const SCHEME = "archive:";

/**
 * Returns a source for the skills in a `.skill`, `.zip` or `.tar.gz` file, such as an upload. The file is unpacked in
 * memory, on first use.
 *
 * @param name - Tells this archive from others, in paths and messages.
 * @example
 * ```ts
 * const skills = new Skills({ sources: [archive(await readFile("./pdf.zip"))] });
 * ```
 */
export function archive(file: Uint8Array | ArrayBuffer, name = ""): PublishedSource {
  if (!ArrayBuffer.isView(file) && !(file instanceof ArrayBuffer))
    throw new TypeError("archive takes the file's bytes, as a Uint8Array.");
  // The bytes are copied, since the caller may reuse its buffer before they are unpacked.
  const bytes = new Uint8Array(file instanceof ArrayBuffer ? file.slice(0) : file);
  return {
    location: SCHEME + name,
    openSource: (options) => new ArchiveSource(() => treeOf(name, bytes, options.limits), options),
  };
}

/** An archive never changes, so it is scanned once. */
class ArchiveSource extends CustomSource {
  #scan: Scan | undefined;

  override async scan(pace?: Pace): Promise<Scan> {
    if (this.#scan) return this.#scan;
    const { records, diagnostics } = await super.scan(pace);
    this.#scan = { records, diagnostics: withoutDuplicateWarnings(diagnostics) };
    return this.#scan;
  }
}

async function treeOf(name: string, bytes: Uint8Array, limits: ResolvedLimits): Promise<ContentsTree> {
  try {
    return new ContentsTree(SCHEME + name, await unpack(bytes, limits), limits);
  } catch (cause) {
    if (!(cause instanceof SkillError)) throw cause;
    throw new InvalidSourceError(
      "unreadable",
      `cannot use the ${`archive ${name}`.trim()}: ${reasonOf(cause)}.`,
      {
        cause,
        path: SCHEME + name,
      },
    );
  }
}
