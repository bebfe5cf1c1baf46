/** The image formats that models accept. */
export type ImageType = "image/png" | "image/jpeg" | "image/gif" | "image/webp";

/** The magic bytes of each format, in hexadecimal. */
const SIGNATURES: [ImageType, RegExp][] = [
  ["image/png", /^89504e470d0a1a0a/],
  ["image/jpeg", /^ffd8ff/],
  ["image/gif", /^474946383[79]61/],
  ["image/webp", /^52494646.{8}57454250/],
];

export function isImageType(mediaType: unknown): mediaType is ImageType {
  return SIGNATURES.some(([type]) => type === mediaType);
}

/**
 * Detects an image's format from its bytes. The file extension can be wrong, and Anthropic rejects a request whose
 * image does not match its media type.
 */
export function imageTypeOf(bytes: Uint8Array): ImageType | undefined {
  const prefix = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return SIGNATURES.find(([, signature]) => signature.test(prefix))?.[0];
}
