import type { ResolvedLimits } from "../../model/limits.ts";
import { Pace } from "../../model/pace.ts";
import { isPlainName } from "../custom/file-list.ts";
import { type PathEntry, resolveSymlinks } from "../remote/symlinks.ts";
import { BlobReader } from "./blob-reader.ts";
import { runGit } from "./run-git.ts";

/** What a commit holds. It is saved beside the commit, so that a warm start runs git only to read files. */
export interface CommitIndex {
  files: [path: string, id: string, size: number, isExecutable: boolean][];
  /** The real path is `null` for a symlink that dangles, loops or leaves the repository. */
  symlinks: [path: string, real: string | null][];
  submodules: string[];
  lfsPointers: string[];
}

const LFS_START = "version https://git-lfs.github.com/spec/v1\n";
/** The LFS specification keeps a pointer under this size. */
const LFS_POINTER_BYTES = 1024;
/** More than any file system allows for a symlink's target. */
const TARGET_BYTES = 8192;

export async function indexCommit(
  gitDir: string,
  commit: string,
  location: string,
  limits: ResolvedLimits,
): Promise<CommitIndex> {
  const listing = await runGit(gitDir, ["ls-tree", "-r", "-l", "-z", commit], limits);
  const index: CommitIndex = { files: [], symlinks: [], submodules: [], lfsPointers: [] };
  const entries: PathEntry[] = [];
  const blobs = new BlobReader(gitDir, location);
  const textOf = async (id: string, length: number): Promise<string> =>
    Buffer.from(await blobs.read(id, length)).toString();

  await new Pace().each(listing.split("\0").slice(0, -1), async (line) => {
    const tab = line.indexOf("\t");
    const [mode, , id = "", sizeText] = line.slice(0, tab).split(/ +/);
    const path = line.slice(tab + 1);
    const size = Number(sizeText);
    // A tree that was made by hand can hold names that git would refuse to check out.
    if (!path.split("/").every((name) => isPlainName(name) && name.toLowerCase() !== ".git")) return;
    if (mode === "160000") {
      index.submodules.push(path);
    } else if (mode === "120000") {
      const target = await textOf(id, Math.min(size, TARGET_BYTES));
      entries.push({ path, kind: "symlink", target });
    } else {
      entries.push({ path, kind: "file" });
      index.files.push([path, id, size, mode === "100755"]);
      const mayBePointer = size > LFS_START.length && size < LFS_POINTER_BYTES;
      if (mayBePointer && (await textOf(id, LFS_START.length)) === LFS_START) index.lfsPointers.push(path);
    }
  });
  await blobs.close();
  for (const [path, real] of resolveSymlinks(entries)) index.symlinks.push([path, real ?? null]);
  return index;
}
