import { isLocal } from "../discovery/tree.ts";
import type { State } from "../library/state.ts";
import { quotedName } from "./as-text.ts";
import { folderOf, type Locate } from "./locate.ts";
import { withinResult } from "./result-size.ts";
import { outlineFiles, pageOfSkill, skillContent } from "./skill-content.ts";

/** What a model gets when a user starts a skill: its first page, then the user's task. It fits in a tool result. */
export async function invocationText(
  state: State,
  name: string,
  task: string,
  locate: Locate | undefined,
): Promise<string> {
  const skill = await state.read(name);
  const assets = await (skill.modelInvocable ? state.forModel() : state).listAssets(name).catch((error) => {
    if (isLocal(error)) return [];
    throw error;
  });
  const { body } = skill;
  const content = {
    name: skill.name,
    folder: await folderOf(skill, locate),
    files: outlineFiles(assets, body),
    body,
  };
  const wrap = (text: string): string =>
    `Follow the skill ${quotedName(skill.name)}, below.\n${text}${task && `\n\nARGUMENTS: ${task}`}`;
  return withinResult(wrap(skillContent(content, pageOfSkill(content, 0, wrap))));
}
