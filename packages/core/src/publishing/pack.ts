import { portableName } from "../authoring/portable.ts";
import { compareDiagnostics, type Diagnostic, formatDiagnostic, isError } from "../errors/diagnostic.ts";
import { InvalidSourceError, SkillError } from "../errors/errors.ts";
import { Pace } from "../model/pace.ts";
import type { Skills } from "../skills/skills.ts";
import type { View } from "../skills/view.ts";
import { Gitignores } from "./gitignores.ts";
import { moduleFormat } from "./module-format.ts";
import { checkOutside } from "./out-folder.ts";
import type { PackFormat, PackRun } from "./pack-format.ts";
import { readForPacking } from "./read-for-packing.ts";
import { cannotPack, selectSkills, warningAt } from "./select-skills.ts";
import { siteFormat } from "./site-format.ts";
import { zipFormat } from "./zip-format.ts";

/** What to write, and where. */
export interface PackOptions {
  /** The site's folder, the module's file, or the folder for the archives. */
  out: string;
  /** Default `site`. */
  format?: "site" | "module" | "zip";
  /** Packs the other skills if one cannot load. By default the call rejects, and writes nothing. */
  skipBroken?: boolean;
  /** Packs the files that git ignores too. Credentials are left out even so. */
  includeIgnored?: boolean;
  onProgress?: (done: number, total: number) => void;
}

/** What was packed. */
export interface PackReport {
  /** The names that the skills were packed under. */
  packed: string[];
  /** The names of the withdrawn skills whose files were deleted from a site or a folder of zips. */
  removed: string[];
  /** Each skill or file that was renamed, changed or left out. A skill that was skipped as broken is an error. */
  diagnostics: Diagnostic[];
  /** The digest of a site's index, which `remote` takes to pin the site. */
  digest?: string;
}

const FORMATS = { site: siteFormat, module: moduleFormat, zip: zipFormat };

/**
 * Writes skills as a site, a module or archives. The output is reproducible.
 *
 * @throws A `SkillError` with the code `broken-skills` if a skill cannot load, or a broken side file would hide it or
 *   leave it out, unless `skipBroken` is set. The message names every broken file, and `cause` lists their diagnostics.
 * @example
 * ```ts
 * const skills = new Skills({ sources: ["./skills"] });
 * const { packed, diagnostics } = await packSkills(skills, { out: "./public" });
 * ```
 */
export async function packSkills(skills: Skills, options: PackOptions): Promise<PackReport> {
  const { out, format: name = "site", skipBroken } = options;
  if (!Object.hasOwn(FORMATS, name)) throw new TypeError(`the format is site, module or zip, not "${name}".`);
  const { format, packed, diagnostics, run } = await skills.withView(async (view) => {
    const format = FORMATS[name](out);
    const added = await addAll(view, format, options);
    return { format, ...added, run: describeRun(view, added.diagnostics) };
  });
  const errors = diagnostics.filter(isError);
  if (errors.length > 0 && !skipBroken) {
    const fix = "nothing was written, since not every skill can be packed. Fix these, or give --skip-broken:";
    const message = [fix, ...errors.map(formatDiagnostic)].join("\n");
    throw new SkillError("broken-skills", message, { path: errors[0]?.path, cause: errors });
  }
  if (packed.length === 0) {
    const cause = diagnostics.map(formatDiagnostic)[0] ?? "Check the source and the filters.";
    throw new InvalidSourceError("no-skills", `there is no skill to pack, so nothing was written. ${cause}`);
  }
  return { packed, diagnostics, ...(await format.finish(run)) };
}

async function addAll(
  view: View,
  format: PackFormat,
  { out, includeIgnored = false, onProgress }: PackOptions,
): Promise<Pick<PackReport, "packed" | "diagnostics">> {
  checkOutside(
    out,
    view.settled.records.map(({ file }) => file.folder),
  );
  const gitignores = includeIgnored ? undefined : new Gitignores();
  const { skills, diagnostics } = await selectSkills(view, gitignores);

  const { byName, leftOut } = format.names(skills);
  for (const { skill, reason } of leftOut)
    diagnostics.push(
      warningAt(skill.path, "not-packed", `${skill.name} is left out, since ${reason}. Rename it.`),
    );
  const packed: string[] = [];
  const pace = new Pace();
  for (const [done, { name, skill }] of [...byName.values()].entries()) {
    onProgress?.(done, byName.size);
    if (pace.isDue()) await pace.pause();
    const warn = (code: string, message: string): void => {
      diagnostics.push(warningAt(skill.path, code, message));
    };
    try {
      const read = await readForPacking(view, skill.name, { gitignores, warn });
      await format.add({ name, ...read }, (message) => warn("changed-header", message));
    } catch (error) {
      diagnostics.push(cannotPack(skill, error));
      continue;
    }
    if (name !== skill.name)
      warn("renamed", `${skill.name} is packed as ${name}, which every client accepts.`);
    packed.push(name);
  }
  onProgress?.(byName.size, byName.size);
  // An ignored folder has been reported once for each file in it, and a broken manifest once for each skill.
  const distinct = new Map(diagnostics.map((each) => [formatDiagnostic(each), each]));
  return { packed, diagnostics: [...distinct.values()].sort(compareDiagnostics) };
}

function describeRun(view: View, diagnostics: Diagnostic[]): PackRun {
  const claims = view.claims();
  const names = new Map(claims.map(({ entry }) => [entry.path, portableName(entry)]));
  return {
    limits: view.settled.settings.limits,
    isFiltered: view.settled.snapshot.excluded > 0 || claims.some(({ mount }) => mount.exclusionOf),
    broken: diagnostics.filter(isError).map(({ path }) => names.get(path) ?? ""),
  };
}
