const NAMES = {
  shell: /^(?:(?:ba|z|da)?sh|shell)$/,
  /** A transcript, in which only the lines after a prompt are commands. */
  session: /^(?:console|shell-?session|terminal)$/,
  python: /^(?:py|python[\d.]*)$/,
  javascript: /^(?:[cm]?[jt]sx?|javascript|typescript|node|vue|svelte)$/,
  r: /^r(?:script)?$/,
  markdown: /^(?:mdx?|markdown)$/,
  /** Text that may or may not be a command. */
  unknown: /^(?:|text|txt|powershell|pwsh|ps1|bat|cmd|dockerfile|ya?ml)$/,
};

/** A script, or a block or span of code in a page. */
export interface Code {
  language: keyof typeof NAMES | "other";
  text: string;
  /** Where it starts in its file. */
  offset: number;
}

/** Returns the language that an extension, a program or a fence's label stands for. */
export function languageNamed(name: string): Code["language"] {
  const found = Object.entries(NAMES).find(([, pattern]) => pattern.test(name.toLowerCase()));
  return (found?.[0] ?? "other") as Code["language"];
}

/** Returns the fenced blocks and the code spans of a Markdown page. */
export function codeIn(page: string): Code[] {
  const code: Code[] = [];
  let open: { fence: string; block: Code } | undefined;
  for (const { 0: line, index } of page.matchAll(/[^\n]*\n?/g)) {
    const [, fence, label = ""] = /^[ \t>]*(`{3,}|~{3,})[ \t]*([\w-]*)/.exec(line) ?? [];
    if (open && !label && fence?.startsWith(open.fence)) open = undefined;
    else if (open) open.block.text += line;
    else if (fence) {
      open = { fence, block: { language: languageNamed(label), text: "", offset: index + line.length } };
      code.push(open.block);
    } else {
      for (const span of line.matchAll(/`([^`]+)`/g))
        code.push({ language: "unknown", text: span[1] as string, offset: index + span.index + 1 });
    }
  }
  return code;
}
