import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { sourceFailure } from "../../discovery/tree.ts";
import { keepAlive, spawnGit } from "./run-git.ts";

interface Request {
  /** Receives the blob's first bytes. The rest is dropped. */
  bytes: Uint8Array;
  resolve(bytes: Uint8Array): void;
  reject(error: Error): void;
}

const IDLE_MS = 2000;

/** Reads blobs through one `git cat-file --batch`. When idle, that process does not keep Node running, and soon ends. */
export class BlobReader {
  readonly #gitDir: string;
  readonly #location: string;
  #batch: { child: ChildProcessWithoutNullStreams; requests: Request[] } | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(gitDir: string, location: string) {
    this.#gitDir = gitDir;
    this.#location = location;
  }

  /** Returns a blob's first `length` bytes. `length` must not exceed its size. */
  read(id: string, length: number): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      this.#batch ??= this.#start();
      const { child, requests } = this.#batch;
      if (requests.length === 0) keepAlive(child, true);
      clearTimeout(this.#idleTimer);
      requests.push({ bytes: new Uint8Array(length), resolve, reject });
      child.stdin.write(`${id}\n`);
    });
  }

  /** Ends the process, and resolves once it has let go of the repository. No read may be pending. */
  async close(): Promise<void> {
    const child = this.#batch?.child;
    this.#batch = undefined;
    if (!child) return;
    keepAlive(child, true);
    await new Promise((resolve) => child.once("close", resolve).stdin.end());
  }

  #start(): { child: ChildProcessWithoutNullStreams; requests: Request[] } {
    const child = spawnGit(this.#gitDir, ["cat-file", "--batch=%(objectsize)"]);
    const requests: Request[] = [];
    const fail = (): void => {
      if (this.#batch?.child === child) this.#batch = undefined;
      child.kill();
      const reason = `git cannot read its cache. If that lasts, delete ${this.#gitDir}`;
      for (const { reject } of requests.splice(0)) reject(sourceFailure(this.#location, reason));
    };
    child.on("error", fail).on("close", fail);
    child.stdin.on("error", fail);
    child.stderr.resume();

    // Each answer is a line with the size, then the content, then a line break.
    let header = "";
    let offset = 0;
    child.stdout.on("data", (chunk: Buffer) => {
      let rest = chunk;
      while (rest.length > 0 && requests[0]) {
        if (!header.endsWith("\n")) {
          const end = rest.indexOf("\n") + 1 || rest.length;
          header += rest.toString("latin1", 0, end);
          rest = rest.subarray(end);
          if (header.endsWith("missing\n")) return fail();
          continue;
        }
        const { bytes, resolve } = requests[0];
        const part = rest.subarray(0, Number(header) + 1 - offset);
        if (offset < bytes.length) bytes.set(part.subarray(0, bytes.length - offset), offset);
        offset += part.length;
        rest = rest.subarray(part.length);
        if (offset <= Number(header)) return;
        header = "";
        offset = 0;
        requests.shift();
        resolve(bytes);
      }
      if (requests.length > 0) return;
      keepAlive(child, false);
      this.#idleTimer = setTimeout(() => this.close(), IDLE_MS).unref();
    });
    return { child, requests };
  }
}
