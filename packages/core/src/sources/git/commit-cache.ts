import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { excerpt } from "../../errors/errors.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import { RemoteError } from "../remote/faults.ts";
import type { Address } from "./address.ts";
import { BlobReader } from "./blob-reader.ts";
import { type CommitIndex, indexCommit } from "./commit-index.ts";
import { runGit } from "./run-git.ts";

const COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/i;
/** Its number changes with the shape of `CommitIndex`. */
const LAYOUT = "v1";
const INDEX_FILE = "skillspool.json";
const ABANDONED_MS = 24 * 60 * 60_000;

/**
 * The fetched commits of one repository. Each is a bare repository of its own, which is built under a temporary name,
 * renamed when it is whole, and never changed. So processes need no lock, and a killed fetch damages nothing.
 */
export class CommitCache {
  readonly folder: string;
  readonly #address: Address;
  readonly #limits: ResolvedLimits;

  constructor(root: string, address: Address, limits: ResolvedLimits) {
    this.folder = join(root, `${LAYOUT}-${hash(address.location)}`);
    this.#address = address;
    this.#limits = limits;
  }

  /** Returns the commit that a ref names now, and fetches it unless it is cached. */
  async update(ref: string, signal: AbortSignal | undefined): Promise<string> {
    if (COMMIT_ID.test(ref)) return this.#ensure(ref.toLowerCase(), ref, signal);
    const commit = await this.#ensure(...(await this.#lookUp(ref, signal)), signal);
    const temporary = await this.#temporaryPath();
    await writeFile(temporary, commit);
    await rename(temporary, this.#refFile(ref));
    return commit;
  }

  /** Returns what any process last found a ref to name, and how many milliseconds ago. */
  async lastUpdate(ref: string): Promise<{ commit: string; age: number } | undefined> {
    const file = this.#refFile(ref);
    const found = await Promise.all([readFile(file, "utf8"), stat(file)]).catch(() => undefined);
    if (!found || !this.#has(found[0])) return undefined;
    return { commit: found[0], age: Math.abs(Date.now() - found[1].mtimeMs) };
  }

  async forget(ref: string): Promise<void> {
    await rm(this.#refFile(ref), { force: true });
  }

  async open(commit: string): Promise<{ index: CommitIndex; blobs: BlobReader }> {
    const gitDir = join(this.folder, commit);
    const index = JSON.parse(await readFile(join(gitDir, INDEX_FILE), "utf8"));
    return { index, blobs: new BlobReader(gitDir, this.#address.location) };
  }

  /** Asks the remote for a ref's commit and full name. As in git, a tag wins over a branch of the same name. */
  async #lookUp(ref: string, signal: AbortSignal | undefined): Promise<[commit: string, name: string]> {
    const args = ["ls-remote", "--", this.#address.url, ref, `${ref}^{}`];
    const lines = (await runGit(this.folder, args, this.#limits, signal)).split("\n");
    const ids = new Map(lines.map((line) => line.split("\t").reverse() as [string, string]));
    for (const name of [ref, `refs/${ref}`, `refs/tags/${ref}`, `refs/heads/${ref}`]) {
      const commit = ids.get(`${name}^{}`) ?? ids.get(name);
      if (commit) return [commit, name];
    }
    const reason = `the repository has no branch or tag ${excerpt(ref)}. Give one that it has, or a full commit id`;
    throw new RemoteError(reason, { expired: true });
  }

  /** Fetches `name` unless `expected` is cached. It returns the commit, which differs if a branch has just moved. */
  async #ensure(expected: string, name: string, signal: AbortSignal | undefined): Promise<string> {
    if (this.#has(expected)) return expected;
    const gitDir = await this.#temporaryPath();
    const run = (...args: string[]): Promise<string> => runGit(gitDir, args, this.#limits, signal);
    const { url, location } = this.#address;
    try {
      await this.#removeAbandoned();
      await run(
        "init",
        "--bare",
        "--template=",
        `--object-format=${expected.length === 64 ? "sha256" : "sha1"}`,
      );
      // Progress shows that a long fetch is alive. FETCH_HEAD would hold the URL.
      const flags = [
        "--depth=1",
        "--progress",
        "--no-tags",
        "--no-recurse-submodules",
        "--no-write-fetch-head",
      ];
      await run("fetch", ...flags, "--", url, `${name}:refs/fetched`);
      const commit = (await run("rev-parse", "--verify", "refs/fetched^{commit}")).trim();
      const index = await indexCommit(gitDir, commit, location, this.#limits);
      await writeFile(join(gitDir, INDEX_FILE), JSON.stringify(index), { flush: true });
      await rename(gitDir, join(this.folder, commit)).catch((error) => {
        // Another process may have fetched the same commit first.
        if (!this.#has(commit)) throw error;
      });
      return commit;
    } finally {
      await rm(gitDir, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  /** Removes what killed processes left behind. */
  async #removeAbandoned(): Promise<void> {
    for (const name of await readdir(this.folder)) {
      const created = Number(/^tmp-(\d+)-/.exec(name)?.[1]);
      if (Date.now() - created > ABANDONED_MS)
        await rm(join(this.folder, name), { recursive: true, force: true });
    }
  }

  async #temporaryPath(): Promise<string> {
    // The repository may be private.
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    return join(this.folder, `tmp-${Date.now()}-${randomUUID().slice(0, 8)}`);
  }

  #has(commit: string): boolean {
    return existsSync(join(this.folder, commit, INDEX_FILE));
  }

  #refFile(ref: string): string {
    return join(this.folder, `ref-${hash(ref)}`);
  }
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
