import { lastName } from "../model/paths.ts";

/** The packages that one file of a skill asks for. */
export interface Declaration {
  file: string;
  packages: string[];
}

/** The text of each file of a skill that may declare a script's packages, by path. The most specific comes first. */
export type Manifests = [path: string, text: string][];

const INLINE_METADATA = /^# \/\/\/ script\s*\n((?:#.*\r?\n){1,500}?)# \/\/\/\s*$/m;
const PIP_INSTALL = /\b(?:pip3? install|uv add) ([^\n`;&|#]{1,1000})/g;
/** The options of pip whose value is not a package. */
const PIP_OPTION = /(?:^|\s)(?:-[rceift]|--(?:requirement|constraint|editable|target|python))\s+\S+/g;
/** A name, its extras and its versions, as in `httpx[http2]>=0.27,<1`. Paths, URLs and options do not match. */
const REQUIREMENT = /^[a-z\d](?:[\w.-]{0,99}[a-z\d])?(?:\[[\w,-]{1,100}\])?(?:[<>=!~][\w.,*<>=!~+]{1,60})?$/i;
export const NPM_NAME = /^(?:@[\w.-]{1,100}\/)?\w[\w.-]{0,100}$/;

/** Python modules whose package has another name. */
export const PYTHON_PACKAGES = new Map(
  Object.entries({
    bs4: "beautifulsoup4",
    cv2: "opencv-python",
    dateutil: "python-dateutil",
    docx: "python-docx",
    dotenv: "python-dotenv",
    fitz: "pymupdf",
    PIL: "pillow",
    pptx: "python-pptx",
    sklearn: "scikit-learn",
    yaml: "pyyaml",
  }),
);

/** Returns the paths of the manifests that lie beside a script or above it, the nearest first. */
export function manifestsFor(script: string, files: string[]): string[] {
  const names = script.split("/");
  const folders = names.map((_, count) => names.slice(0, count).join("/")).reverse();
  return folders
    .flatMap((folder) =>
      ["requirements.txt", "pyproject.toml", "package.json"].map((name) =>
        folder ? `${folder}/${name}` : name,
      ),
    )
    .filter((path) => files.includes(path));
}

/** Returns what a script's inline metadata (PEP 723), the manifests and the skill's `pip install` lines declare. */
export function pythonDeclarations(manifests: Manifests): Declaration[] {
  return manifests
    .map(([file, text]) => {
      // A marker such as `; python_version < "3.11"` is pip's to judge.
      const bare = requirementsIn(file, text).map((each) => each.replace(/[;@].*|[\s"'()]/g, ""));
      return { file, packages: [...new Set(bare.filter((each) => REQUIREMENT.test(each)))] };
    })
    .filter(({ packages }) => packages.length > 0);
}

export function npmDeclarations(manifests: Manifests): Declaration[] {
  return manifests
    .filter(([file]) => lastName(file) === "package.json")
    .map(([file, text]) => ({ file, packages: dependenciesIn(text).filter((name) => NPM_NAME.test(name)) }))
    .filter(({ packages }) => packages.length > 0);
}

function requirementsIn(file: string, text: string): string[] {
  const name = lastName(file).toLowerCase();
  if (name === "requirements.txt") return text.split("\n").map((line) => line.replace(/#.*|\s--.*|\\/gs, ""));
  if (name === "pyproject.toml")
    return tomlDependencies(text.split(/^(?=\[)/m).find((table) => table.startsWith("[project]")) ?? "");
  if (name !== "skill.md")
    return tomlDependencies(INLINE_METADATA.exec(text)?.[1]?.replace(/^#/gm, "") ?? "");
  return [...text.replace(/\\\r?\n/g, " ").matchAll(PIP_INSTALL)].flatMap(([, words = ""]) =>
    words.replace(PIP_OPTION, "").split(/\s+/),
  );
}

/** Returns the strings of a TOML table's `dependencies` array. */
function tomlDependencies(table: string): string[] {
  const [, rest = ""] = table.split(/^[ \t]*dependencies[ \t]*=[ \t]*\[/m);
  const strings: string[] = [];
  for (const [token] of rest.matchAll(/"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'|#.*|\]/g)) {
    if (token === "]") break;
    if (!token.startsWith("#")) strings.push(token);
  }
  return strings;
}

function dependenciesIn(packageJson: string): string[] {
  try {
    return Object.keys(JSON.parse(packageJson.trim()).dependencies ?? {});
  } catch {
    // A broken manifest declares nothing, and the import still names its package.
    return [];
  }
}
