import { copyFiles } from "../node/copy-files.ts";
import { withFiles } from "./assets.ts";
import type { View } from "./view.ts";

/** Writes a skill's files into a folder. If the view proves stale, they are taken back, so that a retry finds it empty. */
export async function copyTo(view: View, name: string, folder: string | URL): Promise<void> {
  let undo: (() => void) | undefined;
  try {
    await withFiles(view, name, async (files) => {
      undo = await copyFiles(files, folder);
    });
  } catch (error) {
    undo?.();
    throw error;
  }
}
