import { type McpServer, type Prompt, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { ServedSkills } from "@skillspool/core/adapter/serving";
import { clientName } from "./client-name.ts";
import { throwProtocolError } from "./protocol-errors.ts";

type Command = Awaited<ReturnType<ServedSkills["commands"]>>["items"][number];

const LONGEST_DESCRIPTION = 300;
/** Claude Code gives each argument one word of what the user typed, and drops the rest, so it is offered more. */
const MORE_WORDS = Array.from({ length: 63 }, (_, index) => ({ name: String(index + 2), required: false }));
/** In a library of thousands each prompt gets fewer of those, or the list would take tens of megabytes. */
const WORDS_IN_LIST = 100_000;
/** What opencode expands in a prompt: `$1`, `$ARGUMENTS`, a shell command in backticks after `!`, and `@file`. */
const TEMPLATE_SYNTAX = /\$\d|\$ARGUMENTS|!`|(?<![\w`])@/;

/** One prompt for each skill that a user may invoke. The list is answered on request, so it is never stale. */
export function registerPrompts({ server }: McpServer, skills: ServedSkills): void {
  server.setRequestHandler("prompts/list", async ({ params }, context) => {
    const { items, total, ...next } = await skills.commands(params?.cursor).catch(throwProtocolError);
    const client = clientName(server, context);
    return { prompts: items.map((command) => toPrompt(command, client, total)), ...next };
  });

  server.setRequestHandler("prompts/get", async ({ params: { name, arguments: given = {} } }, context) => {
    const client = clientName(server, context);
    // opencode and its forks ask with `$1` in place of the task. `$ARGUMENTS` gets them to keep its quotes too.
    const asksForTemplate = given.task === "$1" && client !== "claude-code";
    const alwaysExpands = asksForTemplate || client === "opencode";
    const wouldExpand = (text: string): boolean =>
      alwaysExpands || (client === undefined && TEMPLATE_SYNTAX.test(text));
    const args = asksForTemplate ? "$ARGUMENTS" : argumentsOf(given, client);
    const prompt = await skills.prompt(name, args, wouldExpand).catch(throwProtocolError);
    if (!prompt)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `prompt not found: ${name.slice(0, 200)}`);
    const { description, text } = prompt;
    // Gemini CLI uses only the first message.
    return { description, messages: [{ role: "user" as const, content: { type: "text" as const, text } }] };
  });
}

/** Claude Code has split the task and removed its quotes, so a phrase must be passed on as one word. */
function argumentsOf(given: Record<string, string>, client: string | undefined): string | string[] {
  const words = [given.task ?? "", ...MORE_WORDS.map(({ name }) => given[name] ?? "")];
  while (words.at(-1) === "") words.pop();
  const isSplit = client === "claude-code" || words.length > 1;
  const hadQuotes = isSplit && words.some((word) => /^$|^'|[\s"]/.test(word));
  return hadQuotes ? words : words.join(" ");
}

function toPrompt(command: Command, client: string | undefined, count: number): Prompt {
  const { name, title, description, argumentHint = "What to do with the skill" } = command;
  return {
    name,
    ...(name !== title && { title }),
    description:
      description.length > LONGEST_DESCRIPTION
        ? `${[...description].slice(0, LONGEST_DESCRIPTION).join("")}…`
        : description,
    arguments: [
      // Gemini CLI passes what the user typed only to a required argument, and lets a single one be empty.
      // A client without a name may be Gemini CLI.
      { name: "task", description: argumentHint, required: client?.startsWith("gemini-cli") ?? true },
      ...(client === "claude-code" ? MORE_WORDS.slice(0, Math.ceil(WORDS_IN_LIST / count)) : []),
    ],
  };
}
