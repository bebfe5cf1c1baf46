import { decode } from "./utf8.ts";

const DIGITS = Uint8Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", (digit) =>
  digit.charCodeAt(0),
);
const PADDING = "=".charCodeAt(0);

/** Encodes with web APIs only. `btoa` needs a binary string, and building one is slower than this loop. */
export function toBase64(bytes: Uint8Array): string {
  const { length } = bytes;
  const ascii = new Uint8Array(Math.ceil(length / 3) * 4);
  for (let from = 0, to = 0; from < length; from += 3, to += 4) {
    const bits = ((bytes[from] ?? 0) << 16) | ((bytes[from + 1] ?? 0) << 8) | (bytes[from + 2] ?? 0);
    ascii[to] = DIGITS[bits >> 18] as number;
    ascii[to + 1] = DIGITS[(bits >> 12) & 63] as number;
    ascii[to + 2] = DIGITS[(bits >> 6) & 63] as number;
    ascii[to + 3] = DIGITS[bits & 63] as number;
  }
  ascii.fill(PADDING, Math.ceil((length * 4) / 3));
  return decode(ascii);
}

/** Throws if the text is not base64. */
export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
