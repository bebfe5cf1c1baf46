import { portableName } from "../authoring/portable.ts";
import { affectsOneFile } from "../discovery/tree.ts";
import {
  compareDiagnostics,
  type Diagnostic,
  errorAt,
  formatDiagnostic,
  isError,
} from "../errors/diagnostic.ts";
import { InvalidSourceError, isTransient, SkillError } from "../errors/errors.ts";
import { Pace } from "../model/pace.ts";
import type { Skills } from "../skills/skills.ts";
import type { View } from "../skills/view.ts";
import { moduleFormat } from "./module-format.ts";
import { checkOutside } from "./out-folder.ts";
import type { PackFormat, PackRun } from "./pack-format.ts";
import { siteFormat } from "./site-format.ts";
import { SkillReader } from "./skill-reader.ts";
import { zipFormat } from "./zip-format.ts";

/** What to write, and where. */
export interface PackOptions {
  /** The site's folder, the module's file, or the folder for the archives. */
  out: string;
  /** Default `site`. */
  format?: "site" | "module" | "zip";
  /** Packs the other skills if one cannot load. By default the call rejects, and writes nothing. */
  skipBroken?: boolean;
  /** Packs the files that a `.gitignore` ignores too. Credentials are left out even so. */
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
  /** Of a site's index, to pin it by. */
  digest?: string;
}

const FORMATS = { site: siteFormat, module: moduleFormat, zip: zipFormat };
/** The warnings of a scan that explain why a skill is missing. */
const LEFT_OUT_CODES = ["shadowed", "link-outside-source"];

/**
 * Writes skills as a site, a module or archives. The same skills give the same bytes.
 *
 * @throws A `SkillError` with the code `broken-skills` if a skill cannot load, unless `skipBroken` is set. Its message
 *   names every broken file, and its `cause` is the list of their diagnostics.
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
  const { skills, diagnostics: found } = view.settled.snapshot;
  checkOutside(
    out,
    skills.map(({ name }) => view.get(name).record.file.folder),
  );
  // A page about skills that is called skill.md is packed as the asset that it is.
  const pages = new Set(
    view.settled.scans.flatMap((scan) =>
      scan.records.flatMap((each) => (each.isPage ? each.diagnostics : [])),
    ),
  );
  const diagnostics = found.flatMap((each): Diagnostic[] => {
    // The skills of an optional source that is down must not pass for withdrawn.
    if (each.code === "source-failed") return [{ ...each, severity: "error" }];
    return (isError(each) && !pages.has(each)) || LEFT_OUT_CODES.includes(each.code) ? [each] : [];
  });
  const warn = (path: string, code: string, message: string): void =>
    void diagnostics.push({ severity: "warning", code, message, path });

  const { byName, leftOut } = format.names(skills);
  for (const { skill, reason } of leftOut)
    warn(skill.path, "not-packed", `${skill.name} is left out, since ${reason}. Rename it.`);
  const packed: string[] = [];
  const reader = new SkillReader(view, includeIgnored);
  const pace = new Pace();
  for (const [done, { name, skill }] of [...byName.values()].entries()) {
    onProgress?.(done, byName.size);
    if (pace.isDue()) await pace.pause();
    try {
      const read = await reader.read(skill.name, (path, code, reason) =>
        warn(skill.path, code, `${path} is left out, since ${reason}`),
      );
      await format.add({ name, ...read }, (message) => warn(skill.path, "changed-header", message));
    } catch (error) {
      // An outage must not take a skill off a site.
      if (!affectsOneFile(error) || isTransient(error)) throw error;
      diagnostics.push(errorAt(skill.path, error.code, `${skill.name} cannot be packed: ${error.message}`));
      continue;
    }
    if (name !== skill.name)
      warn(skill.path, "renamed", `${skill.name} is packed as ${name}, which every client accepts.`);
    packed.push(name);
  }
  onProgress?.(byName.size, byName.size);
  // An ignored folder is reported for each file in it.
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
