import { isAbsolute, relative, sep } from "node:path";
import { styleText } from "node:util";
import { terminalText } from "@skillspool/core";

type Style = Parameters<typeof styleText>[0];

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

/** Writes a result. Text from a skill must have been through `oneLine` or `terminalText`. */
export function print(text: string): void {
  process.stdout.write(text === "" || text.endsWith("\n") ? text : `${text}\n`);
}

/** Writes a diagnostic or a remark, apart from the results. */
export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(terminalText(JSON.stringify(value, undefined, 2)));
}

/** Colours text for standard output, if that is a terminal which wants colour. */
export function paint(style: Style, text: string): string {
  return paintFor(process.stdout, style, text);
}

export function paintError(style: Style, text: string): string {
  return paintFor(process.stderr, style, text);
}

/** Text from a skill or a file name, safe to put within a line. */
export function oneLine(text: string): string {
  return /[^ -~]/.test(text) ? terminalText(text.replace(/[\t\n\r]\s*/g, " ")) : text;
}

/** A path relative to the current directory, if it lies below it. */
export function shortPath(path: string): string {
  const below = relative(".", path);
  return below === ".." || below.startsWith(`..${sep}`) || isAbsolute(below) ? path : below || ".";
}

/** A message with the paths in it shortened as {@link shortPath} does. */
export function shortMessage(message: string): string {
  const here = process.cwd() + sep;
  return oneLine(` ${message}`.replaceAll(` ${here}`, " ").slice(1));
}

export function count(amount: number, noun: string): string {
  return `${String(amount).replace(/\B(?=(?:\d{3})+$)/g, ",")} ${noun}${amount === 1 ? "" : "s"}`;
}

function paintFor(stream: NodeJS.WriteStream, style: Style, text: string): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text, { validateStream: false }) : text;
}
