import { dirname, join } from "node:path";
import { describeCause, SkillError } from "../errors/errors.ts";
import { Pace } from "../model/pace.ts";
import { type BundledFile, isProgram } from "../model/skill.ts";
import { fs, toAbsolute } from "./fs.ts";

/**
 * Writes files into a folder that is empty or missing. If one fails, it takes the others back.
 *
 * @returns A function that takes them back later.
 */
export async function copyFiles(
  files: readonly Pick<BundledFile, "path" | "read" | "isExecutable">[],
  given: string | URL,
): Promise<() => void> {
  const folder = toAbsolute(given);
  const written = new Set<string>();
  const undo = (): void => {
    for (const name of written) fs.rmSync(join(folder, name), { recursive: true, force: true });
  };
  try {
    fs.mkdirSync(folder, { recursive: true });
    if (fs.readdirSync(folder).length > 0) {
      throw new SkillError("unwritable", `${folder} is not empty. Give an empty folder, or a new one.`, {
        path: folder,
      });
    }
    const pace = new Pace();
    // A few at a time, so that a far source is not slow, and large files are not all held at once.
    for (let start = 0; start < files.length; start += 8) {
      const batch = files.slice(start, start + 8);
      for (const [{ path, isExecutable }, bytes] of await Promise.all(
        batch.map(async (file) => [file, await file.read()] as const),
      )) {
        written.add(path.split("/", 1).join());
        fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
        fs.writeFileSync(join(folder, path), bytes, {
          flag: "wx",
          mode: isExecutable || isProgram(bytes) ? 0o777 : 0o666,
        });
      }
      if (pace.isDue()) await pace.pause();
    }
    return undo;
  } catch (cause) {
    undo();
    throw cause instanceof SkillError ? cause : unwritable(folder, cause);
  }
}

export function unwritable(path: string, cause: unknown): SkillError {
  const message = `cannot write to ${path} (${describeCause(cause)}). Check that you may, and that the disk has room.`;
  return new SkillError("unwritable", message, { cause, path });
}
