const BLOCK_HEADER = /^([|>])(?:([1-9])[+-]?|[+-]([1-9])?)?(?:[ \t]+#[^\n]*|[ \t]*)\n/;
/** Fast path for the usual block: no blank lines, and the same indentation on every line. */
const EVENLY_INDENTED = /^[^\n]*(\n +)[^\s#][^\n]*(?:\1\S[^\n]*)*\n$/;

/**
 * Reads a `|` or `>` block scalar. The caller trims the text, so chomping indicators are ignored. Unlike in YAML, lines
 * that are indented too little, or with tabs, still belong to the block.
 */
export function readBlock(value: string, keyIndent: number): string | undefined {
  const header = BLOCK_HEADER.exec(value);
  if (!header) return undefined;
  const explicitIndent = header[2] ?? header[3];
  const lineSeparator = explicitIndent ? undefined : EVENLY_INDENTED.exec(value)?.[1];
  if (lineSeparator !== undefined)
    return value.slice(header[0].length - 1).replaceAll(lineSeparator, header[1] === "|" ? "\n" : " ");

  const lines = value.slice(header[0].length).split("\n");
  const indent = explicitIndent
    ? keyIndent + Number(explicitIndent)
    : indentOf(lines.find((line) => /[^ ]/.test(line)) ?? "");

  const content: string[] = [];
  for (const line of lines) {
    if (indent > keyIndent && indentOf(line) >= indent) content.push(line.slice(indent));
    else if (!line.trimStart().startsWith("#")) content.push(line.trimStart());
  }
  return header[1] === "|" ? content.join("\n") : foldBlock(content);
}

function indentOf(line: string): number {
  let count = 0;
  while (line[count] === " ") count++;
  return count;
}

/** Folds a `>` block: lines with extra indentation keep their line breaks, and the others are joined with spaces. */
function foldBlock(lines: string[]): string {
  let text = "";
  let blanks = 0;
  let afterIndented = false;
  for (const line of lines) {
    if (line === "") {
      blanks++;
      continue;
    }
    const indented = line[0] === " " || line[0] === "\t";
    const breaks = indented || afterIndented ? blanks + 1 : blanks;
    if (text !== "") text += breaks === 0 ? " " : "\n".repeat(breaks);
    text += line;
    blanks = 0;
    afterIndented = indented;
  }
  return text;
}
