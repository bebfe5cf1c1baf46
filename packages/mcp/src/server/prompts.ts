import { type McpServer, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Skill } from "@skillspool/core";
import { type Pinnable, pageByName } from "@skillspool/core/adapter";
import { pageSize } from "./page-size.ts";
import { answering } from "./protocol-errors.ts";

const ARGUMENTS = [{ name: "task", description: "What to do with the skill", required: false }];

/** One prompt for each skill that a user may invoke. The list is answered on request, so it is never stale. */
export function registerPrompts({ server }: McpServer, skills: Pinnable): void {
  server.setRequestHandler("prompts/list", ({ params }) =>
    answering(skills, "prompts", async (state) => {
      const invocable = state.snapshot.skills.filter((skill) => skill.userInvocable);
      const { items, ...next } = pageByName(invocable, params?.cursor, pageSize(invocable.length, 1000));
      return {
        prompts: items.map(({ name, description }) => ({ name, description, arguments: ARGUMENTS })),
        ...next,
      };
    }),
  );

  server.setRequestHandler("prompts/get", ({ params: { name, arguments: given } }) =>
    answering(skills, name, async (state) => {
      const skill = state.find(name)?.entry.userInvocable ? await state.read(name) : undefined;
      if (!skill?.userInvocable) {
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `prompt not found: ${name.slice(0, 200)}`);
      }
      const instructions = `${introduce(skill)}\n\n${skill.body}`;
      const texts = given?.task ? [instructions, given.task] : [instructions];
      return {
        description: skill.description,
        messages: texts.map((text) => ({ role: "user" as const, content: { type: "text" as const, text } })),
      };
    }),
  );
}

/** A body may mention its files, which the model can ask for only by the skill's name. */
function introduce({ name, modelInvocable }: Skill): string {
  const files = modelInvocable ? " Read its files with read_skill_asset, under that name." : "";
  return `Follow the skill ${JSON.stringify(name)}, below.${files}`;
}
