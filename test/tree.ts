import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const posix = process.platform !== "win32";

/** The text of a SKILL.md. `extra` is further header lines. */
export function skillText(
  name,
  { description = `Does ${name}.`, extra = "", body = `Steps for ${name}.\n` } = {},
) {
  return `---\nname: ${name}\ndescription: ${description}\n${extra && `${extra}\n`}---\n${body}`;
}

/** The files of skills that each lie in a folder of their name. */
export function skillFiles(...names) {
  return Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillText(name)]));
}

/** The files of `count` skills, called `s0`, `s1` and so on. */
export function manySkills(count, options) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`s${index}/SKILL.md`, skillText(`s${index}`, options)]),
  );
}

export function write(root, files = {}, links = {}) {
  for (const path of [...Object.keys(files), ...Object.keys(links)]) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
  }
  for (const [path, content] of Object.entries(files)) writeFileSync(join(root, path), content);
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(root, path));
  return root;
}

/** A real folder with these files and symbolic links, removed when the test ends. */
export function tree(files = {}, links = {}) {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), "skillspool-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }), 60_000);
  return write(root, files, links);
}

export const names = (skills) => skills.map((skill) => skill.name);
export const codes = (diagnostics) => diagnostics.map((diagnostic) => diagnostic.code);

export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);
