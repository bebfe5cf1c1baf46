import { findListed, type PathReader } from "../../tools/written-path.ts";
import { hasEntry } from "./changed-files.ts";

const OPTION = /^--?[\w-]+=/;
/** Text that can be a path, and is more than a bare name. A bare name may be a subcommand, or a file to write. */
const PATH_LIKE = /^(?=.*(?:[\\:${]|(?<!^\.)\/))(?:.{1,4096})$|^\.\/[^.]{1,255}$/;
const OUTPUT_OPTION = /^(?:-o|--(?:out|output|outdir|outfile|dest|destination|save)(?:[-_][\w-]+)?)=?$/;
const OUTPUT_FOLDER = /^(?:out|outputs?|dist|build|results?)\//;

/** What is needed to tell a skill's own files from those of the working folder. */
export interface OwnFiles {
  read: PathReader;
  /** The paths of the skill's files. */
  files: string[];
  /** The folder of the copy that its scripts run from. */
  copy: string;
  workdir: string;
}

/** Models send a list as JSON text, and a number without quotes. Anything else is left for the schema to refuse. */
export function asArgumentList(args: unknown): unknown {
  let list = args;
  try {
    if (typeof args === "string") list = JSON.parse(args);
  } catch {
    return args;
  }
  if (!Array.isArray(list)) return args;
  return list.map((each) => (Number.isSafeInteger(each) ? String(each) : each));
}

/**
 * Points each argument that names a file or folder of the skill at the copy: `--in={baseDir}/data/rates.csv` and
 * `--in=data/rates.csv` give `--in=COPY/data/rates.csv`. Any other argument stays as it is.
 */
export function pointAtCopy(args: string[], own: OwnFiles): string[] {
  return args.map((argument, index) => {
    const [option = ""] = OPTION.exec(argument) ?? [];
    const isOutput = OUTPUT_OPTION.test(option || (args[index - 1] ?? ""));
    const path = ownPath(argument.slice(option.length), isOutput, own);
    if (path === undefined) return argument;
    const inCopy = path === "" ? own.copy : `${own.copy}/${path}`;
    return option + inCopy.replace(/\/$/, "") + (argument.endsWith("/") ? "/" : "");
  });
}

/** Returns the path inside the skill that an argument means, if it means one. */
function ownPath(written: string, isOutput: boolean, { read, files, workdir }: OwnFiles): string | undefined {
  if (!PATH_LIKE.test(written)) return undefined;
  const { bare, paths, namesFolder } = read(written);
  const found = findListed(paths, files);
  const file = found && "file" in found ? found.file : undefined;
  // Without what looks like its anchor, the pattern `assets/?.png` would be a folder.
  const folder = found && "folder" in found && !/[#?]/.test(written) ? found.folder : undefined;
  if (namesFolder) return file ?? folder ?? paths[0];

  // A relative path may mean the working folder as well, and that wins. What is written in the copy is not reported.
  const [first = ""] = bare.replace(/^(?:\.\/+)+/, "").split("/");
  if (isOutput || first === "" || OUTPUT_FOLDER.test(folder ?? "")) return undefined;
  if (folder === "" && !bare.includes("skills/")) return undefined;
  const path = file ?? folder;
  return path !== undefined && (first === ".." || !hasEntry(workdir, first)) ? path : undefined;
}
