import {
  existsSync,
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
import type { Folder } from "../discovery/folder.ts";
import { SkillError } from "../errors/errors.ts";
import { unwritable } from "./copy-files.ts";
import { disk } from "./disk.ts";
import { toAbsolute } from "./folder-source.ts";
import { holds, realPlace } from "./real-place.ts";
import { isTemporary, temporaryIn } from "./write-files.ts";

/** A folder that `pack` writes in. Each file appears whole or not at all. */
export class OutFolder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = toAbsolute(path);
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
