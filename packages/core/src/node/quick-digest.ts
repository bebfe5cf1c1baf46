/** As `digestOf`. Web Crypto hands each call to another thread, which takes several times as long as a small file's hash. */
export async function quickDigestOf(bytes: Uint8Array): Promise<string> {
  return `sha256:${process.getBuiltinModule("node:crypto").createHash("sha256").update(bytes).digest("hex")}`;
}
