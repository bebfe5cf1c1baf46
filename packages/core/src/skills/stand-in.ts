import type { Scan } from "../discovery/scan.ts";
import { type Diagnostic, errorAt, sameDiagnostics } from "../errors/diagnostic.ts";
import { InvalidSourceError } from "../errors/errors.ts";
import { RootError } from "../errors/root-errors.ts";
import type { Source } from "../sources/source.ts";

const OUTAGE_GRACE_MS = 60 * 60_000;
const NO_SKILLS: Scan = { records: [], diagnostics: [] };

/**
 * Returns the scan that stands in for an optional source that has failed, which is `previous` itself if nothing is new.
 * A folder is optional only in being missing or unusable as a root, so any other failure of a folder is thrown.
 */
export function standInFor(source: Source, error: unknown, lastGood?: Scan, previous?: Scan): Scan {
  const isFolder = source.kind === "folder";
  if (!(error instanceof InvalidSourceError) || (isFolder && !(error instanceof RootError))) throw error;
  const { message, reason, path = "" } = error;
  const base = (isFolder ? undefined : lastGood) ?? NO_SKILLS;
  const diagnostics: Diagnostic[] = [...base.diagnostics];
  if (!isFolder) {
    const effect = lastGood ? "Its last skills are used for up to an hour." : "It has no skills meanwhile.";
    diagnostics.push({ severity: "warning", code: "source-failed", message: `${message} ${effect}`, path });
  } else if (reason !== "missing") diagnostics.push(errorAt(path, "invalid-source", message));
  const isSame = previous?.records === base.records && sameDiagnostics(previous.diagnostics, diagnostics);
  return isSame ? previous : { records: base.records, diagnostics };
}

/** Whether a source's last scan may no longer be served: it is an hour old, or a site has refused the credential. */
export function isLastScanVoid(error: unknown, seenAt: number): boolean {
  const { status, expired } = Object(Object(error).cause);
  return Date.now() - seenAt >= OUTAGE_GRACE_MS || expired === true || status === 401 || status === 403;
}
