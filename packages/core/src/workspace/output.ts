import { concatBytes } from "../model/bytes.ts";
import { withoutTagCharacters } from "../model/tag-characters.ts";
import { decode, encode } from "../model/utf8.ts";
import type { CommandOutput, CommandResult } from "../model/workspace.ts";
import { bodyText } from "../prompt/as-text.ts";
import { MAX_RESULT_BYTES, resultShare } from "../prompt/result-size.ts";

/** Standard error gets up to this share of a tool result, and the two outputs together up to the second. */
const ERROR_SHARE = 0.3;
const OUTPUT_SHARE = 0.88;
const CUT_NOTE = /\n\[(\d+) bytes were cut here\.[^\n]*\]\n/;
const LONGEST_NOTE = cutNote(Number.MAX_SAFE_INTEGER).length;

/** Collects a stream of any length, and keeps its start and its end. */
export class Output {
  readonly #maxBytes: number;
  readonly #start: Uint8Array[] = [];
  readonly #end: Uint8Array[] = [];
  #endLength = 0;
  #length = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  readonly add = (chunk: Uint8Array): void => {
    if (this.#length < this.#maxBytes) this.#start.push(chunk);
    this.#length += chunk.length;
    this.#end.push(chunk);
    this.#endLength += chunk.length;
    while (this.#endLength - (this.#end[0]?.length ?? 0) > this.#maxBytes)
      this.#endLength -= this.#end.shift()?.length ?? 0;
  };

  /** The first `maxBytes` of the stream. */
  bytes(): Uint8Array {
    return concatBytes(this.#start).subarray(0, this.#maxBytes);
  }

  /** The stream as text of at most `maxBytes`, with a note in place of what was cut. */
  text(): string {
    if (this.#length <= this.#maxBytes) return decode(this.bytes());
    const half = Math.floor((this.#maxBytes - LONGEST_NOTE) / 2);
    return half > 0
      ? joinEnds(this.bytes(), concatBytes(this.#end), half, this.#length)
      : decode(this.bytes());
  }
}

/** Cuts the middle of a command's outputs, so that together they fit in one tool result. */
export function toCommandResult({ exitCode, stdout, stderr }: CommandOutput): CommandResult {
  const errors = fitOutput(stderr, ERROR_SHARE);
  const output = fitOutput(stdout, OUTPUT_SHARE - resultShare(bodyText(errors)));
  return { exitCode, stdout: output, stderr: errors, timedOut: exitCode === null };
}

function fitOutput(given: string, share: number): string {
  const text = withoutTagCharacters(given);
  const fits = (candidate: string): boolean => resultShare(bodyText(candidate)) <= share;
  if (text.length <= MAX_RESULT_BYTES && fits(text)) return text;
  // The workspace may have cut the middle already, and the new note counts that too.
  const [note = "", cut = 0] = CUT_NOTE.exec(text) ?? [];
  const bytes = encode(text.replace(note, ""));
  for (let half = Math.min(bytes.length, share * MAX_RESULT_BYTES) / 2; ; half *= 0.9) {
    const shorter = joinEnds(bytes, bytes, Math.floor(half), bytes.length + Number(cut));
    if (half < 1 || fits(shorter)) return shorter;
  }
}

/** Joins up to `length` bytes from the start of a stream and as many from its end, without splitting a character. */
function joinEnds(start: Uint8Array, end: Uint8Array, length: number, total: number): string {
  const continuesCharacter = (byte = 0): boolean => (byte & 0xc0) === 0x80;
  let to = length;
  let from = end.length - length;
  // A character has three more bytes at most.
  for (let step = 0; step < 3 && to > 0 && continuesCharacter(start[to]); step++) to--;
  for (let step = 0; step < 3 && continuesCharacter(end[from]); step++) from++;
  return (
    decode(start.subarray(0, to)) + cutNote(total - to - (end.length - from)) + decode(end.subarray(from))
  );
}

function cutNote(bytes: number): string {
  return `\n[${bytes} bytes were cut here. For all of it, send the output to a file.]\n`;
}
