import { terminalText } from "@skillspool/core";

/** Writes one line to standard error. Standard output belongs to the protocol. */
export function log(message: string): void {
  process.stderr.write(`skillspool-mcp: ${terminalText(message.replace(/\s*\n/g, " "))}\n`);
}

export function logError(error: unknown): void {
  log(error instanceof Error ? error.message : String(error));
}
