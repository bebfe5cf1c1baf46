/** `sha256:` and 64 hex digits. */
export const DIGEST: RegExp = /^sha256:[\da-f]{64}$/;

export async function digestOf(bytes: Uint8Array): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256:${Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
