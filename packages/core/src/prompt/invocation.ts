import { affectsOneFile } from "../discovery/tree.ts";
import type { Locate } from "../model/locate.ts";
import type { Skill } from "../model/skill.ts";
import { listAssets } from "../skills/assets.ts";
import type { View } from "../skills/view.ts";
import { type Arguments, asTyped, placeholderFiller } from "./arguments.ts";
import { bodyText, quotedName } from "./as-text.ts";
import { handleOf } from "./handle.ts";
import { loadInstruction, placeholderKey } from "./load-instruction.ts";
import { needsLines } from "./needs.ts";
import type { Places } from "./places.ts";
import { bodyFor, folderFor } from "./places.ts";
import { fittingPrefix, truncateToResult } from "./result-size.ts";
import { nextPageNote, outlineFiles, type SkillContent, skillContent } from "./skill-content.ts";

/** What a model gets when a user starts a skill, in three parts. `block` has the format of a `load_skill` result. */
export interface Invocation {
  intro: string;
  block: string;
  outro: string;
}

function invocationText({ intro, block, outro }: Invocation): string {
  return intro + block + outro;
}

export async function invokeText(view: View, name: string, args: Arguments, places: Places): Promise<string> {
  return invocationText(await invoke(view, name, args, places));
}

/** Renders a whole skill, with its arguments filled in. */
export async function invoke(view: View, name: string, args: Arguments, places: Places): Promise<Invocation> {
  const { body, invocationOf } = await prepare(view, name, args, places);
  return invocationOf(body);
}

/**
 * Returns the text of an MCP prompt: the first page of the skill, and how to get the next. If the host would expand
 * that text as a template, it returns an instruction to call `load_skill` instead, since no host expands tool results.
 */
export async function invokeFirstPage(
  view: View,
  name: string,
  args: Arguments,
  { locate, wouldExpand }: { locate?: Locate | undefined; wouldExpand?: (text: string) => boolean } = {},
): Promise<string> {
  const { skill, body, invocationOf } = await prepare(view, name, args, { locate });
  const render = (prefix: string): string => invocationText(invocationOf(prefix));
  const page = truncateToResult(render(fittingPrefix(body, render)));
  return wouldExpand?.(page) ? loadInstruction(skill, args) : page;
}

/** Collects what `load_skill` shows of a skill. `view` must be one in which the model can see the skill. */
export async function contentOf(view: View, skill: Skill, places: Places): Promise<SkillContent> {
  const { name, body } = skill;
  const assets = await listAssets(view, name).catch((error) => {
    if (affectsOneFile(error)) return [];
    throw error;
  });
  const folder = await folderFor(view, skill, places);
  const needs = needsLines(skill.content);
  return { name, folder, files: outlineFiles(assets, body), needs, body: bodyFor(skill, folder, places) };
}

async function prepare(
  view: View,
  name: string,
  args: Arguments,
  places: Places,
): Promise<{ skill: Skill; body: string; invocationOf: (prefix: string) => Invocation }> {
  const skill = await view.read(name);
  const content = await contentOf(view.forModel(view.get(name).record), skill, places);
  const fill = placeholderFiller(skill, content.folder, args);
  const handle = skill.modelInvocable
    ? ""
    : ` To use its files, give the tools ${quotedName(await handleOf(skill))} as its name.`;
  const body = skill.body.trim();
  const invocationOf = (prefix: string): Invocation => {
    const { text, usesArguments } = fill(prefix);
    const typed = bodyText(asTyped(args));
    const rest = body.slice(prefix.length);
    const key = typed !== "" && rest !== "" ? placeholderKey(skill, rest) : "";
    let outro = rest === "" ? "" : nextPageNote(prefix.length) + key;
    if (typed !== "" && (!usesArguments || key !== "")) outro += `\n\nARGUMENTS: ${typed}`;
    return {
      intro: `Follow the skill ${quotedName(skill.name)}, below.${handle}\n`,
      block: skillContent({ ...content, body: text }),
      outro,
    };
  };
  return { skill, body, invocationOf };
}
