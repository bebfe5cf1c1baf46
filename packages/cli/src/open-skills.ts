import {
  type Diagnostic,
  type Skills,
  type Source,
  standardLocations,
  standardSources,
} from "@skillspool/core";
import { isAddress, isArchive, shownSource, skillsFromFlags } from "@skillspool/core/adapter/command-line";
import { fs } from "./built-ins.ts";
import { type Flags, UsageError } from "./command.ts";
import { count, note, oneLine, paintError, shortMessage, shortPath } from "./output.ts";

const SHOWN = 10;

/** Returns the skills that the options select. They are scanned once, so a command sees one version of them. */
export function openSkills(flags: Flags): Promise<Skills> {
  // A standard folder may turn out to be a file, which deserves a diagnostic but must not hide the others.
  const defaultSources = (): Source[] =>
    standardSources({ live: true }).filter((each) => fs.existsSync(each.source));
  return skillsFromFlags(flags, { defaultSources, maxAge: Infinity }).catch((cause) => {
    throw asUsageError(cause);
  });
}

/** Core throws `TypeError` for a bad option, which here came from the command line. */
export function asUsageError(cause: unknown): unknown {
  return cause instanceof TypeError ? new UsageError(cause.message, { cause }) : cause;
}

export function asUsage<T>(make: () => T): T {
  try {
    return make();
  } catch (cause) {
    throw asUsageError(cause);
  }
}

export function noteDiagnostic({ severity, path, line, message }: Diagnostic): void {
  const place = oneLine(shortPath(path)) + (line === undefined ? "" : `:${line}`);
  note(
    `${paintError(severity === "error" ? "red" : "yellow", `${severity}:`)} ${place}: ${shortMessage(message)}`,
  );
}

/** Says what did not load, how many skills were left out and, if there are none, where it looked. */
export async function reportLeftOut(skills: Skills, flags: Flags): Promise<void> {
  const { skills: loaded, excluded } = await skills.snapshot();
  const diagnostics = await skills.diagnostics();
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const shown = [...errors, ...diagnostics.filter(({ severity }) => severity === "warning")].slice(0, SHOWN);
  shown.forEach(noteDiagnostic);
  if (diagnostics.length > SHOWN) note(`… and ${count(diagnostics.length - SHOWN, "more problem")}.`);
  if (loaded.length === 0) {
    note(`No skills found. ${whereItLooked(flags)}`);
  }

  const broken = new Set(errors.map(({ path }) => path)).size;
  const shadowed = diagnostics.filter(({ code }) => code === "shadowed").length;
  const warnings = diagnostics.length - errors.length - shadowed;
  const causes = Object.entries({ unreadable: broken, shadowed, filtered: excluded })
    .filter(([, amount]) => amount > 0)
    .map(([cause, amount]) => `${amount} ${cause}`);
  const parts = [
    `${count(loaded.length, "skill")}, ${broken + shadowed + excluded} left out`,
    causes.length > 0 ? ` (${causes.join(", ")})` : "",
    warnings > 0 ? `, ${count(warnings, "warning")}` : "",
    diagnostics.length > 0 && sourcesOf(flags).length > 0
      ? `. For details, run skillspool validate ${sourcesOf(flags)
          .map((each) => quoted(shortPath(each)))
          .join(" ")}`
      : ".",
  ];
  note(paintError("dim", parts.join("")));
}

/** The same, but only when it could explain a missing result. */
export async function reportIfIncomplete(skills: Skills, flags: Flags): Promise<void> {
  const broken = (await skills.diagnostics()).some(({ severity }) => severity === "error");
  if (broken || (await skills.snapshot()).skills.length === 0) await reportLeftOut(skills, flags);
}

export function whereItLooked({ source }: Flags): string {
  const places = (source ?? standardLocations()).map((place) => `\n  ${oneLine(shownSource(place))}`);
  return `Looked in:${places.join("")}${source ? "" : "\nTo look in another folder, such as this one, add --source DIR."}`;
}

function sourcesOf({ source }: Flags): string[] {
  return source?.filter((each) => !isAddress(each) && !isArchive(each)) ?? standardSources();
}

function quoted(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : `"${oneLine(path)}"`;
}
