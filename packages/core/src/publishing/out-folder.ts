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
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isTemporary, temporaryIn } from "../authoring/write-files.ts";
import type { Folder } from "../discovery/folder.ts";
import { SkillError } from "../errors/errors.ts";
import { unwritable } from "../node/copy-files.ts";
import { disk } from "../node/disk.ts";
import { toAbsolute } from "../node/fs.ts";
import { readPinned } from "../node/pinned.ts";
import { holds, realPlace } from "../node/real-place.ts";

const LOCK = ".skillspool-lock";
/** Milliseconds without a write, after which a lock is taken to be that of a killed run. */
const STALE_LOCK = 10_000;

/** A folder that `pack` writes in. Each file appears whole or not at all. */
export class OutFolder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = toAbsolute(path);
  }

  /** The names in the folder, which need not exist. */
  list(): string[] {
    return this.#guarded(() => (existsSync(this.#path) ? readdirSync(this.#path) : []));
  }

  /** Up to `length` bytes of a regular file. It returns none for anything else, such as a folder or a symlink. */
  read(name: string, length = Infinity): Uint8Array {
    const path = join(realPlace(this.#path), name);
    return this.#guarded(() =>
      lstatSync(path, { throwIfNoEntry: false })?.isFile()
        ? readPinned(path, Infinity, length).bytes
        : new Uint8Array(),
    );
  }

  /** Runs `work` while no other run of `pack` writes in this folder. It waits for one that does. */
  async locked<T>(work: () => T): Promise<T> {
    while (!this.#guarded(() => this.#tryLock())) await sleep(50);
    try {
      return work();
    } finally {
      rmSync(join(this.#path, LOCK), { force: true });
    }
  }

  /** The bytes of a file that is about to be replaced, or none. It throws if `pack` did not write that file. */
  readOwn(name: string, isOwn: (bytes: Uint8Array) => boolean): Uint8Array {
    const path = join(this.#path, name);
    const bytes = this.#guarded(() => (existsSync(path) ? readFileSync(path) : new Uint8Array()));
    if (bytes.length === 0 || isOwn(bytes)) return bytes;
    throw new SkillError(
      "unwritable",
      `${path} was not written by skillspool pack. Move it, or give another place.`,
      { path },
    );
  }

  /** A file that has these bytes already is left as it is, so that a deploy does not send it again. */
  write(name: string, bytes: Uint8Array): void {
    const path = join(this.#path, name);
    this.#guarded(() => {
      if (!existsSync(path) || !readFileSync(path).equals(bytes))
        this.#replace(path, (temporary) => writeFileSync(temporary, bytes));
    });
  }

  /**
   * Writes the file by which readers find the others. Servers such as nginx tell versions apart by size and whole
   * seconds, so its time is made a second later than that of the one before, at least.
   */
  publish(name: string, bytes: Uint8Array): void {
    const path = join(this.#path, name);
    this.#guarded(() => {
      const time = new Date(
        Math.max(Date.now(), (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) + 1001),
      );
      this.#replace(path, (temporary) => {
        writeFileSync(temporary, bytes, { flush: true });
        utimesSync(temporary, time, time);
      });
    });
  }

  /** Removes some files, and what a run that was killed has left. */
  remove(isOutdated: (name: string) => boolean): void {
    this.#guarded(() => {
      for (const name of readdirSync(this.#path))
        if (isOutdated(name) || isTemporary(name)) rmSync(join(this.#path, name), { force: true });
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
    // Each file that the holder writes or removes renews the folder's own time.
    if (Math.abs(Date.now() - statSync(this.#path).mtimeMs) > STALE_LOCK) rmSync(lock, { force: true });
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

  #guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (cause) {
      throw unwritable(this.#path, cause);
    }
  }
}

/** Output inside a skill would be among that skill's assets the next time. */
export function checkOutside(out: string, skills: readonly Folder[]): void {
  const real = realPlace(toAbsolute(out));
  const around = skills.find((folder) => folder.tree === disk && holds(folder.real, real));
  if (!around || /^[/\\]\./.test(real.slice(around.real.length))) return;
  const message = `${out} lies inside the skill at ${around.location}. Write somewhere else, or to a hidden folder there.`;
  throw new SkillError("unwritable", message, { path: out });
}

/** The nearest file with one of these names, in a folder or above it. */
export function findAbove(folder: string, names: readonly string[]): string | undefined {
  const here = toAbsolute(folder);
  const found = names.map((name) => join(here, name)).find((path) => existsSync(path));
  return found ?? (dirname(here) === here ? undefined : findAbove(dirname(here), names));
}

/** Whether a path is a folder in which every name starts with a dot. */
export function holdsOnlyHidden(path: string): boolean {
  const isFolder = lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  return isFolder && readdirSync(path).every((name) => name.startsWith("."));
}
