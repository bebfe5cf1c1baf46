/** A brace or a comma. Escapes and `[…]` classes match too, so that braces and commas inside them are skipped. */
const TOKEN = /\\[\s\S]|\[[^\]/{}]{0,64}\]|[{},]/g;
const RANGE = /^(?:(\d+)\.\.(\d+)|([a-z])\.\.([a-z]))$/i;

interface Group {
  open: number;
  close: number;
  commas: number[];
}

/** Finds the closed `{…}` groups in closing order, the commas outside them, and whether a `{` is left open. */
function parse(text: string): { groups: Group[]; commas: number[]; unclosed: boolean } {
  const groups: Group[] = [];
  const outside: Group = { open: -1, close: -1, commas: [] };
  const open = [outside];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "{") open.push({ open: index, close: -1, commas: [] });
    else if (token === ",") open.at(-1)?.commas.push(index);
    else if (token === "}" && open.length > 1) groups.push({ ...(open.pop() as Group), close: index });
  }
  return { groups, commas: open.flatMap((group) => group.commas), unclosed: open.length > 1 };
}

function splitAtCommas(text: string, { open, close, commas }: Group): string[] {
  const bounds = [open, ...commas, close];
  return bounds.slice(1).map((end, index) => text.slice((bounds[index] as number) + 1, end).trim());
}

/** Splits `a, *.{b,c}` into `a` and `*.{b,c}`. */
export function splitOutsideBraces(text: string): string[] {
  if (!text.includes(",")) return [text.trim()];
  // In a Windows path, the backslash before a brace is a separator.
  return splitAtCommas(text, {
    open: -1,
    close: text.length,
    commas: parse(text.replaceAll("\\{", "/{")).commas,
  });
}

export function hasUnclosedBrace(pattern: string): boolean {
  return pattern.includes("{") && parse(pattern).unclosed;
}

/** Expands `{a,b}` and `{1..3}`. Returns `undefined` if the result would exceed `maxLength` characters. */
export function expandBraces(pattern: string, maxLength: number): string[] | undefined {
  const done: string[] = [];
  const pending = [pattern];
  let length = pattern.length;
  for (let text = pending.pop(); text !== undefined && length <= maxLength; text = pending.pop()) {
    const source = text;
    const groups = source.includes("{") ? parse(source).groups : [];
    // The last group to close is outermost. Braces with no comma or range, as in `${file}`, are ordinary characters.
    const group = groups.findLast((each) => each.commas.length > 0 || RANGE.test(inner(source, each)));
    if (!group) {
      done.push(source);
      continue;
    }
    length -= source.length;
    for (const choice of group.commas.length > 0
      ? splitAtCommas(source, group)
      : range(inner(source, group))) {
      const expanded = source.slice(0, group.open) + choice + source.slice(group.close + 1);
      length += expanded.length + 1;
      if (length > maxLength) return undefined;
      pending.push(expanded);
    }
  }
  return length <= maxLength ? done : undefined;
}

function inner(text: string, { open, close }: Group): string {
  return text.slice(open + 1, close);
}

function* range(bounds: string): Iterable<string> {
  const [, first = "", last, firstLetter = "", lastLetter = ""] = RANGE.exec(bounds) ?? [];
  const ends = last ? [Number(first), Number(last)] : [firstLetter.charCodeAt(0), lastLetter.charCodeAt(0)];
  const width = first.startsWith("0") ? first.length : 0;
  for (let value = Math.min(...ends); value <= Math.max(...ends); value++) {
    yield last ? String(value).padStart(width, "0") : String.fromCharCode(value);
  }
}
