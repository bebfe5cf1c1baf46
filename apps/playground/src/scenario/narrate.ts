import { styleText } from "node:util";
import { terminalText } from "@skillspool/core";

const WIDTH = Math.min(process.stdout.columns || 120, 160) - 6;

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function heading(name: string, about: string): void {
  console.log(`\n${paint(["bold", "cyan"], name)} ${paint("dim", terminalText(about))}`);
}

/** Shows a call, and the first lines of what it gave. */
export function show(call: string, result: string, most = 1): void {
  const lines = result.split("\n").filter((line) => line.trim() !== "");
  const shown = lines.slice(0, most);
  if (lines.length > most) shown.push(`… ${lines.length - most} more lines`);
  console.log(`  ${fit(call)}`);
  for (const line of shown) console.log(`    ${paint("dim", fit(line))}`);
}

export function namesLine(names: string[]): string {
  return names.join(", ") || "no skill matches";
}

function fit(line: string): string {
  const safe = terminalText(line).replaceAll("\n", " ");
  return safe.length > WIDTH ? `${safe.slice(0, WIDTH - 1)}…` : safe;
}
