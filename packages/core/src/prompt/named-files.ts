import { lastName } from "../model/paths.ts";
import { decodePercents } from "../model/utf8.ts";

const WORD = /\w+(?:[.-]+\w+)*/g;
const PYTHON_MODULE = /(?:-m|\bfrom|\bimport) +(\w+(?:\.\w+)*)/g;
/** A backslash that Markdown or a shell needs, as in `fill\_form.py` or `my\ notes.md`. */
const ESCAPE = /\\(?=[ _()])/g;
/** If more files than this share a name, such as `index.md`, the bare name selects none of them. */
const MAX_FILES_WITH_SAME_NAME = 3;
/** How much of a body is searched for paths and multi-word names. Each of those costs one pass over the text. */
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
  const countByName = new Map<string, number>();
  for (const { name } of files) countByName.set(name, (countByName.get(name) ?? 0) + 1);

  function isNamed({ path, name }: { path: string; name: string }): boolean {
    if (name.endsWith(".py") && modules.has(moduleOf(fold(path)))) return true;
    const hasEveryWord = (name.match(WORD) ?? []).every((word) => words.has(word));
    if (!hasEveryWord) return false;
    if ((countByName.get(name) ?? 0) > MAX_FILES_WITH_SAME_NAME) return searched.includes(fold(path));
    return words.has(name) || searched.includes(name);
  }
  return files.filter(isNamed).map(({ path }) => path);
}

function fold(text: string): string {
  return text.normalize().toLowerCase();
}

/** Returns `scripts.fill` for `scripts/fill.py` and `scripts/fill/__main__.py`. */
function moduleOf(path: string): string {
  return path.replace(/(?:\/__main__)?\.py$/, "").replaceAll("/", ".");
}
