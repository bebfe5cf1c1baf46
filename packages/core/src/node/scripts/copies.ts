import { createHash, randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Folder } from "../../discovery/folder.ts";
import { isRecent } from "../../discovery/read-record.ts";
import type { Tree } from "../../discovery/tree.ts";
import type { BundledFile } from "../../model/skill.ts";
import { copyFiles } from "../copy-files.ts";
import { fs } from "../fs.ts";
import { scratchFolder } from "./places.ts";

const IDLE_MS = 5 * 60_000;

/** The latest copy of each skill, by its tree and its real folder. Every tool in the process shares them. */
const latest = new WeakMap<Tree, Map<string, Copy>>();

/** One version of a skill's files, laid out on disk. It goes once it is unused, and either outdated or idle. */
export class Copy {
  readonly folder: string;
  readonly version: string;
  readonly ready: Promise<unknown>;
  readonly #holder = join(scratchFolder(), randomUUID());
  readonly #forget: () => void;
  #users = 0;
  #retired = false;
  #idle: NodeJS.Timeout | undefined;

  constructor(name: string, version: string, files: readonly BundledFile[], forget: () => void) {
    // Scripts find their skill's name in the name of its folder.
    this.folder = join(this.#holder, /^\w[\w. -]{0,99}$/.test(name) ? name : "skill");
    this.version = version;
    this.#forget = forget;
    const runnable = files.map(({ path, read }) => ({
      path,
      read: async () => asUnixText(path, await read()),
    }));
    this.ready = copyFiles(runnable, this.folder, 0o444);
    this.ready.catch(() => this.retire());
  }

  hold(): void {
    this.#users++;
    clearTimeout(this.#idle);
  }

  release(): void {
    if (--this.#users > 0) return;
    if (this.#retired) rmSync(this.#holder, { recursive: true, force: true });
    else this.#idle = setTimeout(() => this.retire(), IDLE_MS).unref();
  }

  retire(): void {
    if (!this.#retired) this.#forget();
    this.#retired = true;
    this.hold();
    this.release();
  }
}

/** A skill's files on disk, held until the caller releases them. Calls for one version share one copy. */
export async function holdCopy({ tree, real, name }: Folder, files: readonly BundledFile[]): Promise<Copy> {
  // A file that is very new could change again and keep its state, so that is waited out or, failing that, not trusted.
  if (files.some((file) => isRecent(file))) await sleep(25);
  const states = files.map(({ path, size, version, changedAt }) => [path, size, version, changedAt]);
  const version = files.some((file) => isRecent(file))
    ? randomUUID()
    : createHash("sha256").update(JSON.stringify(states)).digest("hex");

  const copies = latest.get(tree) ?? new Map<string, Copy>();
  latest.set(tree, copies);
  const known = copies.get(real);
  if (known && (known.version !== version || !fs.existsSync(known.folder))) known.retire();
  const copy = copies.get(real) ?? new Copy(name, version, files, () => copies.delete(real));
  copies.set(real, copy);
  copy.hold();
  try {
    await copy.ready;
    return copy;
  } catch (error) {
    copy.release();
    throw error;
  }
}

/** A shell and the kernel stumble on the byte order mark and the line ends with which Windows saves a script. */
function asUnixText(path: string, bytes: Uint8Array): Uint8Array {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = buffer.toString("latin1", 0, 1000);
  const isScript = /\.(?:ba)?sh$/i.test(path) || /^(?:\xef\xbb\xbf)?#!/.test(start);
  if (!isScript || !/^\xef\xbb\xbf|^[^\n]*\r\n/.test(start)) return bytes;
  return Buffer.from(buffer.toString("latin1").replace(/^\xef\xbb\xbf|\r(?=\n)/g, ""), "latin1");
}
