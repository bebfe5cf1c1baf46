import { expandBraces } from "./braces.ts";
import { OUTSIDE, type Path, type PathIndex } from "./path-index.ts";
import { GLOBSTAR, splitNegation, toSegments } from "./pattern.ts";
import { compileSegment, isLiteral, type SegmentTest } from "./segment.ts";

/** A pattern without braces. */
interface Alternative {
  segments: string[];
  groups: Path[][];
}

interface Glob {
  negated: boolean;
  alternatives: Alternative[];
  /** Cached on first use. It ignores `!` patterns. */
  matchesAnyPath: boolean | undefined;
}

/** Matches patterns against one set of paths. Results are cached by pattern, since skills share patterns. */
export class GlobMatcher {
  readonly #paths: PathIndex;
  readonly #globs = new Map<string, Glob>();
  readonly #tests = new Map<string, SegmentTest>();

  constructor(paths: PathIndex) {
    this.#paths = paths;
  }

  /** Registers a pattern. Call it for every pattern before any path is added to the index. */
  prepare(pattern: string): void {
    if (this.#globs.has(pattern)) return;
    const { negated, positive } = splitNegation(pattern);
    const alternatives = (expandBraces(positive, Infinity) ?? [])
      .map(toSegments)
      .flatMap(withFolderContents)
      .map((segments) => ({ segments, groups: this.#paths.groupsFor(segments) }));
    this.#globs.set(pattern, { negated, alternatives, matchesAnyPath: undefined });
  }

  /** Whether some path matches one of the patterns and none of the `!` patterns. */
  matches(patterns: readonly string[]): boolean {
    const globs = patterns.map((pattern) => this.#globs.get(pattern) as Glob);
    return globs.some((glob) => {
      if (glob.negated) return false;
      glob.matchesAnyPath ??= this.#findsPath(glob, []);
      const excluded = glob.matchesAnyPath ? globs.filter(({ negated }) => negated) : [];
      return glob.matchesAnyPath && (excluded.length === 0 || this.#findsPath(glob, excluded));
    });
  }

  #findsPath({ alternatives }: Glob, excluded: Glob[]): boolean {
    const exclusions = excluded
      .flatMap((glob) => glob.alternatives)
      .map(({ segments }) => this.#compile(segments));
    return alternatives.some(({ segments, groups }) => {
      const candidates = groups.reduce((smallest, group) =>
        group.length < smallest.length ? group : smallest,
      );
      if (candidates.length === 0) return false;
      const tests = this.#compile(segments);
      return candidates.some(
        (path) => matchesPath(tests, path) && !exclusions.some((other) => matchesPath(other, path)),
      );
    });
  }

  /** Returns a test for each segment, and `undefined` for a globstar. */
  #compile(segments: string[]): (SegmentTest | undefined)[] {
    return segments.map((segment) => {
      if (segment === GLOBSTAR) return undefined;
      const test = this.#tests.get(segment) ?? compileSegment(segment);
      this.#tests.set(segment, test);
      return test;
    });
  }
}

/** A pattern that ends in a plain name, such as `src/api`, may name a folder, and then matches what is in it. */
function withFolderContents(segments: string[]): string[][] {
  return isLiteral(segments.at(-1) ?? "*") ? [segments, [...segments, GLOBSTAR, "*"]] : [segments];
}

/**
 * Wildcard matching over segments. On a mismatch, only the latest globstar backtracks, so time is never exponential.
 */
function matchesPath(tests: (SegmentTest | undefined)[], path: Path): boolean {
  const last = tests[tests.length - 1];
  if (last && !last(path.last)) return false;
  const names = path.text.split("/");
  let test = 0;
  let star = -1;
  let starEnd = 0;
  for (let name = 0; name < names.length; ) {
    if (test < tests.length && tests[test] === undefined) {
      star = test;
      test++;
      starEnd = name;
    } else if (names[name] !== OUTSIDE && tests[test]?.(names[name] as string)) {
      test++;
      name++;
    } else if (star === -1) return false;
    else {
      test = star + 1;
      starEnd++;
      name = starEnd;
    }
  }
  return test === tests.length || (test === tests.length - 1 && last === undefined);
}
