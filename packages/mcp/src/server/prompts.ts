import {
  CLIENT_INFO_META_KEY,
  type Implementation,
  type McpServer,
  type Prompt,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import type { Locate, SkillEntry } from "@skillspool/core";
import { commandsOf, invokeFirstPage, type Pinnable, pageByName, skillFor } from "@skillspool/core/adapter";
import { pageSize } from "./page-size.ts";
import { answering } from "./protocol-errors.ts";

/** Gemini CLI reads only the first page. */
const PAGE = 10_000;
const LONGEST_DESCRIPTION = 300;
/** Claude Code gives each argument one word of what the user typed, and drops the rest, so it is offered more. */
const MORE_WORDS = Array.from({ length: 63 }, (_, index) => ({ name: String(index + 2), required: false }));
/** In a library of thousands each prompt gets fewer of those, or the list would take tens of megabytes. */
const WORDS_IN_LIST = 100_000;

/** One prompt for each skill that a user may invoke. The list is answered on request, so it is never stale. */
export function registerPrompts({ server }: McpServer, skills: Pinnable, locate: Locate | undefined): void {
  server.setRequestHandler("prompts/list", ({ params }, { mcpReq }) =>
    answering(skills, "prompts", async (state) => {
      const all = [...commandsOf(state)].map(([name, skill]) => ({ name, skill }));
      const { items, ...next } = pageByName(all, params?.cursor, pageSize(all.length, PAGE));
      // The newer revision names the client in each request, and the older one once.
      const client: Implementation | undefined =
        Object(mcpReq.envelope)[CLIENT_INFO_META_KEY] ?? server.getClientVersion();
      return {
        prompts: items.map(({ name, skill }) => toPrompt(name, skill, client?.name ?? "", all.length)),
        ...next,
      };
    }),
  );

  server.setRequestHandler("prompts/get", ({ params: { name, arguments: given = {} } }) =>
    answering(skills, name, async (state) => {
      const skill = skillFor(state, name);
      if (!skill) {
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `prompt not found: ${name.slice(0, 200)}`);
      }
      const task = [given.task, ...MORE_WORDS.map((word) => given[word.name])].filter(Boolean).join(" ");
      const text = await invokeFirstPage(state, skill.name, task, locate);
      // Gemini CLI uses only the first message.
      return {
        description: skill.description,
        messages: [{ role: "user" as const, content: { type: "text" as const, text } }],
      };
    }),
  );
}

function toPrompt(name: string, skill: SkillEntry, client: string, count: number): Prompt {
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
      { name: "task", description: argumentHint, required: client.startsWith("gemini-cli") },
      ...(client === "claude-code" ? MORE_WORDS.slice(0, Math.ceil(WORDS_IN_LIST / count)) : []),
    ],
  };
}
