import { type SearchResult, type SkillInfo, toInfo } from "../model/skill.ts";
import { compareText } from "../model/text.ts";
import { Audience, SHORTEST_START, type Share } from "./audience.ts";
import type { Texts } from "./fields.ts";
import { FILLER } from "./stop-words.ts";
import { extensionsIn, termsOf, termsOfWord, wordsOf } from "./terms.ts";

// BM25F. A term in the name counts thirty times one in the body, so K1, which sets how soon more of the same term
// stops helping, is higher than usual. B sets how much a long field is discounted.
const WEIGHTS = { name: 30, description: 8, body: 1 };
const K1 = 5;
const B = { short: 0.75, long: 0.9 };
/** A request counts as long from this many words: a paragraph or more, most of which is not about its subject. */
const LONG_REQUEST = 60;
/** A long request repeats its subject, but also its filler, so repeats count only a little. */
const REPEAT_EXPONENT = 0.25;
/** A long request shares words with every long skill. The one that it is about has its name and description in it. */
const COVERED = { name: 0.3, description: 0.5 };
/** A request that has `report.pdf` may never say more of PDFs. This is a share of the best score. */
const NAMED_BY_EXTENSION = 0.6;
/** Only a query of up to this many words is taken to have the start of one, which then counts this much. */
const STARTS = { words: 6, weight: 0.5 };

/** What one occurrence is worth in each field of each skill. */
type Worth = Record<keyof Texts, Float32Array>;

/** For each skill: its BM25F score, and the summed rarity of the query's terms in its name and its description. */
interface Tally {
  scores: Float64Array;
  inName: Float64Array;
  inDescription: Float64Array;
}

/** Ranks one audience's skills against a query. The scores are those of an index that held no other skills. */
export class Ranking {
  readonly #skills: readonly SkillInfo[];
  readonly #audience: Audience;
  readonly #worth: { short?: Worth; long?: Worth } = {};
  /** The summed rarity of all the terms in each name and description. */
  #whole: Pick<Tally, "inName" | "inDescription"> | undefined;

  constructor(skills: readonly SkillInfo[], shares: Share[]) {
    this.#skills = skills;
    this.#audience = new Audience(skills.length, shares);
  }

  search(query: string, limit: number): SearchResult[] {
    const words = wordsOf(query);
    const kind = words.length >= LONG_REQUEST ? "long" : "short";
    const worth = this.#worthFor(kind);
    const repeats = new Map<string, number>();
    const isKeywords = words.length <= STARTS.words;
    const wanted = isKeywords ? words : words.filter((word) => !FILLER.has(word.toLowerCase()));
    for (const term of wanted.flatMap(termsOfWord)) repeats.set(term, (repeats.get(term) ?? 0) + 1);
    const tally = this.#newTally();
    for (const [term, count] of repeats) this.#add(term, count ** REPEAT_EXPONENT, worth, tally);

    const { scores } = tally;
    const starts = isKeywords ? words : [];
    const isWhole = (word: string): boolean =>
      termsOfWord(word).some((term) => this.#audience.rarity(term) > 0);
    for (const word of starts.filter((each) => !isWhole(each))) this.#addStart(word, scores);
    const extensions = extensionsIn(query);
    const best = extensions.length > 0 ? highest(scores) : 0;
    if (kind === "long") this.#raiseCovered(tally);
    if (best > 0) this.#raiseByExtensions(extensions, best, scores);
    if (starts.length > 0 && lowestOfBest(scores, limit) === Number.MIN_VALUE)
      this.#fillFromStarts(starts, scores);
    this.#liftExactName(query.trim().normalize(), scores);

    const cutoff = lowestOfBest(scores, limit);
    const results: SearchResult[] = [];
    for (let position = 0; position < scores.length; position++) {
      const score = scores[position] ?? 0;
      const skill = score >= cutoff && this.#skills[position];
      if (skill) results.push({ ...toInfo(skill), score });
    }
    return results.sort((a, b) => b.score - a.score || compareText(a.name, b.name)).slice(0, limit);
  }

  #worthFor(kind: keyof typeof B): Worth {
    const all = this.#audience.lengths;
    const worthIn = (field: number, weight: number): Float32Array => {
      const indexed = all.filter((each) => each !== undefined);
      const average = indexed.reduce((sum, lengths) => sum + (lengths[field] ?? 0), 0) / indexed.length || 1;
      return Float32Array.from(
        all,
        (lengths) => weight / (1 - B[kind] + (B[kind] * (lengths?.[field] ?? 0)) / average),
      );
    };
    this.#worth[kind] ??= {
      name: worthIn(0, WEIGHTS.name),
      description: worthIn(1, WEIGHTS.description),
      body: worthIn(2, WEIGHTS.body),
    };
    return this.#worth[kind];
  }

  #newTally(): Tally {
    const zeros = (): Float64Array => new Float64Array(this.#skills.length);
    return { scores: zeros(), inName: zeros(), inDescription: zeros() };
  }

  #add(term: string, weight: number, worth: Worth, { scores, inName, inDescription }: Tally): void {
    const rarity = this.#audience.rarity(term);
    this.#audience.eachHolder(term, (skill, name, description, body) => {
      scores[skill] =
        (scores[skill] ?? 0) +
        weight * rarity * saturated(frequencyOf(worth, skill, name, description, body));
      if (name > 0) inName[skill] = (inName[skill] ?? 0) + rarity;
      if (description > 0) inDescription[skill] = (inDescription[skill] ?? 0) + rarity;
    });
  }

  /** Raises each score by how much of the skill's name and description the query has. */
  #raiseCovered({ scores, inName, inDescription }: Tally): void {
    this.#whole ??= this.#audience.rarityOfHeads();
    for (let skill = 0; skill < scores.length; skill++) {
      const name = (inName[skill] ?? 0) / (this.#whole.inName[skill] || 1);
      const description = (inDescription[skill] ?? 0) / (this.#whole.inDescription[skill] || 1);
      scores[skill] =
        (scores[skill] ?? 0) * (1 + COVERED.name * name ** 2 + COVERED.description * description);
    }
  }

  #raiseByExtensions(extensions: string[], best: number, scores: Float64Array): void {
    this.#whole ??= this.#audience.rarityOfHeads();
    const tally = this.#newTally();
    for (const term of new Set(extensions.flatMap(termsOf)))
      this.#add(term, 0, this.#worthFor("short"), tally);
    for (let skill = 0; skill < scores.length; skill++) {
      const share = (tally.inName[skill] ?? 0) / (this.#whole.inName[skill] || 1);
      scores[skill] = (scores[skill] ?? 0) + NAMED_BY_EXTENSION * best * share ** 2;
    }
  }

  /** Scores the words that start with a word as one term, so that a rare one among them does not win by being rare. */
  #addStart(word: string, scores: Float64Array): void {
    const letters = word.toLowerCase();
    if (letters.length < SHORTEST_START || termsOfWord(word).length === 0) return;
    // The index has stems, and `configurat` has gone past the end of `configur`.
    const passed = [1, 2, 3].map((cut) => letters.slice(0, -cut)).filter(({ length }) => length >= 6);
    const worth = this.#worthFor("short");
    const frequencies = new Map<number, number>();
    for (const term of [...this.#audience.termsStarting(letters), ...passed]) {
      this.#audience.eachHolder(term, (skill, name, description, body) => {
        frequencies.set(
          skill,
          (frequencies.get(skill) ?? 0) + frequencyOf(worth, skill, name, description, body),
        );
      });
    }
    const weight = STARTS.weight * this.#audience.rarityAmong(frequencies.size);
    for (const [skill, frequency] of frequencies)
      scores[skill] = (scores[skill] ?? 0) + weight * saturated(frequency);
  }

  /** Puts the skills that have only a longer word, as `spreadsheet` is to `spreads`, below all the others. */
  #fillFromStarts(words: string[], scores: Float64Array): void {
    const lowest = scores.reduce((least, score) => (score > 0 ? Math.min(least, score) : least), 1);
    const byStart = new Float64Array(scores.length);
    for (const word of words) this.#addStart(word, byStart);
    byStart.forEach((score, skill) => {
      scores[skill] ||= (lowest * score) / (score + 1);
    });
  }

  /** The skill of that very name comes first, then any that differ only in letter case. */
  #liftExactName(query: string, scores: Float64Array): void {
    const lower = query.toLowerCase();
    let best: number | undefined;
    this.#skills.forEach(({ name }, skill) => {
      if (name.length !== query.length || name.toLowerCase() !== lower || !this.#audience.lengths[skill])
        return;
      best ??= highest(scores);
      scores[skill] = best + (name === query ? 2 : 1);
    });
  }
}

function frequencyOf(worth: Worth, skill: number, name: number, description: number, body: number): number {
  return (
    name * (worth.name[skill] ?? 0) +
    description * (worth.description[skill] ?? 0) +
    body * (worth.body[skill] ?? 0)
  );
}

function highest(scores: Float64Array): number {
  return scores.reduce((a, b) => Math.max(a, b), 0);
}

function saturated(frequency: number): number {
  return (frequency * (K1 + 1)) / (frequency + K1);
}

/** The least score among the best `limit`, found without sorting them all. It is always above zero. */
function lowestOfBest(scores: Float64Array, limit: number): number {
  let cutoff = Number.MIN_VALUE;
  let best: number[] = [];
  const trim = (): void => {
    best = best.sort((a, b) => b - a).slice(0, limit);
    cutoff = best[limit - 1] ?? cutoff;
  };
  for (let skill = 0; skill < scores.length; skill++) {
    const score = scores[skill] ?? 0;
    if (score > cutoff && best.push(score) >= 2 * limit) trim();
  }
  trim();
  return cutoff;
}
