import { existsSync, lstatSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { toAbsolute } from "../node/fs.ts";
import { OutFolder } from "./out-folder.ts";

const CONFIG_FILES = ["_config.yml", "_config.yaml", "_config.toml"];

/** Whether a folder is, or lies in, the source of a Jekyll site that has a configuration. */
export function isInJekyllSite(folder: string): boolean {
  const here = toAbsolute(folder);
  if (CONFIG_FILES.some((name) => existsSync(join(here, name)))) return true;
  return dirname(here) !== here && isInJekyllSite(dirname(here));
}

/**
 * GitHub Pages runs Jekyll, which drops `.well-known`, unless the published root has a `.nojekyll`. Jekyll needs no
 * configuration to make a site of a README, so a folder that holds anything but packed sites gets no `.nojekyll`.
 */
export function disableJekyll(out: string): void {
  const folder = new OutFolder(out);
  const names = folder.list();
  const isNotAPage = (name: string): boolean =>
    name.startsWith(".") || name === "CNAME" || holdsOnlyHidden(`${out}/${name}`);
  if (!names.includes(".nojekyll") && names.every(isNotAPage)) folder.write(".nojekyll", new Uint8Array());
}

/** Whether a path is a folder in which every name starts with a dot, as in a packed site. */
function holdsOnlyHidden(path: string): boolean {
  const isFolder = lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  return isFolder && readdirSync(path).every((name) => name.startsWith("."));
}
