import { termsOfWord } from "./terms.ts";

/** Maps word ids to term ids. Stemming is slow, so each spelling is stemmed only once. */
export class Vocabulary {
  readonly termIds = new Map<string, number>();
  /** Word `w` has the `terms` from `firstTerm[w]` up to `firstTerm[w + 1]`. There is no word 0. */
  readonly firstTerm: number[] = [0, 0];
  readonly terms: number[] = [];

  /** Adds the word with the next id. Words must be added in the order in which `WordCounter` numbered them. */
  learn(word: string): void {
    for (const term of termsOfWord(word)) {
      const id = this.termIds.get(term) ?? this.termIds.size;
      if (id === this.termIds.size) this.termIds.set(term, id);
      this.terms.push(id);
    }
    this.firstTerm.push(this.terms.length);
  }
}
