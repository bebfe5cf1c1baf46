/** Plain BM25 over whole files, with k1 1.5 and b 0.75: the baseline for search. */
export function bm25(documents: Iterable<{ name: string; text: string }>): (query: string) => string[] {
  const names: string[] = [];
  const lengths: number[] = [];
  const postings = new Map<string, number[]>();
  for (const { name, text } of documents) {
    const words = tokenize(text);
    const counts = new Map<string, number>();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const [word, count] of counts) {
      const list = postings.get(word);
      if (list) list.push(names.length, count);
      else postings.set(word, [names.length, count]);
    }
    names.push(name);
    lengths.push(words.length);
  }
  const average = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;

  return (query) => {
    const scores = new Map<number, number>();
    for (const word of new Set(tokenize(query))) {
      const list = postings.get(word) ?? [];
      const rarity = Math.log(1 + (names.length - list.length / 2 + 0.5) / (list.length / 2 + 0.5));
      for (let slot = 0; slot < list.length; slot += 2) {
        const [id, count] = [list[slot] as number, list[slot + 1] as number];
        const norm = 1.5 * (0.25 + (0.75 * (lengths[id] as number)) / average);
        scores.set(id, (scores.get(id) ?? 0) + (rarity * count * 2.5) / (count + norm));
      }
    }
    return [...scores]
      .sort((a, b) => b[1] - a[1])
      .slice(0, 10)
      .map(([id]) => names[id] as string);
  };
}

function tokenize(text: string): string[] {
  return text.toLowerCase().match(/\w{2,}/g) ?? [];
}
