import { InvalidSourceError, SkillError } from "../../errors/errors.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import { CustomSource } from "../custom/custom-source.ts";
import type { PublishedSource } from "../source.ts";

import { ContentsTree } from "./contents-tree.ts";
import { reasonOf } from "./faults.ts";
import { unpack } from "./unpack.ts";

const LOCATION = "archive:";

/** The skills in a `.skill`, `.zip` or `.tar.gz` file, such as an upload. It is unpacked in memory, on first use. */
export function archive(file: Uint8Array | ArrayBuffer): PublishedSource {
  if (!ArrayBuffer.isView(file) && !(file instanceof ArrayBuffer))
    throw new TypeError("archive takes the file's bytes, as a Uint8Array.");
  // A copy, since the caller may use its buffer again before it is unpacked.
  const bytes = new Uint8Array(file instanceof ArrayBuffer ? file.slice(0) : file);
  return {
    location: LOCATION,
    openSource: (options) => new CustomSource(() => treeOf(bytes, options.limits), options),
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
