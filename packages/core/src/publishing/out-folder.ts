import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isTemporary, temporaryIn } from "../authoring/write-files.ts";
import type { Folder } from "../discovery/folder.ts";
import { SkillError } from "../errors/errors.ts";
import { unwritable } from "../node/copy-files.ts";
import { disk } from "../node/disk.ts";
import { toAbsolute } from "../node/fs.ts";
import { holds, realPlace } from "../node/real-place.ts";
import { readVerified } from "../node/verified.ts";

const LOCK = ".skillspool-lock";
/** Milliseconds without a write, after which a lock is stale: its run was killed. */
const STALE_LOCK_MS = 10_000;

/** A folder that `pack` writes in. Each write is atomic. */
export class OutFolder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = toAbsolute(path);
  }

  /** Returns the names in the folder, which need not exist. */
  list(): string[] {
    return this.#withWriteErrors(() => (existsSync(this.#path) ? readdirSync(this.#path) : []));
  }

  /** Returns up to `length` bytes of a regular file, and no bytes for anything else, such as a folder or a symlink. */
  read(name: string, length = Infinity): Uint8Array {
    const path = join(realPlace(this.#path), name);
    return this.#withWriteErrors(() =>
      lstatSync(path, { throwIfNoEntry: false })?.isFile()
        ? readVerified(path, Infinity, length).bytes
        : new Uint8Array(),
    );
  }

  /** Runs `work` while holding the folder's lock. It waits if another run of `pack` holds the lock. */
  async locked<T>(work: () => T): Promise<T> {
    while (!this.#withWriteErrors(() => this.#tryLock())) await sleep(50);
    try {
      return work();
    } finally {
      rmSync(join(this.#path, LOCK), { force: true });
    }
  }

  /** Returns the bytes of a file that is about to be replaced, if it exists. It throws if `pack` did not write that file. */
  readOwn(name: string, isOwn: (bytes: Uint8Array) => boolean): Uint8Array {
    const path = join(this.#path, name);
    const bytes = this.#withWriteErrors(() => (existsSync(path) ? readFileSync(path) : new Uint8Array()));
    if (bytes.length === 0 || isOwn(bytes)) return bytes;
    throw new SkillError(
      "unwritable",
      `${path} was not written by skillspool pack. Move it, or choose another output path.`,
      { path },
    );
  }

  /** Writes a file, unless it has these bytes already: a deploy would upload a rewritten file again. */
  write(name: string, bytes: Uint8Array): void {
    const path = join(this.#path, name);
    this.#withWriteErrors(() => {
      if (!existsSync(path) || !readFileSync(path).equals(bytes))
        this.#replace(path, (temporary) => writeFileSync(temporary, bytes));
    });
  }

  /**
   * Writes the entry file, such as a site's index. Servers such as nginx derive an ETag from the size and the mtime in
   * whole seconds, so the new mtime is at least a second later than the previous one.
   */
  publish(name: string, bytes: Uint8Array): void {
    const path = join(this.#path, name);
    this.#withWriteErrors(() => {
      const previous = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      const time = new Date(Math.max(Date.now(), previous + 1001));
      this.#replace(path, (temporary) => {
        writeFileSync(temporary, bytes, { flush: true });
        utimesSync(temporary, time, time);
      });
    });
  }

  /** Deletes these files, and the temporary files of a run that was killed. */
  remove(names: ReadonlySet<string>): void {
    this.#withWriteErrors(() => {
      for (const name of readdirSync(this.#path))
        if (names.has(name) || isTemporary(name)) rmSync(join(this.#path, name), { force: true });
    });
  }

  #tryLock(): boolean {
    const lock = join(this.#path, LOCK);
    mkdirSync(this.#path, { recursive: true });
    try {
      writeFileSync(lock, "", { flag: "wx" });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    // The folder's mtime is renewed each time that the lock's holder writes or deletes a file.
    if (Math.abs(Date.now() - statSync(this.#path).mtimeMs) > STALE_LOCK_MS) rmSync(lock, { force: true });
    return false;
  }

  #replace(path: string, fill: (temporary: string) => void): void {
    mkdirSync(this.#path, { recursive: true });
    const temporary = temporaryIn(this.#path);
    try {
      fill(temporary);
      renameSync(temporary, path);
    } catch (error) {
      rmSync(temporary, { force: true });
      throw error;
    }
  }

  /** Runs `work`, and rethrows any failure as an `unwritable` error. */
  #withWriteErrors<T>(work: () => T): T {
    try {
      return work();
    } catch (cause) {
      throw unwritable(this.#path, cause);
    }
  }
}

/** Throws if the output would lie inside a skill, where the next run would pack it as assets. A hidden folder is safe. */
export function checkOutside(out: string, skills: readonly Folder[]): void {
  const real = realPlace(toAbsolute(out));
  const around = skills.find((folder) => folder.tree === disk && holds(folder.real, real));
  if (!around || /^[/\\]\./.test(real.slice(around.real.length))) return;
  const message = `${out} lies inside the skill at ${around.location}. Write somewhere else, or to a hidden folder there.`;
  throw new SkillError("unwritable", message, { path: out });
}
