import { isBuiltin } from "node:module";
import { NPM_NAME, PYTHON_PACKAGES } from "../../parse/declared-packages.ts";
import type { Code } from "./code.ts";
import { type Found, matches } from "./fact.ts";
import { PYTHON_LIBRARY } from "./python-library.ts";

/** The commands that fetch packages. Those that also run one take a single package, and then its arguments. */
const INSTALLERS = [
  {
    registry: "pip",
    pattern: /^(?:(?:python3? -m |uv )?pip3? install|(?:uv|poetry) add|(?:pipx|uv tool) install) /,
  },
  { registry: "pip", pattern: /^(?:uvx|pipx run) /, runs: true },
  { registry: "npm", pattern: /^(?:npm|pnpm|yarn|bun) (?:install|i|add|global add) / },
  { registry: "npm", pattern: /^(?:npx|bunx|(?:pnpm|yarn) dlx) /, runs: true },
  { registry: "apt", pattern: /^apt(?:-get)? (?:-y )?install / },
  { registry: "brew", pattern: /^brew install / },
  { registry: "cargo", pattern: /^cargo (?:install|add) / },
  { registry: "gem", pattern: /^gem install / },
  { registry: "go", pattern: /^go (?:install|get) / },
];
const OPTION_WITH_VALUE =
  /^(?:-[rceiftF]|--(?:requirement|editable|target|python|prefix|filter|features|version|group))$/;
const PYTHON_IMPORT = /^[ \t]*(?:from (\w+)[\w.]* import |import ([\w.]+(?:, ?[\w.]+)*))/gm;
const R_IMPORT = /\blibrary\(["']?(?!(?:stats|utils|methods|grid|parallel|tools|splines)\b)([\w.]+)/g;
const NODE_IMPORT = /\b(?:from |import ?\(?|require\()["']((?:@[\w.-]+\/)?\w[\w.-]*)["'/]/g;

/** Yields a package as `pip:requests`, without its version, unless the word is a path, a URL or an option. */
export function* packageFact(registry: string, written: string, offset: number): Iterable<Found> {
  const name = written.replace(/(?<=.)[@[<>=!~].*/s, "");
  const isName = registry === "go" || registry === "brew" ? /^\w[\w./-]*$/.test(name) : NPM_NAME.test(name);
  if (!isName || /^\d+$|\.(?:txt|whl|tgz|deb)$/.test(name)) return;
  yield [
    "package",
    `${registry}:${registry === "pip" ? name.toLowerCase().replaceAll("_", "-") : name}`,
    offset,
  ];
}

export function* installedBy(command: string, offset: number): Iterable<Found> {
  const installer = INSTALLERS.find(({ pattern }) => pattern.test(command));
  if (!installer) return;
  const words = command
    .replace(installer.pattern, "")
    .replace(/ \d?[<>].*/s, "")
    .split(" ");
  const names = words.filter(
    (word, index) => !word.startsWith("-") && !OPTION_WITH_VALUE.test(words[index - 1] ?? ""),
  );
  for (const name of installer.runs ? names.slice(0, 1) : names)
    yield* packageFact(installer.registry, name, offset);
}

/** Yields what code imports from outside the skill and the standard library. */
export function* importsIn({ language, text }: Code, ownNames: Set<string>): Iterable<Found> {
  if (language === "javascript") {
    for (const [, name, offset] of matches("package", NODE_IMPORT, text))
      if (!isBuiltin(name)) yield* packageFact("npm", name, offset);
  }
  if (language === "r") {
    for (const [, name, offset] of matches("package", R_IMPORT, text)) yield* packageFact("r", name, offset);
  }
  if (language !== "python") return;
  for (const { 1: from, 2: list = "", index } of text.matchAll(PYTHON_IMPORT)) {
    for (const module of (from ?? list).replace(/\.\w+/g, "").split(/, ?/)) {
      if (PYTHON_LIBRARY.has(module) || ownNames.has(module)) continue;
      yield* packageFact("pip", PYTHON_PACKAGES.get(module) ?? module, index);
    }
  }
}
