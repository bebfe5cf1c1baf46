import { ignoreLasting } from "../discovery/tree.ts";
import { commandsIn } from "../prompt/commands.ts";
import { invoke } from "../prompt/invocation.ts";
import type { Places } from "../prompt/places.ts";
import { RESTORED, renderFollowed } from "../prompt/render-followed.ts";
import type { View } from "../skills/view.ts";
import { activationOf } from "./activation.ts";
import type { Anchor } from "./anchors.ts";
import { checkNoOutage, describe, isAvailable } from "./followed-skills.ts";
import { type Addition, type Followed, type Following, START } from "./journal.ts";
import type { JournalStore } from "./journal-store.ts";
import { indexOf } from "./skill-index.ts";
import { type SkillList, suggestionsFor } from "./skill-list.ts";

/** What one request's additions are made from. */
export interface RequestContext {
  /** With the skills that only people may start. */
  view: View;
  places: Places;
  list: SkillList;
  /** The skills that always apply or match the request's paths. */
  active: readonly string[];
  commands: boolean;
  suggest: boolean;
  /** Absent if the request has no conversation id, so that nothing is stored. */
  store: JournalStore | undefined;
}

const LONGEST_ARGUMENTS = 8000;

/** The skills that a text holds, and those that it only names. */
interface Rendered {
  included: readonly string[];
  deferred: readonly string[];
}

/** Makes our part of the system text: the list, the active skills, and those that trims have removed. */
export async function systemAddition(context: RequestContext, lost: readonly Followed[]): Promise<Addition> {
  const { view, places, list } = context;
  const active = await activationOf(view.forModel()).render(context.active, places);
  for (const skill of lost) checkNoOutage(view, skill);
  const wanted = lost.filter((skill) => isAvailable(view, skill) && !active.included.includes(skill.name));
  const restored = await renderFollowed(view, wanted.map(toWanted), places, RESTORED);
  return {
    kind: "system",
    at: START,
    parts: joinSections([[list.text], [active.text], restored.parts], "\n\n"),
    skills: [
      ...(await followedIn(context, { included: active.included, deferred: [] })),
      // The active skills that did not fit may be many, and the model has no text of them to go stale.
      ...active.deferred.map((name) => unversioned({ name, via: "path", hasBody: false })),
      ...(await followedIn(context, restored, wanted)),
    ],
    index: await storeIndex(context),
  };
}

/** Makes what a new user message gains: the skills of its commands, or else suggestions. */
export async function messageAdditions(
  context: RequestContext,
  { key: at, userTexts }: Anchor,
): Promise<Addition[]> {
  const { view, places } = context;
  const additions: Addition[] = [];
  for (const { name, args } of context.commands ? commandsIn(view, userTexts) : []) {
    const invocation = await invoke(view, name, args, places).catch(ignoreLasting);
    if (!invocation) continue;
    const skills = [await follow(context, { name, via: "command", hasBody: true })];
    additions.push({
      kind: "command",
      at,
      parts: [invocation.intro, invocation.block, invocation.outro],
      skills,
      args: args.length > LONGEST_ARGUMENTS ? undefined : args,
    });
  }
  if (additions.length > 0 || !context.suggest) return additions;

  const text = await suggestionsFor(view.forModel(), userTexts.join("\n"));
  return text ? [{ kind: "suggestion", at, parts: [text], skills: [] }] : [];
}

/** Records that the model has loaded a skill. */
export async function loadAddition(view: View, at: string, name: string): Promise<Addition> {
  const load = { name, via: "load", hasBody: false } as const;
  const skill = view.find(name) ? await describe(view, {}, load) : unversioned(load);
  return { kind: "load", at, parts: [], skills: [skill] };
}

/** Describes the skills of a text for the journal. Those that are not among `origins` are active ones. */
export async function followedIn(
  context: RequestContext,
  { included, deferred }: Rendered,
  origins: readonly Followed[] = [],
): Promise<Followed[]> {
  const skills: Followed[] = [];
  for (const name of [...included, ...deferred]) {
    const via = origins.find((origin) => origin.name === name)?.via ?? "path";
    skills.push(await follow(context, { name, via, hasBody: included.includes(name) }));
  }
  return skills;
}

/** Stores the index of the current skills, and returns its digest. */
export async function storeIndex({ view, store }: RequestContext): Promise<string | undefined> {
  if (!store) return undefined;
  const { digest, text } = await indexOf(view.forModel());
  await store.writeText(digest, text);
  return digest;
}

/** Puts a separator between the sections that have text. */
export function joinSections(sections: readonly string[][], separator: string): string[] {
  const filled = sections.filter((parts) => parts.some(Boolean));
  return filled.flatMap((parts, index) => (index === 0 ? parts : [separator, ...parts]));
}

function toWanted({ name, via }: Followed): { name: string; isCommand: boolean } {
  return { name, isCommand: via === "command" };
}

/** Without a journal to store, no later request asks for a skill's version. */
async function follow({ view, places, store }: RequestContext, skill: Following): Promise<Followed> {
  return store ? describe(view, places, skill) : unversioned(skill);
}

function unversioned(skill: Following): Followed {
  return { ...skill, mount: -1 };
}
