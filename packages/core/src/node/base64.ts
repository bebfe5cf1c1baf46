export function toBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64");
}

/** Characters that are not base64 are passed over. */
export function fromBase64(text: string): Uint8Array {
  return Buffer.from(text, "base64");
}
