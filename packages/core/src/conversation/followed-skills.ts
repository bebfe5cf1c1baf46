import type { SkillRecord } from "../discovery/record.ts";
import { ignoreLasting } from "../discovery/tree.ts";
import { InvalidSourceError, SkillError } from "../errors/errors.ts";
import { digestOf } from "../model/digest.ts";
import { encode } from "../model/utf8.ts";
import type { Places } from "../prompt/places.ts";
import type { View } from "../skills/view.ts";
import type { Followed, Following } from "./journal.ts";

/** A record is replaced when its file changes, so it is the whole key. */
const versions = new WeakMap<SkillRecord, string>();

/** Describes a skill as it is now, for the journal. */
export async function describe(
  view: View,
  places: Places,
  { name, via, hasBody }: Following,
): Promise<Followed> {
  const { record, mount } = view.get(name);
  const followed = { name, via, hasBody, mount: view.settled.mounts.indexOf(mount) };
  const version = await versionOf(view, name).catch(hasBody ? ignoreLasting : ignoreSkillError);
  // Asking for the copy also renews it, if the workspace has lost it or the skill's files have changed.
  const folder = hasBody ? await places.copy?.(view.forModel(record), name).catch(ignoreLasting) : undefined;
  return { ...followed, version, folder };
}

/** Whether a skill has changed since the model was told of it. One that cannot be read now has not. */
export async function isStale(view: View, places: Places, told: Followed): Promise<boolean> {
  if (told.version === undefined) return false;
  const { version = told.version, folder = told.folder } = await describe(view, places, told);
  return version !== told.version || folder !== told.folder;
}

/** Whether the model may still get a skill in the way that it did before. */
export function isAvailable(view: View, { name, via }: Following): boolean {
  const entry = view.find(name)?.entry;
  return Boolean(via === "command" ? entry?.userInvocable : entry?.modelInvocable);
}

/** Throws if a skill is missing because its optional source is down, which must not pass for a withdrawal. */
export function checkNoOutage(view: View, { name, mount }: Followed): void {
  if (view.find(name)) return;
  const failure = view.settled.scans[mount]?.diagnostics.find(({ code }) => code === "source-failed");
  if (!failure) return;
  const message = `the conversation follows the skill ${name}, whose source is down: ${failure.message}`;
  throw new InvalidSourceError("unreadable", message, { path: failure.path });
}

async function versionOf(view: View, name: string): Promise<string> {
  const { record } = view.get(name);
  const cached = versions.get(record);
  if (cached) return cached;
  const { content } = await view.read(name);
  const version = (await digestOf(encode(content))).slice(-16);
  versions.set(record, version);
  return version;
}

/** The history has the text of a load, so an outage only hides its edits, and need not fail the request. */
function ignoreSkillError(error: unknown): undefined {
  if (error instanceof SkillError) return undefined;
  throw error;
}
