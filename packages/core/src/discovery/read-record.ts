import { sameDiagnostics, unreadable } from "../errors/diagnostic.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import type { Awaitable } from "../model/pace.ts";
import { type FileContent, type FileState, sameState } from "../model/skill-source.ts";
import { emptyHeader, type Parsed } from "../parse/header.ts";
import { failed, fileTooLarge, parseHead, parseWhole } from "../parse/read-bytes.ts";
import { locationOf, type SkillFile } from "./folder.ts";
import { type SkillRecord, toRecord, type WholeRecord } from "./record.ts";
import { andThen, orElse } from "./task.ts";
import { isLocal } from "./tree.ts";

/** Enough for the header of nearly every real skill. */
const FIRST_READ = 2048;
const NO_STATE: FileState = { size: -1, version: 0 };

/** Reads only as much of each file as its header takes. A file that has vanished gives nothing. */
export class HeadReader {
  readonly #limits: ResolvedLimits;
  /** A tree that need not wait puts each first read here, and it is parsed before the next begins. */
  readonly #scratch = new Uint8Array(FIRST_READ);

  constructor(limits: ResolvedLimits) {
    this.#limits = limits;
  }

  /** Gives the file's last record if the file is unchanged, and otherwise a new one. */
  refresh(file: SkillFile): Awaitable<SkillRecord | undefined> {
    const before = file.record;
    if (!before) return this.#read(file, FIRST_READ);
    // If the state cannot be had, reading the file finds out why.
    const state = orElse(
      () => file.folder.tree.stat(file.real),
      (error) => {
        if (isLocal(error)) return NO_STATE;
        throw error;
      },
    );
    return andThen(state, (now) => {
      if (!now) return undefined;
      if (now === NO_STATE || !sameState(before, now)) return this.#readAgain(before);
      return before.recent ? this.#compareBytes(before, before.recent, now) : before;
    });
  }

  #readAgain(before: SkillRecord): Awaitable<SkillRecord | undefined> {
    return andThen(this.#read(before.file, FIRST_READ), (record) => {
      const failsAgain = record && !record.loads && !before.recent && sameState(before, record);
      return failsAgain && sameDiagnostics(before.diagnostics, record.diagnostics) ? before : record;
    });
  }

  /** The state of a file that was so new proves nothing, so its content decides. */
  #compareBytes(before: SkillRecord, bytes: Uint8Array, now: FileState): Awaitable<SkillRecord | undefined> {
    const settled = !isRecent(now);
    return andThen(this.#read(before.file, this.#limits.skillBytes), (read) => {
      const same =
        read?.recent?.length === bytes.length && read.recent.every((byte, at) => byte === bytes[at]);
      const record = same ? before : read;
      if (record && settled) record.recent = undefined;
      return record;
    });
  }

  #read(file: SkillFile, length: number): Awaitable<SkillRecord | undefined> {
    const { tree, enclosingSkill } = file.folder;
    try {
      // A skill could swap one of its own folders for a link, to have someone else's header listed.
      const content =
        enclosingSkill === undefined
          ? tree.read(file.real, length, this.#scratch)
          : tree.readPinned(file.real, this.#limits.skillBytes, length);
      return content instanceof Promise
        ? this.#parseLater(file, length, content)
        : this.#parse(file, length, content);
    } catch (error) {
      return unopened(file, error);
    }
  }

  #parseLater(
    file: SkillFile,
    length: number,
    content: Promise<FileContent | undefined>,
  ): Promise<SkillRecord | undefined> {
    return content.then(
      (arrived) => this.#parse(file, length, arrived),
      (error) => unopened(file, error),
    );
  }

  #parse(
    file: SkillFile,
    length: number,
    content: FileContent | undefined,
  ): Awaitable<SkillRecord | undefined> {
    if (!content) return undefined;
    const { bytes, size } = content;
    const limits = this.#limits;
    const place = { path: locationOf(file), limits };
    if (size > limits.skillBytes)
      return toRecord(file, place.path, emptyHeader([fileTooLarge(place)]), content);
    const hasAll = length >= limits.skillBytes;
    if (!hasAll && isRecent(content)) return this.#read(file, limits.skillBytes);

    // A file that ends early may have shrunk since its size was taken.
    const parsed = parseHead(bytes, bytes.length < length ? bytes.length : size, place);
    if (!parsed) return this.#read(file, limits.frontmatterBytes + 1);
    const record = toRecord(file, place.path, parsed.header, content);
    if (hasAll) record.recent = new Uint8Array(bytes);
    return record;
  }
}

/** Reads and decodes all of a file. One that has vanished gives nothing. */
export function readWhole(file: SkillFile, limits: ResolvedLimits): Awaitable<WholeRecord | undefined> {
  const place = { path: locationOf(file), limits };
  const toWhole = (whole: Parsed, state: FileState, cause?: unknown): WholeRecord =>
    Object.assign(toRecord(file, place.path, whole.header, state), { whole, cause });
  const parse = (content: FileContent): WholeRecord =>
    toWhole(
      content.size > limits.skillBytes ? failed(fileTooLarge(place)) : parseWhole(content.bytes, place),
      content,
    );
  return orElse(
    () => andThen(file.folder.tree.readPinned(file.real, limits.skillBytes), (read) => read && parse(read)),
    (error) => {
      if (!isLocal(error)) throw error;
      return toWhole(failed(unreadable(place.path, error)), NO_STATE, error.cause ?? error);
    },
  );
}

/** File clocks tick every 1 to 16 ms or, on the file systems that give whole seconds, every 2 s. */
export function isRecent({ changedAt }: FileState): boolean {
  if (changedAt === undefined) return false;
  const age = Math.abs(Date.now() - changedAt);
  return age < 20 || (age < 2000 && changedAt % 1000 === 0);
}

function unopened(file: SkillFile, error: unknown): SkillRecord {
  if (!isLocal(error)) throw error;
  const path = locationOf(file);
  return toRecord(file, path, emptyHeader([unreadable(path, error)]), NO_STATE);
}
