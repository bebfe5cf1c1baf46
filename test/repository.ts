import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const PACKAGES = ["core", "middleware", "cli", "mcp"];
export const EXAMPLE_SKILLS = join(ROOT, "apps", "playground", "skills");

export const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

/** The source files of a package, tests aside, as `[path, text]`. */
export function sourcesOf(name) {
  return readdirSync(join(ROOT, "packages", name, "src"), { recursive: true })
    .filter((path) => path.endsWith(".ts") && !path.endsWith(".test.ts"))
    .map((path) => [path.replaceAll("\\", "/"), read("packages", name, "src", path)]);
}
