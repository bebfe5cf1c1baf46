import { InvalidSourceError, SkillError } from "../errors/errors.ts";
import { Pace } from "../model/pace.ts";
import type { Provider, PublishedSource } from "../sources/provider.ts";
import { TreeProvider } from "../sources/tree-provider.ts";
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
    openProvider(options) {
      let opened: Promise<Provider> | undefined;
      const open = (): Promise<Provider> => {
        opened ??= unpack(bytes, options.limits).then(
          (contents) => new TreeProvider(new ContentsTree(LOCATION, contents, options.limits), options),
          (cause) => Promise.reject(cause instanceof SkillError ? refusal(cause) : cause),
        );
        return opened;
      };
      return {
        links: [],
        scan: async () => (await open()).scan(new Pace()),
        scanSkipped: async () => (await open()).scanSkipped(),
        isCheap: () => true,
      };
    },
  };
}

function refusal(cause: SkillError): InvalidSourceError {
  return new InvalidSourceError("unreadable", `cannot use the archive: ${reasonOf(cause)}.`, {
    cause,
    path: LOCATION,
  });
}
