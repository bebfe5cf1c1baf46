import { basename, dirname, join, sep } from "node:path";
import { isWithin } from "../model/paths.ts";
import { fs } from "./fs.ts";

/** A path without symlinks, as far as it exists. */
export function realPlace(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync.native(path);
  return dirname(path) === path ? path : join(realPlace(dirname(path)), basename(path));
}

export function holds(folder: string, path: string): boolean {
  return isWithin(folder, path, sep);
}
