import { readWhole } from "../discovery/read-record.ts";
import type { SkillRecord, WholeRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import { type Diagnostic, isError } from "../errors/diagnostic.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import type { SearchIndex } from "../search/search-index.ts";
import type { Segment } from "../search/segment.ts";
import { loadSearch } from "./late.ts";

/** What one source has learnt from reading its skills whole, which a scan does not do. Every audience shares it. */
export class Bodies {
  readonly #limits: ResolvedLimits;
  readonly #areCostly: boolean;
  /** Files that listed well but could not be read whole. An edit makes a new record, and so clears its entry. */
  readonly #problems = new Map<SkillRecord, Diagnostic>();
  #index: SearchIndex<SkillRecord> | undefined;

  /** @param areCostly - Whether reading one takes a download, so that search leaves them out. */
  constructor(limits: ResolvedLimits, areCostly: boolean) {
    this.#limits = limits;
    this.#areCostly = areCostly;
  }

  get problems(): ReadonlyMap<SkillRecord, Diagnostic> {
    return this.#problems;
  }

  /** Reads a record's file again, and notes whether it is broken. One that has vanished gives nothing. */
  async read(record: SkillRecord): Promise<WholeRecord | undefined> {
    const whole = await readWhole(record.file, this.#limits);
    const problem = whole?.diagnostics.find(isError);
    if (problem) this.#problems.set(record, problem);
    else this.#problems.delete(record);
    return whole;
  }

  /** Forgets the problems of records that a new scan no longer has. */
  keepOnly({ records }: Scan): void {
    for (const record of this.#problems.keys()) if (!records.includes(record)) this.#problems.delete(record);
  }

  /** Segments of the search index that hold the wanted records of a scan. `bodyOf` is asked for those that are new to it. */
  async index(
    wanted: readonly SkillRecord[],
    scan: Scan,
    bodyOf: (record: SkillRecord) => Promise<string | undefined>,
  ): Promise<Segment<SkillRecord>[]> {
    const { headOf, SearchIndex } = await loadSearch();
    this.#index ??= new SearchIndex();
    return this.#index.cover(wanted, scan.records, async (record) => {
      const body = this.#areCostly ? "" : await bodyOf(record);
      return body === undefined ? undefined : { ...headOf(record.entry), body };
    });
  }
}
