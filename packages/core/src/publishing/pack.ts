import { isLocal } from "../discovery/tree.ts";
import { compareDiagnostics, type Diagnostic, errorAt, isError } from "../errors/diagnostic.ts";
import { InvalidSourceError, isPassing } from "../errors/errors.ts";
import { withBundleAlone } from "../library/bundle.ts";
import type { Pinnable, State } from "../library/state.ts";
import { Pace } from "../model/pace.ts";
import { checkOutside } from "../node/out-files.ts";
import { moduleFormat } from "./module-format.ts";
import type { PackFormat } from "./pack-format.ts";
import { siteFormat } from "./site-format.ts";
import { zipFormat } from "./zip-format.ts";

/** What to write, and where. */
export interface PackOptions {
  /** The site's folder, the module's file, or the folder for the archives. */
  out: string;
  /** Default `site`. */
  format?: "site" | "module" | "zip";
  onProgress?: (done: number, total: number) => void;
}

/** What was packed. */
export interface PackReport {
  /** The names that the skills were packed under. */
  packed: string[];
  /** Each skill that was renamed, changed or left out. One that could not load is an error. */
  diagnostics: Diagnostic[];
  /** Of a site's index, to pin it by. */
  digest?: string;
}

const FORMATS = { site: siteFormat, module: moduleFormat, zip: zipFormat };

/** Writes skills as a site, a module or archives. The same skills give the same bytes. */
export async function packSkills(skills: Pinnable, options: PackOptions): Promise<PackReport> {
  const { out, format: name = "site", onProgress } = options;
  if (!Object.hasOwn(FORMATS, name)) throw new TypeError(`the format is site, module or zip, not "${name}".`);
  const { format, report } = await skills.pin(async (state) => {
    const format = FORMATS[name](out);
    return { format, report: await addAll(state, format, out, onProgress) };
  });
  if (report.packed.length === 0) {
    const cause =
      report.diagnostics.map(({ path, message }) => ` ${path}: ${message}`)[0] ??
      " Check the source and the filters.";
    throw new InvalidSourceError("no-skills", `there is no skill to pack, so nothing was written.${cause}`);
  }
  return { ...report, ...(await format.finish()) };
}

async function addAll(
  state: State,
  format: PackFormat,
  out: string,
  onProgress: PackOptions["onProgress"],
): Promise<PackReport> {
  const { skills, diagnostics: found } = state.snapshot;
  checkOutside(
    out,
    skills.map(({ name }) => state.get(name).record.file.folder),
  );
  // A page about skills that is called skill.md is packed as the asset that it is.
  const pages = new Set(
    state.scans.flatMap((scan) => scan.records.flatMap((each) => (each.isPage ? each.diagnostics : []))),
  );
  const diagnostics = found.filter((each) => (isError(each) && !pages.has(each)) || each.code === "shadowed");
  const warn = (path: string, code: string, message: string): void =>
    void diagnostics.push({ severity: "warning", code, message, path });

  const { byName, leftOut } = format.names(skills);
  for (const { skill, reason } of leftOut)
    warn(skill.path, "not-packed", `${skill.name} is left out, since ${reason}. Rename it.`);
  const packed: string[] = [];
  const pace = new Pace();
  for (const [done, { name, skill }] of [...byName.values()].entries()) {
    onProgress?.(done, byName.size);
    if (pace.isDue()) await pace.pause();
    const read = await withBundleAlone(state, skill.name, async (bundle) => {
      const assets = new Map<string, Uint8Array>();
      for (const file of bundle.files.slice(1)) assets.set(file.path, await file.read());
      return { name, skill: bundle.skill, assets };
    }).catch((error) => {
      // An outage must not take a skill off a site.
      if (!isLocal(error) || isPassing(error)) throw error;
      diagnostics.push(errorAt(skill.path, error.code, `${skill.name} is left out: ${error.message}`));
    });
    if (!read) continue;
    await format.add(read, (message) => warn(skill.path, "changed-header", message));
    if (name !== skill.name)
      warn(skill.path, "renamed", `${skill.name} is packed as ${name}, which every client accepts.`);
    packed.push(name);
  }
  onProgress?.(byName.size, byName.size);
  return { packed, diagnostics: diagnostics.sort(compareDiagnostics) };
}
