import type { SkillRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import type { Link } from "../discovery/tree.ts";
import { type Diagnostic, errorAt, sameDiagnostics } from "../errors/diagnostic.ts";
import { excerpt, InvalidSourceError, SkillError } from "../errors/errors.ts";
import { Pace } from "../model/pace.ts";
import { LONGEST_NAME } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import { isPlainName } from "../sources/file-list.ts";
import type { Provider } from "../sources/provider.ts";
import { artifactOf } from "./artifact.ts";
import { Downloads } from "./downloads.ts";
import { RemoteError, reasonOf } from "./faults.ts";
import type { Index, IndexCache } from "./index-cache.ts";
import { RemoteSkill, type SkillSite } from "./remote-skill.ts";
import type { SiteClient } from "./site-client.ts";

/** The provider for a published site. A scan reads its index, and no skill. */
export class RemoteProvider implements Provider {
  readonly links: readonly Link[] = [];
  readonly hasCostlyBodies = true;
  readonly #location: string;
  readonly #client: SiteClient;
  readonly #cache: IndexCache;
  readonly #site: SkillSite;
  #index: Index | undefined;
  #confirmations = 0;
  /** By the text of their entries, so that one that is unchanged stays the same object. */
  #skills = new Map<string, RemoteSkill>();
  #problems: Diagnostic[] = [];
  #records: SkillRecord[] | undefined;
  #last: Scan | undefined;
  #adopting: Promise<unknown> = Promise.resolve();

  constructor(location: string, client: SiteClient, cache: IndexCache) {
    this.#location = location;
    this.#client = client;
    this.#cache = cache;
    this.#site = {
      limits: client.limits,
      downloads: new Downloads(client.limits),
      // Whoever wanted the skill gets its own failure. The next scan meets the index's, if it lasts.
      onFailure: () =>
        cache.recheck().then(
          (index) => this.#adopt(index),
          () => undefined,
        ),
      refusal: () => cache.refusal,
      onNewRecord: () => {
        this.#records = undefined;
      },
    };
  }

  async scan(): Promise<Scan> {
    await this.#adopt(await this.#cache.current().catch((error) => Promise.reject(this.#failure(error))));
    const { outage, confirmations } = this.#cache;
    if (confirmations !== this.#confirmations) {
      this.#confirmations = confirmations;
      for (const skill of this.#skills.values()) if (skill.expire()) this.#records = undefined;
    }
    this.#records ??= [...this.#skills.values()]
      .map(({ record }) => record)
      .sort((a, b) => compareText(a.entry.name, b.entry.name));
    const diagnostics = [...this.#problems];
    for (const skill of this.#skills.values()) diagnostics.push(...skill.diagnostics);
    if (outage) diagnostics.push(this.#stale(outage));
    if (this.#last?.records !== this.#records || !sameDiagnostics(this.#last.diagnostics, diagnostics))
      this.#last = { records: this.#records, diagnostics };
    return this.#last;
  }

  async scanSkipped(): Promise<readonly SkillRecord[]> {
    return [];
  }

  isCheap(): boolean {
    return true;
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
    for (const [key, skill] of this.#skills) skill.isGone = !skills.has(key);
    [this.#index, this.#skills, this.#problems, this.#records] = [index, skills, problems, undefined];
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
    return new RemoteSkill(listing, artifactOf(entry, index, this.#client), this.#site);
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
