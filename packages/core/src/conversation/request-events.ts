import type { RequestContext } from "./additions.ts";
import { type Addition, type Followed, skillsIn } from "./journal.ts";
import type { SkillsEvent } from "./skills-event.ts";

/**
 * Returns the events that say what a request holds.
 *
 * @param lastKey - The anchor of the request's last message, if that is one.
 */
export function* requestEvents(
  { list, active }: RequestContext,
  present: readonly Addition[],
  nodeName: string | undefined,
  lastKey: string | undefined,
): Iterable<SkillsEvent> {
  yield { type: "listed", nodeName, names: list.names, omitted: list.omitted };
  if (list.shortened.length > 0) yield { type: "shortened", nodeName, names: list.shortened };

  if (active.length > 0) {
    const byPath = skillsIn(present).filter(({ via }) => via === "path");
    const latest = new Map(byPath.map((skill) => [skill.name, skill]));
    const unreadable = active.filter((name) => !latest.has(name));
    yield {
      type: "activated",
      nodeName,
      ...namesOf(active.flatMap((name) => latest.get(name) ?? [])),
      unreadable,
    };
  }

  const restored = skillsIn(present.filter(({ kind }) => kind === "system")).filter(
    ({ via }) => via !== "path",
  );
  if (restored.length > 0) yield { type: "restored", nodeName, ...namesOf(restored) };

  const commands = present.filter(({ kind, at }) => kind === "command" && at === lastKey);
  for (const { name } of skillsIn(commands).filter(({ hasBody }) => hasBody))
    yield { type: "invoked", nodeName, name };
}

function namesOf(skills: readonly Followed[]): { names: string[]; deferred: string[] } {
  return {
    names: skills.filter(({ hasBody }) => hasBody).map(({ name }) => name),
    deferred: skills.filter(({ hasBody }) => !hasBody).map(({ name }) => name),
  };
}
