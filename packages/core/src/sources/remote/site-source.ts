import type { SkillFile } from "../../discovery/folder.ts";
import type { SkillRecord } from "../../discovery/record.ts";
import type { Scan } from "../../discovery/scan.ts";
import { affectsOneFile, type Tree } from "../../discovery/tree.ts";
import { type Diagnostic, errorAt, sameDiagnostics } from "../../errors/diagnostic.ts";
import { excerpt, InvalidSourceError, SkillError } from "../../errors/errors.ts";
import type { ResolvedLimits } from "../../model/limits.ts";
import { Pace } from "../../model/pace.ts";
import { LONGEST_NAME } from "../../model/skill.ts";
import { compareText } from "../../model/text.ts";
import { CustomTree } from "../custom/custom-tree.ts";
import { embedded } from "../custom/embedded.ts";
import { isPlainName } from "../custom/file-list.ts";
import { type Source, StaleError } from "../source.ts";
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
  readonly #indexCache: IndexCache;
  readonly #downloads: Downloads;
  readonly #emptyTree: Tree;
  #index: Index | undefined;
  /** Caches the skills by the JSON of their index entries, so that an unchanged skill stays the same object. */
  #skillsByEntry = new Map<string, RemoteSkill>();
  #skillsByFile = new Map<SkillFile, RemoteSkill>();
  #entryErrors: Diagnostic[] = [];
  #lastScan: Scan | undefined;
  /** The end of the queue of calls to `#adopt`, which must not overlap. */
  #adopting: Promise<unknown> = Promise.resolve();

  constructor(location: string, client: SiteClient, cache: IndexCache) {
    this.limits = client.limits;
    this.#location = location;
    this.#client = client;
    this.#indexCache = cache;
    this.#downloads = new Downloads(client.limits);
    this.#emptyTree = new CustomTree(embedded({}), client.limits);
  }

  async scan(): Promise<Scan> {
    const index = await this.#indexCache.current().catch((error) => {
      throw this.#toSourceError(error);
    });
    await this.#adopt(index);
    const skills = [...this.#skillsByFile.values()];
    const diagnostics = this.#entryErrors.concat(skills.flatMap((skill) => skill.diagnostics));
    if (this.#indexCache.outage) diagnostics.push(this.#staleWarning(this.#indexCache.outage));
    const last = this.#lastScan;
    const isSame =
      last?.records.length === skills.length && skills.every(({ record }, at) => record === last.records[at]);
    if (isSame && sameDiagnostics(last.diagnostics, diagnostics)) return last;
    this.#lastScan = { records: skills.map(({ record }) => record), diagnostics };
    return this.#lastScan;
  }

  async open(record: SkillRecord): Promise<SkillFile> {
    const skill = this.#checkFresh(record);
    try {
      // A legacy skill has no digest, so it is downloaded again after each revalidation of the index.
      const key = skill.artifact.cacheKey ?? `${this.#indexCache.loadCount} ${record.file.real}`;
      const tree = await this.#downloads.open(key, skill.artifact);
      const file = await skill.adoptDownload(tree);
      this.#checkFresh(record);
      return file;
    } catch (cause) {
      if (!affectsOneFile(cause)) throw cause;
      // A failed download may mean that the index is stale. If the index fails too, the next scan reports it.
      await this.#indexCache.revalidate().then(
        (index) => this.#adopt(index),
        () => undefined,
      );
      this.#checkFresh(record);
      throw new RemoteError(reasonOf(cause), { cause });
    }
  }

  /** Returns a record's skill. It throws `StaleError` if the record has been replaced, or access has been refused. */
  #checkFresh(record: SkillRecord): RemoteSkill {
    const skill = this.#skillsByFile.get(record.file);
    if (skill?.record !== record || this.#indexCache.refusal) throw new StaleError(this, record);
    return skill;
  }

  /** Updates the skills from an index, unless they already come from it. */
  #adopt(index: Index): Promise<void> {
    const adopted = this.#adopting.then(() => this.#readEntries(index));
    this.#adopting = adopted.catch(() => undefined);
    return adopted;
  }

  async #readEntries(index: Index): Promise<void> {
    if (index === this.#index) return;
    const skills = new Map<string, RemoteSkill>();
    const entryErrors: Diagnostic[] = [];
    await new Pace().each(index.entries, (entry) => {
      const { name, description, type, url, digest, files, skillspool } = entry;
      const key = JSON.stringify([index.url.href, name, description, type, url, digest, files, skillspool]);
      try {
        skills.set(key, this.#skillsByEntry.get(key) ?? this.#toSkill(entry, index));
      } catch (error) {
        if (!(error instanceof SkillError)) throw error;
        const shown = excerpt(String(name));
        const message = `the index's entry for ${shown} is left out: ${reasonOf(error)}.`;
        entryErrors.push(errorAt(`${this.#location}/${shown}`, "bad-entry", message));
      }
    });
    const sorted = [...skills.values()].sort((a, b) => compareText(a.record.entry.name, b.record.entry.name));
    this.#index = index;
    this.#skillsByEntry = skills;
    this.#skillsByFile = new Map(sorted.map((skill) => [skill.record.file, skill]));
    this.#entryErrors = entryErrors;
  }

  #toSkill(entry: Record<string, unknown>, index: Index): RemoteSkill {
    const { name, description } = entry;
    if (typeof name !== "string" || !isPlainName(name) || name.length > LONGEST_NAME)
      throw new RemoteError("its name is missing, or is not a valid folder name");
    const { header, bodySize } = Object(index.hasSkillspoolFields ? entry.skillspool : undefined);
    const indexed = {
      name: name.normalize(),
      location: `${this.#location}/${name}`,
      header: { ...header, name, description: typeof description === "string" ? description : "" },
      bodySize: Number(bodySize) || 0,
    };
    return new RemoteSkill(indexed, artifactOf(entry, index, this.#client), this.#emptyTree, this.limits);
  }

  #staleWarning(outage: RemoteError): Diagnostic {
    const message = `${reasonOf(outage)}. The cached index is used for up to an hour.`;
    return { severity: "warning", code: "stale-index", message, path: this.#location };
  }

  #toSourceError(cause: unknown): unknown {
    if (!(cause instanceof SkillError)) return cause;
    const reason = cause instanceof RemoteError && cause.status === 404 ? "missing" : "unreadable";
    const message = `cannot use the index of ${this.#location}: ${reasonOf(cause)}.`;
    return new InvalidSourceError(reason, message, { cause, path: this.#location });
  }
}
