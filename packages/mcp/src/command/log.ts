import { type Diagnostic, formatDiagnostic, terminalText } from "@skillspool/core";

const NAMED_COPIES = 10;

/** Writes one line to standard error. Standard output belongs to the protocol. */
export function log(message: string): void {
  process.stderr.write(`skillspool-mcp: ${terminalText(message.replace(/\s*\n/g, " "))}\n`);
}

export function logError(error: unknown): void {
  log(error instanceof Error ? error.message : String(error));
}

/** Logs diagnostics. A repository may hold hundreds of copies of its skills, so only the first few are named. */
export function diagnosticLogger(): (diagnostic: Diagnostic) => void {
  let shadowed = 0;
  return (diagnostic) => {
    const count = diagnostic.code === "shadowed" ? ++shadowed : 0;
    if (count <= NAMED_COPIES) log(`${diagnostic.severity}: ${formatDiagnostic(diagnostic)}`);
    else if (count === NAMED_COPIES + 1)
      log("warning: more skills are shadowed. To see them, run skillspool validate.");
  };
}
