import { picomatch } from "#lazy";

/** Tests one name in a path. */
export type SegmentTest = (name: string) => boolean;

/** An escape, a class, a run of stars, or any other character. */
const TOKEN = /\\[\s\S]|\[[!^]?\]?(?:\[:\w+:\]|\\[\s\S]|[^\]\\])*\]|\*+|[\s\S]/g;
/** Syntax to picomatch, but ordinary characters in file names such as `app/(auth)/+page.ts`. */
const ORDINARY = /^[()+|!@"{}\]\\]$/;
/** `[user-id]` is a folder of a web app, not a class with a backward range. */
const ROUTE_PARAMETER = /^\[\.{0,3}[a-z]{2,}(?:-[a-z]{2,})+\]$/;
const OPTIONS = {
  dot: true,
  fastpaths: false,
  posix: true,
  strictSlashes: true,
  windows: false,
  maxLength: 65_536,
};

export function isLiteral(segment: string): boolean {
  return !/[*?[\\]/.test(segment);
}

/**
 * Gives the test of a pattern for one name. Most names fail on its literal start or end, so it is compiled only
 * once one does not.
 *
 * @throws SyntaxError for a class that is unclosed or has a backward range.
 */
export function compileSegment(segment: string): SegmentTest {
  if (isLiteral(segment)) return (name) => name === segment;
  const literals = segment.split(/[*?[\]\\]+/);
  const head = literals[0] as string;
  const tail = literals.at(-1) as string;
  if (segment === `${head}*${tail}`) {
    return (name) => name.length >= segment.length - 1 && name.startsWith(head) && name.endsWith(tail);
  }
  let expression = segment.includes("[") ? toExpression(segment) : undefined;
  return (name) => {
    if (!name.startsWith(head) || !name.endsWith(tail)) return false;
    expression ??= toExpression(segment);
    // A folder may really be called `[...slug]`.
    return name === segment || expression.test(name);
  };
}

/**
 * Picomatch compiles what lies between the stars. Its own stars backtrack for seconds on `*a*a*a*a*b`, so each
 * piece is instead pinned to its first occurrence, which is always a best one.
 */
function toExpression(segment: string): RegExp {
  const pieces = [""];
  for (const token of segment.match(TOKEN) ?? []) {
    if (token === "[") throw new SyntaxError("unclosed [");
    if (token[0] === "*") pieces.push("");
    else if (ROUTE_PARAMETER.test(token)) pieces[pieces.length - 1] += token.replace(/\W/g, "\\$&");
    else pieces[pieces.length - 1] += ORDINARY.test(token) ? `\\${token}` : token;
  }
  const [first, ...rest] = pieces.map(compilePiece);
  const last = rest.pop();
  const middle = rest.map((piece, index) => `(?=(.*?${piece}))\\${index + 1}(?:)`).join("");
  return new RegExp(`^${first}${middle}${last === undefined ? "" : `.*${last}`}$`, "s");
}

function compilePiece(piece: string): string {
  // Picomatch reads a leading "./" or "!" in its own way, so the piece gets a plain start that is cut off again.
  return piece === "" ? "" : picomatch().parse(`_${piece}`, OPTIONS).output.slice(1);
}
