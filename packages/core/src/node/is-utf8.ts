/** Checks bytes without decoding them. */
export const isUtf8: (bytes: Uint8Array) => boolean = process.getBuiltinModule("node:buffer").isUtf8;
