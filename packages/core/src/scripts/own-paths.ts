import { FOLDER_PLACEHOLDER } from "../model/skill.ts";

const OPTION = /^--?[\w-]+=/;
const PLACEHOLDER = new RegExp(`^(?:${FOLDER_PLACEHOLDER.source})(?=/|$)`);

/**
 * Points an argument that names one of a skill's own files at the copy that its script runs from:
 * `--in={baseDir}/rates.csv` gives `--in=/tmp/…/rates.csv`. Any other argument stays as it is.
 *
 * @param label - The skill's folder as the model was given it, if a script cannot open that.
 */
export function inCopy(argument: string, label: string | undefined, copy: string): string {
  const [option = ""] = OPTION.exec(argument) ?? [];
  const path = argument.slice(option.length);
  const given = label?.replace(/\/$/, "");
  const isInLabel = given && (path.startsWith(`${given}/`) || (path === given && /[/:]/.test(given)));
  const folder = isInLabel ? given : PLACEHOLDER.exec(path)?.[0];
  return folder === undefined ? argument : option + copy + path.slice(folder.length);
}
