/** Returns a quick 60-bit hash, to tell the texts of one conversation or library apart. It is not cryptographic. */
export function quickHash(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995);
    high ^= high >>> 15;
  }
  // Two small integers are formatted many times faster than one large number.
  return (high >>> 2).toString(36) + (low >>> 2).toString(36);
}
