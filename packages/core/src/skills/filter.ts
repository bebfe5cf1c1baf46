import type { SkillRecord, WholeRecord } from "../discovery/record.ts";
import type { Scan } from "../discovery/scan.ts";
import { affectsOneFile } from "../discovery/tree.ts";
import { excerpt } from "../errors/errors.ts";
import type { Exclusion } from "../matching/name-filter.ts";
import { Pace } from "../model/pace.ts";
import type { SkillEntry } from "../model/skill.ts";
import { detach } from "../model/text.ts";
import type { Fences } from "../parse/fences.ts";
import { readFrontmatter } from "../parse/frontmatter.ts";
import { type Source, StaleError } from "../sources/source.ts";
import type { SkillFilter } from "./options.ts";
import { readSkillFile } from "./read-skill-file.ts";

/** One pass over a scan's headers. Its result is a copy of the scan, so that a later pass gives a new view. */
interface Pass {
  scan: Scan;
  pending: Promise<Scan>;
  /** During a retry it is that of the pass before, so that no request waits for a download that hangs. */
  result: Scan | undefined;
  /** When the headers that could not be read are due to be tried again. */
  retryAt: number;
}

const RETRY_MS = 1000;
const REJECTED: Exclusion = { option: "filter", patterns: [] };

/** Every filter shares these, so a header is parsed once for all tenants. */
const headers = new WeakMap<SkillRecord, { text: string; frontmatter: Record<string, unknown> }>();
const passes = new WeakMap<Source, Pass>();

/** Returns why `filter` leaves a skill out, if it does. A skill that it cannot judge is left out. */
export function applyFilter(
  filter: SkillFilter,
  record: SkillRecord,
  entry: SkillEntry,
): Exclusion | undefined {
  const frontmatter = headers.get(record)?.frontmatter;
  if (!frontmatter) return failure(`its header cannot be read: ${record.readError?.message ?? "try again."}`);
  try {
    const verdict: unknown = filter({ ...entry, frontmatter });
    if (!(verdict instanceof Promise)) return verdict ? undefined : REJECTED;
    verdict.catch(() => undefined);
    return failure("the filter returned a promise. Make it synchronous.");
  } catch (error) {
    return failure(`the filter threw "${excerpt(String(Object(error).message ?? error))}".`);
  }
}

function failure(reason: string): Exclusion {
  return { ...REJECTED, failure: `the filter cannot judge this skill, so it is left out, since ${reason}` };
}

/**
 * Returns a scan whose headers have been read, for `applyFilter`.
 *
 * @param rescan - Is called if a file turns out to differ from the scan.
 */
export async function withHeaders(source: Source, scan: Scan, rescan: () => Promise<Scan>): Promise<Scan> {
  for (let attempt = 1; ; attempt++) {
    try {
      const pass = passOver(source, scan);
      return pass.result ?? (await pass.pending);
    } catch (error) {
      if (!(error instanceof StaleError) || !error.mayRetryAfter(attempt)) throw error;
      scan = await rescan();
    }
  }
}

/** What `withHeaders` returned for a scan, if it has. */
export function lastWithHeaders(source: Source, scan: Scan | undefined): Scan | undefined {
  const pass = passes.get(source);
  return pass?.scan === scan ? pass?.result : undefined;
}

/** Throws `StaleError` if a file's header is not the one that the filters judged. */
export function checkJudged(source: Source, record: SkillRecord, now: WholeRecord): void {
  if (headers.get(record)?.text === headerText(now)) return;
  headers.delete(record);
  passes.delete(source);
  throw new StaleError(source, record);
}

function passOver(source: Source, scan: Scan): Pass {
  const last = passes.get(source);
  if (last?.scan === scan && Date.now() < last.retryAt) return last;
  // Passes do not overlap, or two of them would parse the same headers.
  const read = (): Promise<void> => readHeaders(source, scan);
  const pending = Promise.resolve(last?.pending)
    .then(read, read)
    .then(() => {
      if (scan.records.some(isUnread)) pass.retryAt = Date.now() + RETRY_MS;
      pass.result = { ...scan };
      return pass.result;
    });
  const pass: Pass = { scan, pending, result: lastWithHeaders(source, scan), retryAt: Infinity };
  pending.catch(() => {
    pass.retryAt = 0;
  });
  passes.set(source, pass);
  return pass;
}

async function readHeaders(source: Source, scan: Scan): Promise<void> {
  let stale: StaleError | undefined;
  await new Pace().each(scan.records.filter(isUnread), async (record) => {
    try {
      const read = await readSkillFile(source, record);
      const text = detach(headerText(read));
      const frontmatter = readFrontmatter(text, read.whole.fences as Fences, read.entry);
      headers.set(record, { text, frontmatter: deepFreeze(frontmatter) });
    } catch (error) {
      // The pass goes on, so that one rescan serves for all the stale files.
      if (error instanceof StaleError) stale = error;
      else if (!affectsOneFile(error)) throw error;
    }
  });
  if (stale) throw stale;
}

function isUnread(record: SkillRecord): boolean {
  return record.loads && !headers.has(record);
}

function headerText({ whole }: WholeRecord): string {
  return whole.text.slice(0, whole.fences?.close);
}

/** One tenant's filter must not change what another's is given. */
function deepFreeze<T>(value: T): T {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  for (const item of Object.values(value)) deepFreeze(item);
  return Object.freeze(value);
}
