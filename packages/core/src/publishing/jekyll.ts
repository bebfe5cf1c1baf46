import { findAbove, holdsOnlyHidden, OutFolder } from "./out-folder.ts";

/** Whether a folder is, or lies in, the source of a Jekyll site that has a configuration. */
export function isInJekyllSite(folder: string): boolean {
  return findAbove(folder, ["_config.yml", "_config.yaml", "_config.toml"]) !== undefined;
}

/**
 * GitHub Pages runs Jekyll, which drops `.well-known`, unless the published root has a `.nojekyll`. Jekyll needs no
 * configuration to make a site of a README, so a folder that holds anything but packed sites gets none.
 */
export function switchOffJekyll(out: string): void {
  const folder = new OutFolder(out);
  const names = folder.list();
  const isNoPage = (name: string): boolean =>
    name.startsWith(".") || name === "CNAME" || holdsOnlyHidden(`${out}/${name}`);
  if (!names.includes(".nojekyll") && names.every(isNoPage)) folder.write(".nojekyll", new Uint8Array());
}
