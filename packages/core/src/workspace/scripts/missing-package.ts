import { excerpt } from "../../errors/errors.ts";
import {
  type Declaration,
  type Manifests,
  npmDeclarations,
  PYTHON_PACKAGES,
  pythonDeclarations,
} from "../../parse/declared-packages.ts";

const MOST_PACKAGES = 30;

/**
 * Says what to install, if a script's errors show that it lacks something.
 *
 * @param absentRuntime - The runtime on the script's `#!` line, if Node ran the script in its place.
 */
export async function missingPackage(
  stderr: string,
  readManifests: () => Promise<Manifests>,
  absentRuntime: string | undefined,
): Promise<string | undefined> {
  const fixes = [await packageFix(stderr, readManifests)];
  const runtime =
    absentRuntime ?? /^ReferenceError: (Bun|Deno) is not defined/m.exec(stderr)?.[1]?.toLowerCase();
  if (runtime) {
    fixes.push(
      `The script is written for ${runtime}, but Node ran it. The application can install ${runtime}, and name ` +
        (absentRuntime ? "its folder in environments." : "it in interpreters."),
    );
  }
  return fixes.filter(Boolean).join(" ") || undefined;
}

async function packageFix(
  stderr: string,
  readManifests: () => Promise<Manifests>,
): Promise<string | undefined> {
  const module = /^ModuleNotFoundError: No module named '(\w{1,100})/m.exec(stderr)?.[1];
  if (module) {
    const lack = pythonLack(module, pythonDeclarations(await readManifests()));
    return `${lack} The application can pip install that in a virtual environment, and name its folder in environments.`;
  }
  const name = /Cannot find (?:module|package) '((?:@[\w.-]{1,100}\/)?\w[\w.-]{0,100})['/]/.exec(stderr)?.[1];
  if (name && name !== "bun") {
    const [declaration] = npmDeclarations(await readManifests());
    const lack = `The npm package ${name} is missing.${declaration ? ` ${describe(declaration)}` : ""}`;
    return `${lack} The application can npm install that in a folder, and name the folder in environments.`;
  }
  const program = /: ([\w.+-]{1,100}): command not found$/m.exec(stderr)?.[1];
  return (
    program &&
    `The program ${program} is missing. The application can install it on the system, or in one of its environments.`
  );
}

/** A module's name is only a guess at its package's, and may be a stranger's package. So what the skill declares leads. */
function pythonLack(module: string, declarations: Declaration[]): string {
  const guess = PYTHON_PACKAGES.get(module) ?? module;
  const fold = (name: string): string => name.toLowerCase().replace(/[_.]/g, "-");
  const fitting = declarations.find(({ packages }) =>
    packages.some((name) => fold(name).includes(fold(guess)) || fold(name).includes(fold(module))),
  );
  const declaration = fitting ?? declarations[0];
  if (!declaration) return `The Python package ${guess} is missing, to judge by the import's name.`;
  const doubt = fitting ? "" : ` If the module is in none of those, its package may be ${guess}.`;
  return `The Python module ${module} is missing. ${describe(declaration)}${doubt}`;
}

function describe({ file, packages }: Declaration): string {
  const rest = packages.length > MOST_PACKAGES ? " and more" : "";
  return `${excerpt(file)} declares: ${packages.slice(0, MOST_PACKAGES).join(" ")}${rest}.`;
}
