/** The image formats that models take. */
export type ImageType = "image/png" | "image/jpeg" | "image/gif" | "image/webp";

/** How each format starts, in hexadecimal. */
const SIGNATURES: [ImageType, RegExp][] = [
  ["image/png", /^89504e470d0a1a0a/],
  ["image/jpeg", /^ffd8ff/],
  ["image/gif", /^474946383[79]61/],
  ["image/webp", /^52494646.{8}57454250/],
];

export function isImageType(mediaType: unknown): mediaType is ImageType {
  return SIGNATURES.some(([type]) => type === mediaType);
}

/** The format that bytes have. A file's name will not do: Anthropic refuses a request whose image is of another type. */
export function imageTypeOf(bytes: Uint8Array): ImageType | undefined {
  const start = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
