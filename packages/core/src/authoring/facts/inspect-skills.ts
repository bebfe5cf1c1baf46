import { affectsOneFile } from "../../discovery/tree.ts";
import { Pace } from "../../model/pace.ts";
import { joinPath } from "../../model/paths.ts";
import { compareText } from "../../model/text.ts";
import { isPrivate } from "../../sandbox/asset-rules.ts";
import { assetPlaces } from "../../sandbox/list-assets.ts";
import { readFound } from "../../sandbox/read-asset.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { inSandbox } from "../../skills/assets.ts";
import type { Skills } from "../../skills/skills.ts";
import type { View } from "../../skills/view.ts";
import { FACT_KINDS, type Fact } from "./fact.ts";
import { assetFacts, placed, textFacts } from "./file-facts.ts";
import { headerFacts } from "./header-facts.ts";

/** What {@link inspectSkills} found in one skill. */
export interface InspectedSkill {
  name: string;
  /** The path of the SKILL.md. */
  path: string;
  /** Those that matter most come first. */
  facts: Fact[];
}

const HOUSEKEEPING = /^\.(?:git(?:ignore|keep|attributes)?|DS_Store)$/;

/**
 * States what each skill runs, reaches and reads, with no verdict. It runs nothing.
 *
 * @param options - With `name`, only that skill is inspected.
 *
 * @example
 * ```ts
 * for (const { name, facts } of await inspectSkills(new Skills({ sources: ["./skills"] }))) {
 *   console.log(name, facts.filter(({ kind }) => kind === "host"));
 * }
 * ```
 */
export async function inspectSkills(
  skills: Skills,
  options: { name?: string | undefined } = {},
): Promise<InspectedSkill[]> {
  return skills.withView(async (view) => {
    const entries = options.name === undefined ? view.skills : [view.get(options.name).entry];
    const inspected: InspectedSkill[] = [];
    for (const { name, path } of entries)
      inspected.push({ name, path, facts: ranked(await factsOf(view, name)) });
    return inspected;
  });
}

async function factsOf(view: View, name: string): Promise<Fact[]> {
  const file = view.get(name).record.file.name;
  const byFile: Fact[][] = [];
  try {
    const skill = await view.read(name);
    await inSandbox(view, name, async (sandbox) => {
      byFile.push(placed(file, skill.content, headerFacts(skill)));
      const places = await assetPlaces(sandbox).catch((error) => {
        byFile.push(unread(".", error));
        return [];
      });
      const paths = [file, ...places.map(({ path }) => path)];
      // `import utils` names no package if the skill has a `utils.py`, or a folder of that name.
      const ownNames = new Set(paths.flatMap((path) => path.replace(/\.py$/, "").split("/")));
      byFile.push(textFacts(file, skill.content, "markdown", ownNames));
      const pace = new Pace();
      for (const place of places) {
        try {
          const { bytes } = await readFound(sandbox.tree, place, sandbox.limits);
          byFile.push(assetFacts(place.path, bytes, ownNames));
        } catch (error) {
          byFile.push(unread(place.path, error));
        }
        if (pace.isDue()) await pace.pause();
      }
      if (!byFile.flat().some((fact) => fact.file === ".")) byFile.push(await unlisted(sandbox, paths));
    });
  } catch (error) {
    byFile.push(unread(file, error));
  }
  return byFile.flat();
}

/** States a failure as a fact. It rethrows any error that is not about the skill's files. */
function unread(file: string, error: unknown): Fact[] {
  if (!affectsOneFile(error)) throw error;
  return [{ kind: "unread", value: `${file}: ${error.message}`, file }];
}

/** States what the skill's folder holds besides its assets. Skillspool never serves it, but another client may. */
async function unlisted({ tree, root }: Sandbox, paths: string[]): Promise<Fact[]> {
  const listed = new Set(paths);
  const parents = new Set(
    paths.flatMap((path) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index))),
  );
  const facts: Fact[] = [];
  const folders = [{ prefix: "", real: root }];
  for (const folder of folders) {
    for (const { name, kind } of (await tree.listVerified(folder.real)) ?? []) {
      const file = folder.prefix + name;
      const real = joinPath(folder.real, name, tree.separator);
      if (kind === "folder" && parents.has(file)) folders.push({ prefix: `${file}/`, real });
      if (listed.has(file) || parents.has(file) || HOUSEKEEPING.test(name)) continue;
      try {
        const names = kind === "folder" ? [...((await tree.listVerified(real)) ?? [])] : [{ name }];
        if (names.every((each) => HOUSEKEEPING.test(each.name))) continue;
        const isHidden = isPrivate(file.split("/"), kind === "folder" ? "folder" : "file");
        const other = kind === "link" ? "a symlink" : "not served as an asset";
        facts.push({
          kind: "unread",
          value: `${file}: ${isHidden ? "hidden, a credential or a dependency" : other}`,
          file,
        });
      } catch (error) {
        facts.push(...unread(file, error));
      }
    }
  }
  return facts.sort((a, b) => compareText(a.file, b.file));
}

/** Sorts by kind, and keeps the first of equal facts. Within a kind, what a script does precedes what a page says. */
function ranked(facts: Fact[]): Fact[] {
  const scripts = new Set(facts.filter(({ kind }) => kind === "script").map(({ file }) => file));
  const weightOf = ({ kind, file }: Fact): number =>
    FACT_KINDS.indexOf(kind) * 2 + (scripts.has(file) ? 0 : 1);
  const unique = new Map<string, Fact>();
  for (const fact of facts.sort((a, b) => weightOf(a) - weightOf(b))) {
    const key = `${fact.kind} ${fact.value}`;
    if (!unique.has(key)) unique.set(key, fact);
  }
  return [...unique.values()];
}
