const BLOCK_HEADER = /^([|>])(?:([1-9])[+-]?|[+-]([1-9])?)?(?:[ \t]+#[^\n]*|[ \t]*)\n/;
/** The usual block: no blank lines, and one indentation. */
const EVEN_LINES = /^[^\n]*(\n +)[^\s#][^\n]*(?:\1\S[^\n]*)*\n$/;

/**
 * Reads a `|` or `>` block. The caller trims the text, so chomping makes no difference. Lines that are indented
 * too little, or with tabs, are still part of it.
 */
export function readBlock(value: string, keyIndent: number): string | undefined {
  const header = BLOCK_HEADER.exec(value);
  if (!header) return undefined;
  const stated = header[2] ?? header[3];
  const margin = stated ? undefined : EVEN_LINES.exec(value)?.[1];
  if (margin !== undefined)
    return value.slice(header[0].length - 1).replaceAll(margin, header[1] === "|" ? "\n" : " ");

  const lines = value.slice(header[0].length).split("\n");
  const indent = stated
    ? keyIndent + Number(stated)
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

/** Lines that are indented further keep their breaks; the others are joined. */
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
    if (text !== "") text += indented || afterIndented ? "\n".repeat(blanks + 1) : "\n".repeat(blanks) || " ";
    text += line;
    blanks = 0;
    afterIndented = indented;
  }
  return text;
}
