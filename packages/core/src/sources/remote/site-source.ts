import type { SkillFile } from "../../discovery/folder.ts";
import type { SkillRecord } from "../../discovery/record.ts";
import type { Scan } from "../../discovery/scan.ts";
import type { Tree } from "../../discovery/tree.ts";
import { affectsOneFile } from "../../discovery/tree.ts";
import { type Diagnostic, errorAt, sameDiagnostics } from "../../errors/diagnostic.ts";
import { excerpt, InvalidSourceError, SkillError } from "../../errors/errors.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import { Pace } from "../../model/pace.ts";
import { LONGEST_NAME } from "../../model/skill.ts";
import { compareText } from "../../model/text.ts";
import { CustomTree } from "../custom/custom-tree.ts";
import { embedded } from "../custom/embedded.ts";
import { isPlainName } from "../custom/file-list.ts";
import type { Source } from "../source.ts";
import { StaleError } from "../source.ts";

import { artifactOf } from "./artifact.ts";
import { Downloads } from "./downloads.ts";
import { RemoteError, reasonOf } from "./faults.ts";
import type { Index, IndexCache } from "./index-cache.ts";
import { RemoteSkill } from "./remote-skill.ts";
import type { SiteClient } from "./site-client.ts";

/** A published site. A scan reads its index, and a skill is downloaded when it is first opened. */
export class SiteSource implements Source {
  readonly kind = "remote";
  readonly limits: ResolvedLimits;
  readonly #location: string;
  readonly #client: SiteClient;
  readonly #cache: IndexCache;
  readonly #downloads: Downloads;
  readonly #emptyTree: Tree;
  #index: Index | undefined;
  /** By the text of their entries, so that a skill that is unchanged stays the same object. */
  #skills = new Map<string, RemoteSkill>();
  #skillsByFile = new Map<SkillFile, RemoteSkill>();
  #problems: Diagnostic[] = [];
  #last: Scan | undefined;
  #adopting: Promise<unknown> = Promise.resolve();

  constructor(location: string, client: SiteClient, cache: IndexCache) {
    this.limits = client.limits;
    this.#location = location;
    this.#client = client;
    this.#cache = cache;
    this.#downloads = new Downloads(client.limits);
    this.#emptyTree = new CustomTree(embedded({}), client.limits);
  }

  async scan(): Promise<Scan> {
    await this.#adopt(await this.#cache.current().catch((error) => Promise.reject(this.#failure(error))));
    const skills = [...this.#skillsByFile.values()];
    const diagnostics = this.#problems.concat(skills.flatMap((skill) => skill.diagnostics));
    if (this.#cache.outage) diagnostics.push(this.#stale(this.#cache.outage));
    const last = this.#last;
    const isSame =
      last?.records.length === skills.length && skills.every(({ record }, at) => record === last.records[at]);
    if (isSame && sameDiagnostics(last.diagnostics, diagnostics)) return last;
    this.#last = { records: skills.map(({ record }) => record), diagnostics };
    return this.#last;
  }

  async open(record: SkillRecord): Promise<SkillFile> {
    const skill = this.#current(record);
    try {
      const { digest } = skill.artifact;
      // Files that no digest vouches for are downloaded again each time that the server has confirmed the index.
      const key = digest ?? `${this.#cache.confirmations} ${record.file.real}`;
      const file = await skill.fileIn(await this.#downloads.open(key, skill.artifact));
      this.#current(record);
      return file;
    } catch (cause) {
      if (!affectsOneFile(cause)) throw cause;
      // A failed download may mean that the index is out of date. If the index fails too, the next scan says so.
      await this.#cache.recheck().then(
        (index) => this.#adopt(index),
        () => undefined,
      );
      this.#current(record);
      throw new RemoteError(reasonOf(cause), { cause });
    }
  }

  /** Returns a record's skill, and throws unless the site still has it in that form. */
  #current(record: SkillRecord): RemoteSkill {
    const skill = this.#skillsByFile.get(record.file);
    if (skill?.record !== record || this.#cache.refusal) throw new StaleError(this, record);
    return skill;
  }

  #adopt(index: Index): Promise<void> {
    const adopted = this.#adopting.then(() => (index === this.#index ? undefined : this.#readEntries(index)));
    this.#adopting = adopted.catch(() => undefined);
    return adopted;
  }

  async #readEntries(index: Index): Promise<void> {
    const skills = new Map<string, RemoteSkill>();
    const problems: Diagnostic[] = [];
    await new Pace().each(index.entries, (entry) => {
      const { name, description, type, url, digest, files, skillspool } = entry;
      const key = JSON.stringify([index.url.href, name, description, type, url, digest, files, skillspool]);
      try {
        skills.set(key, this.#skills.get(key) ?? this.#toSkill(entry, index));
      } catch (error) {
        if (!(error instanceof SkillError)) throw error;
        const shown = excerpt(String(name));
        const message = `the index's entry for ${shown} is left out: ${reasonOf(error)}.`;
        problems.push(errorAt(`${this.#location}/${shown}`, "bad-entry", message));
      }
    });
    const sorted = [...skills.values()].sort((a, b) => compareText(a.record.entry.name, b.record.entry.name));
    this.#index = index;
    this.#skills = skills;
    this.#skillsByFile = new Map(sorted.map((skill) => [skill.record.file, skill]));
    this.#problems = problems;
  }

  #toSkill(entry: Record<string, unknown>, index: Index): RemoteSkill {
    const { name, description } = entry;
    if (typeof name !== "string" || !isPlainName(name) || name.length > LONGEST_NAME)
      throw new RemoteError("its name is missing, or could not be a folder's");
    const { header, bodySize } = Object(index.isOurs ? entry.skillspool : undefined);
    const listing = {
      name: name.normalize(),
      location: `${this.#location}/${name}`,
      header: { ...header, name, description: typeof description === "string" ? description : "" },
      bodySize: Number(bodySize) || 0,
    };
    return new RemoteSkill(listing, artifactOf(entry, index, this.#client), this.#emptyTree, this.limits);
  }

  #stale(outage: RemoteError): Diagnostic {
    const message = `${reasonOf(outage)}. The last list is used for up to an hour.`;
    return { severity: "warning", code: "stale-index", message, path: this.#location };
  }

  #failure(cause: unknown): unknown {
    if (!(cause instanceof SkillError)) return cause;
    const reason = cause instanceof RemoteError && cause.status === 404 ? "missing" : "unreadable";
    const message = `cannot use the index of ${this.#location}: ${reasonOf(cause)}.`;
    return new InvalidSourceError(reason, message, { cause, path: this.#location });
  }
}
