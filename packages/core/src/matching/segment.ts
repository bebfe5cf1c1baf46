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
 * Compiles one segment of a glob. Most names fail on its literal prefix or suffix, so the regex is built lazily.
 *
 * @throws SyntaxError for a class that is unclosed or has a backward range.
 */
export function compileSegment(segment: string): SegmentTest {
  if (isLiteral(segment)) return (name) => name === segment;
  const literals = segment.split(/[*?[\]\\]+/);
  const prefix = literals[0] as string;
  const suffix = literals.at(-1) as string;
  if (segment === `${prefix}*${suffix}`) {
    return (name) => name.length >= segment.length - 1 && name.startsWith(prefix) && name.endsWith(suffix);
  }
  let expression = segment.includes("[") ? toExpression(segment) : undefined;
  return (name) => {
    if (!name.startsWith(prefix) || !name.endsWith(suffix)) return false;
    expression ??= toExpression(segment);
    // A folder may really be called `[...slug]`.
    return name === segment || expression.test(name);
  };
}

/**
 * Picomatch compiles only the pieces between the stars, because its own stars backtrack for seconds on `*a*a*a*a*b`.
 * Each middle piece matches atomically at its first occurrence, which never loses a match.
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
  // Picomatch treats a leading "./" or "!" specially, so add a "_" prefix and remove it from the output.
  return piece === "" ? "" : picomatch().parse(`_${piece}`, OPTIONS).output.slice(1);
}
