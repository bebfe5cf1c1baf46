import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { toAbsolute } from "../../node/fs.ts";
import { holds, realPlace } from "../../node/real-place.ts";
import { isExecutable, SYSTEM_FOLDERS } from "./programs.ts";

/** Programs that skills often call, and that are worth telling a model of. */
const NOTABLE_PROGRAMS =
  "python3 pip uv node npm git curl jq zip unzip soffice pandoc pdftoppm pdftotext qpdf tesseract convert ffmpeg chromium gcc java";
const MOST_PACKAGES = 60;
/** Deep enough for `lib/python3.12/site-packages/NAME` and `lib/node_modules/@scope/NAME`. */
const SYMLINK_DEPTH = 4;

/** The Python and Node installations that commands can use, besides the system's own programs. */
export class Environments {
  /** The folders that lead PATH. */
  readonly bins: string[];
  /** The folders for NODE_PATH. */
  readonly nodeModules: string[];
  readonly #roots: string[];
  #readable: string[] | undefined;

  constructor(given: readonly (string | URL)[] = []) {
    if (!Array.isArray(given))
      throw new TypeError('environments must be a list of folders, such as ["/opt/venv"].');
    this.#roots = given.map(toAbsolute);
    const missing = this.#roots.find((root) => !existsSync(root));
    if (missing) throw new TypeError(`environments names ${missing}, which does not exist.`);
    const inside = (...paths: string[]): string[] =>
      this.#roots.flatMap((root) => paths.map((path) => join(root, path))).filter(existsSync);
    this.bins = [
      ...inside("bin", "node_modules/.bin"),
      ...(isNode() ? [dirname(process.execPath)] : []),
    ].filter((folder) => !SYSTEM_FOLDERS.includes(folder));
    this.nodeModules = inside("node_modules", "lib/node_modules");
  }

  /**
   * The installations, and whatever their symlinks lead to. One that lies in a workspace is left out: commands can change
   * its symlinks, and must not get the host to mount their targets.
   */
  readable(workspaces: string): string[] {
    this.#readable ??= [
      ...new Set([
        ...(isNode() ? withLibraries(process.execPath) : []),
        ...this.#roots
          .filter((root) => !holds(workspaces, root) && !holds(workspaces, realPlace(root)))
          .flatMap(withTargets),
      ]),
    ];
    return this.#readable;
  }

  /** Says which notable programs and which packages are installed. */
  describe(path: string | undefined): string {
    const folders = path?.split(delimiter) ?? [
      ...this.bins.filter((bin) => bin !== dirname(process.execPath) || this.#roots.includes(dirname(bin))),
      ...SYSTEM_FOLDERS,
    ];
    const has = (name: string): boolean =>
      (name === "node" && isNode()) || folders.some((folder) => isExecutable(join(folder, name)));
    const lists = {
      Programs: NOTABLE_PROGRAMS.split(" ").filter(has),
      "Python packages": this.#roots.flatMap(sitePackagesOf).flatMap(pythonPackages),
      "npm packages": this.nodeModules.flatMap(npmPackages),
    };
    return Object.entries(lists)
      .filter(([, names]) => names.length > 0)
      .map(([kind, names]) => `${kind} include ${listOf(names)}.`)
      .join(" ");
  }
}

/** Whether this process is Node itself, and not Bun, Deno or a compiled application. */
export function isNode(): boolean {
  return /^node(?:js|\.exe)?$/.test(basename(process.execPath));
}

/** Conda builds Node as a small program with its libraries beside it. */
export function withLibraries(node: string): string[] {
  const folder = join(dirname(node), "..", "lib");
  const isApart = !SYSTEM_FOLDERS.includes(dirname(node)) && namesIn(folder, /^(libnode)\./).length > 0;
  return isApart ? [node, folder] : [node];
}

function withTargets(root: string): string[] {
  const real = realPlace(root);
  const leaving = symlinksIn(root, SYMLINK_DEPTH).filter(
    (link) => existsSync(link) && !holds(real, realPlace(link)),
  );
  // A virtual environment that was made with --copies names its base only here.
  const config = join(root, "pyvenv.cfg");
  const base = existsSync(config)
    ? /^home *= *(.+?)\s*$/m.exec(readFileSync(config, "utf8"))?.[1]
    : undefined;
  const interpreters = leaving
    .map(realPlace)
    .filter((target) => /^(?:python|pypy|node)/.test(basename(target)));
  const bins = [...interpreters.map(dirname), ...(base ? [base] : [])].filter(
    (folder) => basename(folder) === "bin",
  );
  // An interpreter needs the installation around it. `~/.local` is none, although it has a `bin`.
  const installations = bins
    .map(dirname)
    .filter((folder) => existsSync(folder) && basename(folder) !== ".local");
  return [root, ...installations, ...leaving].filter((path) => !holds(realPlace(path), realPlace(homedir())));
}

function symlinksIn(folder: string, depth: number): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isSymbolicLink()) return [path];
    return entry.isDirectory() && depth > 1 ? symlinksIn(path, depth - 1) : [];
  });
}

/** A list that is cut says so, or a model would take the rest for missing. */
function listOf(names: string[]): string {
  const unique = [...new Set(names)];
  const more = unique.length - MOST_PACKAGES;
  return unique.slice(0, MOST_PACKAGES).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Those that were installed by name come first. Installers mark them with a file called REQUESTED. */
function pythonPackages(folder: string): string[] {
  const all = namesIn(folder, /^(\w+-.*\.dist-info)$/);
  const requested = all.filter((name) => existsSync(join(folder, name, "REQUESTED")));
  return [...requested, ...all].map((name) => name.slice(0, name.indexOf("-")));
}

/** The installed packages that the package.json beside a `node_modules` names or, if it names none, all of them. */
function npmPackages(folder: string): string[] {
  const all = namesIn(folder, /^(@?\w[\w.-]*)$/).flatMap((name) =>
    name.startsWith("@")
      ? namesIn(join(folder, name), /^(\w[\w.-]*)$/).map((inner) => `${name}/${inner}`)
      : name,
  );
  const named = dependenciesIn(join(folder, "..", "package.json")).filter((name) => all.includes(name));
  return named.length > 0 ? named : all;
}

/** A package.json that is missing or broken names none. */
function dependenciesIn(file: string): string[] {
  try {
    if (!statSync(file).isFile()) return [];
    const { dependencies, devDependencies } = JSON.parse(readFileSync(file, "utf8"));
    return Object.keys({ ...dependencies, ...devDependencies });
  } catch {
    return [];
  }
}

function sitePackagesOf(root: string): string[] {
  return namesIn(join(root, "lib"), /^(python3\.\d\d+)$/).map((name) =>
    join(root, "lib", name, "site-packages"),
  );
}

/** The part that `pattern` captures of each name in a folder, which may be missing. */
function namesIn(folder: string, pattern: RegExp): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder).flatMap((name) => pattern.exec(name)?.[1] ?? [])
    : [];
}
