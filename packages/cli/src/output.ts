import { terminalText } from "@skillspool/core";
import { fs, nodePath, util } from "./built-ins.ts";

const { isAbsolute, relative, sep } = nodePath;
const { styleText } = util;
const MAY_BE_UNSAFE = /[^ -~\xa0-\u2029\u2070-\uffff]/;
/** GitHub takes a line that starts with `::` for a command, and `##[` anywhere; Azure takes `##vso[`. */
const LINE_AS_COMMAND = /^([^\S\n]*):(?=:(?!:))/gm;
const MARK_AS_COMMAND = /#(?=#(?:vso)?\[)/g;
const streams: Partial<Record<Stream, NodeJS.WriteStream>> = {};
const isDevice: Partial<Record<Stream, boolean>> = {};

type Style = Parameters<typeof styleText>[0];

/** Standard output and standard error. */
type Stream = 1 | 2;

/** Output could not be written, as on a full disk. */
export class OutputError extends Error {}

/** Writes at once. Setting up `process.stdout` for a pipe takes longer than listing twenty skills. */
export function write(stream: Stream, data: string | Uint8Array): void {
  const opened = terminalOf(stream) ?? streams[stream];
  if (opened) return void opened.write(data);
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  let written = 0;
  try {
    while (written < bytes.length) written += fs.writeSync(stream, bytes, written);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    // A reader such as `head` may close the pipe early, which is no failure.
    if (code === "EPIPE" || code === "EOF") return;
    if (code !== "EAGAIN")
      throw new OutputError(`cannot write the output (${code}). Check that the disk has room.`, { cause });
    // The pipe is full, so from here on a stream waits for it.
    streams[stream] = process[stream === 1 ? "stdout" : "stderr"].on("error", () => {});
    write(stream, bytes.subarray(written));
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
  write(1, withoutCommands(text === "" || text.endsWith("\n") ? text : `${text}\n`));
}

/** Writes a diagnostic or a remark, apart from the results. */
export function note(text: string): void {
  write(2, withoutCommands(`${text}\n`));
}

/** Escapes what a CI runner would act on, as `terminalText` does, so JSON keeps its meaning. */
export function withoutCommands(text: string): string {
  const lines = text.includes("::") ? text.replace(LINE_AS_COMMAND, "$1\\u003a") : text;
  return lines.includes("##") ? lines.replace(MARK_AS_COMMAND, "\\u0023") : lines;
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

/** A path relative to the current directory, or another, if it lies below it. */
export function shortPath(path: string, from = "."): string {
  if (path.includes("://")) return path;
  const below = relative(from, path);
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
