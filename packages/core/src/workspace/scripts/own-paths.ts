import { FOLDER_PLACEHOLDER } from "../../model/skill.ts";

const OPTION = /^--?[\w-]+=/;
const PLACEHOLDER = new RegExp(`^(?:${FOLDER_PLACEHOLDER.source})(?=/|$)`);

/** The ways in which a model may name a skill's files. */
export interface OwnFiles {
  /** The folder of the copy that its scripts run from. */
  copy: string;
  /** The skill's folder as the model was given it, if a script cannot open that. */
  label: string | undefined;
  /** Whether a relative path can only mean one of its files. */
  isOwn(path: string): boolean;
}

/**
 * Points an argument that names one of a skill's own files at the copy: `--in={baseDir}/data/rates.csv` and
 * `--in=data/rates.csv` give `--in=/tmp/…/data/rates.csv`. Any other argument stays as it is.
 */
export function inCopy(argument: string, { copy, label, isOwn }: OwnFiles): string {
  const [option = ""] = OPTION.exec(argument) ?? [];
  const path = argument.slice(option.length);
  const relative = path.replace(/^\.\//, "");
  if (isOwn(relative)) return `${option}${copy}/${relative}`;
  const given = label?.replace(/\/$/, "");
  const isInLabel = given && (path.startsWith(`${given}/`) || (path === given && /[/:]/.test(given)));
  const folder = isInLabel ? given : PLACEHOLDER.exec(path)?.[0];
  return folder === undefined ? argument : option + copy + path.slice(folder.length);
}
