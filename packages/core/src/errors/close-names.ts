import { levenshtein } from "#lazy";
import { lastName } from "../model/paths.ts";
import { excerpt, SkillNotFoundError } from "./errors.ts";

type Named = { name: string; rootPath: string };

/** Up to three of `names` that `wanted` may be a slip for, closest first. */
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

/** Up to three skills that an unknown name may mean: by their folders' names or short forms, then by spelling. */
export function closeSkills(name: string, skills: readonly Named[]): string[] {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, "");
  const short = (text: string): string => plain(text.slice(text.lastIndexOf(":") + 1));
  const wanted = plain(name.replace(/^[/$@]/, ""));
  const meant = skills.filter((skill) =>
    [plain(skill.name), short(skill.name), plain(lastName(skill.rootPath))].includes(wanted),
  );
  const names = (meant.length > 0 ? meant : skills).map((skill) => skill.name);
  return meant.length > 0 ? names.slice(0, 3) : closeNames(name, names);
}

/** The error for an unknown name. Only `skills` can be suggested, so pass those that the caller may see. */
export function skillNotFound(name: string, skills: readonly Named[]): SkillNotFoundError {
  const close = closeSkills(name, skills).map(excerpt);
  const cure =
    close.length > 0 ? `Did you mean ${close.join(" or ")}?` : "List or search the skills for its name.";
  return new SkillNotFoundError("skill-not-found", `skill not found: ${excerpt(name)}. ${cure}`);
}
