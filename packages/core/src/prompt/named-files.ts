import { lastName } from "../model/paths.ts";
import { decodePercents } from "../model/utf8.ts";

const WORD = /\w+(?:[.-]+\w+)*/g;
const PYTHON_MODULE = /(?:-m|\bfrom|\bimport) +(\w+(?:\.\w+)*)/g;
/** A backslash that Markdown or a shell needs, as in `fill\_form.py` or `my\ notes.md`. */
const ESCAPE = /\\(?=[ _()])/g;
/** A bare name that more files than this share, such as `index.md`, points at none of them. */
const MOST_NAMESAKES = 3;
/** How much of a body is searched for paths and for names of several words, each of which takes a pass. */
const SEARCHED_LENGTH = 250_000;

/**
 * Returns the files that a body names: by path, by bare file name, or as a Python module. Letter case and Unicode form
 * do not matter. It errs towards including a file, which only costs a few tokens.
 */
export function namedFiles(paths: readonly string[], body: string): string[] {
  const text = fold(decodePercents(body).replace(ESCAPE, "").replaceAll("\\", "/"));
  const searched = text.slice(0, SEARCHED_LENGTH);
  const words = new Set(text.match(WORD));
  const modules = new Set(Array.from(text.matchAll(PYTHON_MODULE), (match) => match[1]));
  const files = paths.map((path) => ({ path, name: fold(lastName(path)) }));
  const namesakes = new Map<string, number>();
  for (const { name } of files) namesakes.set(name, (namesakes.get(name) ?? 0) + 1);

  function isNamed({ path, name }: { path: string; name: string }): boolean {
    if (name.endsWith(".py") && modules.has(moduleOf(fold(path)))) return true;
    const hasEveryWord = (name.match(WORD) ?? []).every((word) => words.has(word));
    if (!hasEveryWord) return false;
    if ((namesakes.get(name) ?? 0) > MOST_NAMESAKES) return searched.includes(fold(path));
    return words.has(name) || searched.includes(name);
  }
  return files.filter(isNamed).map(({ path }) => path);
}

function fold(text: string): string {
  return text.normalize().toLowerCase();
}

/** `scripts/fill.py` and `scripts/fill/__main__.py` give `scripts.fill`. */
function moduleOf(path: string): string {
  return path.replace(/(?:\/__main__)?\.py$/, "").replaceAll("/", ".");
}
