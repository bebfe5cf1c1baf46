import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describeCause, SkillError } from "../../errors/errors.ts";
import type { Interpreter } from "./interpreter.ts";

/**
 * Module hooks that run in the script's own process, so that no skill's code is parsed outside the sandbox. They compile
 * TypeScript, find `./util` and `./util.js` at `./util.ts`, let `import` use NODE_PATH as `require` does, and set
 * `import.meta.main`, which older versions of Node lack.
 */
const HOOKS = String.raw`
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter } from "node:path";
import { pathToFileURL } from "node:url";

let given;
export const initialize = (data) => { given = data; };

export async function resolve(specifier, context, next) {
  const others = specifier.startsWith(".")
    ? [specifier.replace(/js$/, "ts"), specifier + ".ts", specifier + ".js", specifier + "/index.ts"].map((each) => [each, context.parentURL])
    : (process.env.NODE_PATH?.split(delimiter) ?? []).map((folder) => [specifier, pathToFileURL(folder).href]);
  let first;
  for (const [each, parentURL] of [[specifier, context.parentURL], ...others]) {
    try { return await next(each, { ...context, parentURL }); } catch (error) { first ??= error; }
  }
  throw first;
}

export async function load(url, context, next) {
  const isTypeScript = given.compiler && (url === given.script || /^file:.*\.[cm]?ts$/i.test(url));
  const loaded = isTypeScript ? compile(url) : await next(url, context);
  if (url !== given.script || loaded.format !== "module") return loaded;
  const source = Buffer.from(loaded.source).toString().replace(/^\ufeff?(#!.*\r?\n)?/, "$1import.meta.main ||= true;");
  return { ...loaded, source };
}

function compile(url) {
  const { transformSync } = createRequire(given.compiler)(given.compiler);
  const options = { mode: "transform", filename: url, sourceMap: true, transform: { verbatimModuleSyntax: false } };
  const { code, map } = transformSync(readFileSync(new URL(url), "utf8"), options);
  const isCommonJs = /\brequire\(|\bmodule\.exports\b/.test(code) && !/^(?:import|export)\b/m.test(code);
  const source = code + "\n//# sourceMappingURL=data:application/json;base64," + Buffer.from(map).toString("base64");
  return { format: isCommonJs ? "commonjs" : "module", source, shortCircuit: true };
}`;

/** The options that give Node those hooks. */
export function nodeHooks(script: string, isTypeScript: boolean): Interpreter {
  const compiler = isTypeScript ? findCompiler() : undefined;
  const data = JSON.stringify({ compiler, script: pathToFileURL(script).href });
  const register = `import { register } from "node:module"; register(${JSON.stringify(toUrl(HOOKS))}, { data: ${data} });`;
  return {
    command: ["--enable-source-maps", "--no-warnings", "--import", toUrl(register)],
    readable: compiler ? [compiler] : [],
  };
}

function toUrl(code: string): string {
  return `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`;
}

/** A bundle has no copy of the compiler, so there it is looked for from the current directory. */
function findCompiler(): string {
  try {
    return createRequire(import.meta.url ?? join(process.cwd(), "app.js")).resolve("@swc/wasm-typescript");
  } catch (cause) {
    const message = `a TypeScript script needs a compiler (${describeCause(cause, "not found")}). Run npm install @swc/wasm-typescript.`;
    throw new SkillError("no-interpreter", message, { cause });
  }
}
