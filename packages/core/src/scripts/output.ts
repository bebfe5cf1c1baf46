import { decode } from "../model/utf8.ts";
import { bodyText } from "../prompt/as-text.ts";
import { MAX_RESULT_BYTES, resultShare } from "../prompt/result-size.ts";

/** The start and the end of a stream of any length. */
export class Output {
  readonly #start = new Uint8Array(MAX_RESULT_BYTES);
  readonly #end = new Uint8Array(MAX_RESULT_BYTES / 2);
  #length = 0;

  readonly add = (bytes: Uint8Array): void => {
    if (this.#length < this.#start.length)
      this.#start.set(bytes.subarray(0, this.#start.length - this.#length), this.#length);
    const last = bytes.subarray(-this.#end.length);
    this.#end.copyWithin(0, last.length);
    this.#end.set(last, this.#end.length - last.length);
    this.#length += bytes.length;
  };

  /** As much as fits in a share of a tool result, from 0 to 1. */
  text(share: number): string {
    const fits = (text: string): boolean => resultShare(bodyText(text)) <= share;
    if (this.#length <= this.#start.length) {
      const whole = decode(this.#start.subarray(0, this.#length));
      if (fits(whole)) return whole;
    }
    for (let kept = Math.min(this.#length, share * MAX_RESULT_BYTES) / 2; ; kept *= 0.9) {
      const text = this.#cut(Math.floor(kept));
      if (kept < 1 || fits(text)) return text;
    }
  }

  #cut(kept: number): string {
    const continues = (byte: number | undefined): boolean => ((byte ?? 0) & 0xc0) === 0x80;
    let [to, from] = [kept, this.#end.length - kept];
    // A character has three more bytes at most.
    for (let step = 0; step < 3 && to > 0 && continues(this.#start[to]); step++) to--;
    for (let step = 0; step < 3 && continues(this.#end[from]); step++) from++;
    const cut = this.#length - to - (this.#end.length - from);
    const note = `[${cut} bytes were cut here. For all of it, have the script write to a file.]`;
    return `${decode(this.#start.subarray(0, to))}\n${note}\n${decode(this.#end.subarray(from))}`;
  }
}
