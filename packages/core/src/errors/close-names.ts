import { levenshtein } from "#lazy";
import { lastName } from "../model/paths.ts";
import { excerpt, SkillNotFoundError } from "./errors.ts";

type Named = { name: string; rootPath: string };

/** Returns up to three of `names` that `wanted` may be a typo of, closest first. */
export function closeNames(wanted: string, names: readonly string[]): string[] {
  if (wanted.length > 200) return [];
  const { distance } = levenshtein();
  const target = wanted.toLowerCase();
  const tolerance = Math.max(1, Math.round(target.length / 4));
  const close: { name: string; edits: number }[] = [];
  for (const name of names) {
    const candidate = name.toLowerCase();
    const gap = Math.abs(candidate.length - target.length);
    const edits = gap <= tolerance ? distance(target, candidate) : gap;
    const overlaps =
      Math.min(target.length, candidate.length) >= 3 &&
      (candidate.includes(target) || target.includes(candidate));
    if (edits <= tolerance || overlaps) close.push({ name, edits });
  }
  return close
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 3)
    .map(({ name }) => name);
}

/**
 * Suggests up to three skills for an unknown name. Matches on a skill's folder name or on its name without the
 * namespace are preferred, ignoring case and separators. If there are none, it looks for typos.
 */
export function closeSkills(name: string, skills: readonly Named[]): string[] {
  const fold = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, "");
  const withoutNamespace = (text: string): string => text.slice(text.lastIndexOf(":") + 1);
  const wanted = fold(name.replace(/^[/$@]/, ""));
  const matches = skills.filter((skill) =>
    [skill.name, withoutNamespace(skill.name), lastName(skill.rootPath)].map(fold).includes(wanted),
  );
  if (matches.length > 0) return matches.slice(0, 3).map((skill) => skill.name);
  const names = skills.map((skill) => skill.name);
  return closeNames(name, names);
}

/** The error for an unknown name. Only `skills` can be suggested, so pass those that the caller may see. */
export function skillNotFound(name: string, skills: readonly Named[]): SkillNotFoundError {
  const close = closeSkills(name, skills).map(excerpt);
  const fix =
    close.length > 0 ? `Did you mean ${close.join(" or ")}?` : "List or search the skills for its name.";
  return new SkillNotFoundError("skill-not-found", `skill not found: ${excerpt(name)}. ${fix}`);
}
