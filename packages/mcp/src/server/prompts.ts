import { type McpServer, type Prompt, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Locate, SkillEntry, Skills } from "@skillspool/core";
import { commandsOf, invokeFirstPage, pageByName, skillFor } from "@skillspool/core/adapter";
import { clientName } from "./client-name.ts";
import { pageSize } from "./page-size.ts";
import { answering } from "./protocol-errors.ts";

/** Gemini CLI reads only the first page. */
const PAGE = 10_000;
const LONGEST_DESCRIPTION = 300;
/** Claude Code gives each argument one word of what the user typed, and drops the rest, so it is offered more. */
const MORE_WORDS = Array.from({ length: 63 }, (_, index) => ({ name: String(index + 2), required: false }));
/** In a library of thousands each prompt gets fewer of those, or the list would take tens of megabytes. */
const WORDS_IN_LIST = 100_000;
/** What opencode expands in a prompt: `$1`, `$ARGUMENTS`, a shell command in backticks after `!`, and `@file`. */
const TEMPLATE_SYNTAX = /\$\d|\$ARGUMENTS|!`|(?<![\w`])@/;

/** One prompt for each skill that a user may invoke. The list is answered on request, so it is never stale. */
export function registerPrompts(
  { server }: McpServer,
  skills: Pick<Skills, "withView">,
  locate: Locate | undefined,
): void {
  server.setRequestHandler("prompts/list", ({ params }, context) =>
    answering(skills, "prompts", async (view) => {
      const all = [...commandsOf(view)].map(([name, skill]) => ({ name, skill }));
      const { items, ...next } = pageByName(all, params?.cursor, pageSize(all.length, PAGE));
      const client = clientName(server, context);
      return {
        prompts: items.map(({ name, skill }) => toPrompt(name, skill, client, all.length)),
        ...next,
      };
    }),
  );

  server.setRequestHandler("prompts/get", ({ params: { name, arguments: given = {} } }, context) =>
    answering(skills, name, async (view) => {
      const skill = skillFor(view, name);
      if (!skill) {
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `prompt not found: ${name.slice(0, 200)}`);
      }
      const client = clientName(server, context);
      // opencode and its forks ask with `$1` in place of the task. `$ARGUMENTS` gets them to keep its quotes too.
      const asksForTemplate = given.task === "$1" && client !== "claude-code";
      const alwaysExpands = asksForTemplate || client === "opencode";
      const args = asksForTemplate ? "$ARGUMENTS" : argumentsOf(given, client);
      const text = await invokeFirstPage(view, skill.name, args, {
        locate,
        wouldExpand: (page) => alwaysExpands || (client === undefined && TEMPLATE_SYNTAX.test(page)),
      });
      // Gemini CLI uses only the first message.
      return {
        description: skill.description,
        messages: [{ role: "user" as const, content: { type: "text" as const, text } }],
      };
    }),
  );
}

/** Claude Code has split the task and removed its quotes, so a phrase must be passed on as one word. */
function argumentsOf(given: Record<string, string>, client: string | undefined): string | string[] {
  const words = [given.task ?? "", ...MORE_WORDS.map(({ name }) => given[name] ?? "")];
  while (words.at(-1) === "") words.pop();
  const isSplit = client === "claude-code" || words.length > 1;
  const hadQuotes = isSplit && words.some((word) => /^$|^'|[\s"]/.test(word));
  return hadQuotes ? words : words.join(" ");
}

function toPrompt(name: string, skill: SkillEntry, client: string | undefined, count: number): Prompt {
  const { description, argumentHint = "What to do with the skill" } = skill;
  return {
    name,
    ...(name !== skill.name && { title: skill.name }),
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
