import { expandBraces } from "./braces.ts";
import { type Names, OUTSIDE, type PathIndex } from "./path-index.ts";
import { GLOBSTAR, splitNegation, toSegments } from "./pattern.ts";
import { compileSegment, type SegmentTest } from "./segment.ts";

/** Matches patterns against one set of paths. It remembers what it compiled, since skills share patterns. */
export class GlobMatcher {
  readonly #paths: PathIndex;
  readonly #tests = new Map<string, SegmentTest>();
  readonly #hits = new Map<string, boolean>();

  constructor(paths: PathIndex) {
    this.#paths = paths;
  }

  /** Whether some path matches one of the patterns and none of the `!` patterns. */
  matches(patterns: readonly string[]): boolean {
    const excluded = patterns.filter((pattern) => splitNegation(pattern).negated).flatMap(alternatives);
    return patterns.some((pattern) => {
      if (splitNegation(pattern).negated) return false;
      let hit = this.#hits.get(pattern);
      if (hit === undefined) {
        hit = this.#findsPath(pattern, []);
        this.#hits.set(pattern, hit);
      }
      return hit && (excluded.length === 0 || this.#findsPath(pattern, excluded));
    });
  }

  #findsPath(pattern: string, excluded: string[][]): boolean {
    const exclusions = excluded.map((segments) => this.#compile(segments));
    return alternatives(pattern).some((segments) => {
      const candidates = this.#paths.candidates(segments);
      if (candidates.length === 0) return false;
      const tests = this.#compile(segments);
      return candidates.some(
        (names) => fits(tests, names) && !exclusions.some((other) => fits(other, names)),
      );
    });
  }

  /** A globstar has no test. */
  #compile(segments: string[]): (SegmentTest | undefined)[] {
    return segments.map((segment) => {
      if (segment === GLOBSTAR) return undefined;
      const test = this.#tests.get(segment) ?? compileSegment(segment);
      this.#tests.set(segment, test);
      return test;
    });
  }
}

function alternatives(pattern: string): string[][] {
  return (expandBraces(splitNegation(pattern).positive, Infinity) ?? []).map(toSegments);
}

/** On a mismatch, only the latest globstar takes one more name, so no test sees the same name twice. */
function fits(tests: (SegmentTest | undefined)[], names: Names): boolean {
  const last = tests.at(-1);
  if (last && !last(names.at(-1) as string)) return false;
  let test = 0;
  let star = -1;
  let starEnd = 0;
  for (let name = 0; name < names.length; ) {
    if (test < tests.length && tests[test] === undefined) {
      star = test++;
      starEnd = name;
    } else if (names[name] !== OUTSIDE && tests[test]?.(names[name] as string)) {
      test++;
      name++;
    } else if (star === -1) return false;
    else {
      test = star + 1;
      name = ++starEnd;
    }
  }
  return test === tests.length || (test === tests.length - 1 && last === undefined);
}
