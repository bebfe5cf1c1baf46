/** One simple command of a shell script. */
export interface ShellCommand {
  words: string[];
  offset: number;
}

const TOKEN =
  /\\\r?[\s\S]|\$?\(\(|\$\{[^}\n]{0,200}\}|\$\(|<<-? ?["']?[A-Za-z_]\w*["']?|[<>]&|[\w./@:=+-]+|[\s\S]/y;

/** Splits a script into commands. It skips comments, here-documents, arrays, arithmetic and the patterns of a `case`. */
export function commandsIn(script: string): ShellCommand[] {
  const commands: ShellCommand[] = [];
  const outer: { command: ShellCommand; word: string; isQuoted: boolean }[] = [];
  let command: ShellCommand = { words: [], offset: 0 };
  let word = "";
  let isQuoted = false;
  let hereEnd: string | undefined;
  let at = 0;

  function skipTo(end: string): string {
    const found = script.indexOf(end, at);
    const skipped = script.slice(at, found === -1 ? undefined : found);
    at += skipped.length + end.length;
    return skipped;
  }
  function endWord(): void {
    if (word) command.words.push(word);
    word = "";
  }
  function endCommand(): void {
    endWord();
    if (command.words.length > 0) commands.push(command);
    command = { words: [], offset: at };
  }

  while (at < script.length) {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(script)?.[0] ?? " ";
    if (!word && command.words.length === 0) command.offset = at;
    at += token.length;
    if (token === "$(" || (token === "(" && !isQuoted && script[at - 2] !== "=")) {
      outer.push({ command, word: `${word}$`, isQuoted });
      command = { words: [], offset: at };
      word = "";
      isQuoted = false;
    } else if (token === '"') {
      isQuoted = !isQuoted;
      // The mark keeps a quoted first word from being taken for a program.
      if (command.words.length === 0) word += token;
    } else if (isQuoted) word += token;
    else if (token === "'") word += (command.words.length === 0 ? token : "") + skipTo("'");
    else if (token === "`" && script[at] === "#") skipTo("`");
    else if (token === "(") skipTo(")");
    else if (token.endsWith("((")) skipTo("))");
    else if (token === ")") {
      const resumed = outer.pop();
      if (resumed) {
        endCommand();
        ({ command, word, isQuoted } = resumed);
      } else {
        command.words = [];
        word = "";
      }
    } else if (token.startsWith("<<")) hereEnd = token.replace(/\W/g, "");
    else if (token === "\n" || (token === "#" && !word)) {
      if (token === "#") skipTo("\n");
      endCommand();
      while (hereEnd && at < script.length) if (skipTo("\n").trim() === hereEnd) hereEnd = undefined;
    } else if (token === "|" && word && script[at] !== " ") word += token;
    else if (/^[;|&]$/.test(token)) endCommand();
    else if (/^\\?\s+$/.test(token)) endWord();
    else word += token;
  }
  endCommand();
  return commands;
}
