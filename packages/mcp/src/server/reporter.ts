import { type Diagnostic, formatDiagnostic } from "@skillspool/core";

type Report = (diagnostic: Diagnostic) => void;

const REMEMBERED = 100_000;

/** Passes each diagnostic on once, however many requests meet it. */
export function reportingOnce(report: Report | undefined): Report {
  const reported = new Set<string>();
  return (diagnostic) => {
    const key = formatDiagnostic(diagnostic);
    if (!report || reported.has(key)) return;
    if (reported.size >= REMEMBERED) reported.clear();
    reported.add(key);
    report(diagnostic);
  };
}
