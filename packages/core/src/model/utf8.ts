const encoder = new TextEncoder();
const withoutMark = new TextDecoder();
const strict = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function encode(text: string): Uint8Array {
  return encoder.encode(text);
}

/** Writes a text to the start of a buffer, and gives how many bytes it took. */
export function encodeInto(text: string, buffer: Uint8Array): number {
  return encoder.encodeInto(text, buffer).written;
}

/** The text of some bytes, less a byte order mark. Each invalid byte becomes U+FFFD. */
export function decode(bytes: Uint8Array): string {
  return withoutMark.decode(bytes);
}

/** The exact text of some bytes, or nothing if they are not UTF-8. */
export function decodeExactly(bytes: Uint8Array): string | undefined {
  try {
    return strict.decode(bytes);
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}

/** Decodes `%20` and its like, and leaves any other `%` as it is. */
export function decodePercents(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    decode(Uint8Array.from(escapes.slice(1).split("%"), (hex) => Number.parseInt(hex, 16))),
  );
}
