import { isAbsolute, relative, sep } from "node:path";
import { styleText } from "node:util";
import { terminalText } from "@skillspool/core";

// Importing `node:fs` would load its promise and stream APIs too.
const fs = process.getBuiltinModule("node:fs");
const MAY_BE_UNSAFE = /[^ -~\xa0-\u2029\u2070-\uffff]/;
const isDevice: Partial<Record<Stream, boolean>> = {};

type Style = Parameters<typeof styleText>[0];

/** Standard output and standard error. */
type Stream = 1 | 2;

/** Writes at once. Setting up `process.stdout` for a pipe takes longer than listing twenty skills. */
export function write(stream: Stream, data: string | Uint8Array): void {
  const terminal = terminalOf(stream);
  if (terminal) return void terminal.write(data);
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += fs.writeSync(stream, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A reader such as `head` may close the pipe early, which is no failure. A full pipe is waited for.
      if (code === "EPIPE" || code === "EOF") return;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** The stream, if it is a terminal. */
export function terminalOf(stream: Stream): NodeJS.WriteStream | undefined {
  isDevice[stream] ??= fs.fstatSync(stream).isCharacterDevice();
  const opened = isDevice[stream] ? process[stream === 1 ? "stdout" : "stderr"] : undefined;
  return opened?.isTTY ? opened : undefined;
}

/** Writes a result. Text from a skill must have been through `oneLine` or `terminalText`. */
export function print(text: string): void {
  write(1, text === "" || text.endsWith("\n") ? text : `${text}\n`);
}

/** Writes a diagnostic or a remark, apart from the results. */
export function note(text: string): void {
  write(2, `${text}\n`);
}

export function printJson(value: unknown): void {
  print(terminalText(JSON.stringify(value, undefined, 2)));
}

/** Colours text for standard output, if that is a terminal which wants colour. */
export function paint(style: Style, text: string): string {
  return paintFor(1, style, text);
}

export function paintError(style: Style, text: string): string {
  return paintFor(2, style, text);
}

/** Text from a skill or a file name, safe to put within a line. */
export function oneLine(text: string): string {
  return MAY_BE_UNSAFE.test(text) ? terminalText(text.replace(/[\t\n\r]\s*/g, " ")) : text;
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

function paintFor(stream: Stream, style: Style, text: string): string {
  return terminalOf(stream)?.hasColors() ? styleText(style, text, { validateStream: false }) : text;
}
