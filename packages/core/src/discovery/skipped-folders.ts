/** Dependencies, virtual environments and caches. */
const DISPOSABLE = new Set([
  ".git",
  "node_modules",
  ".pnpm-store",
  ".venv",
  "site-packages",
  ".tox",
  ".nox",
  ".cache",
  "__pycache__",
  ".mypy_cache",
  ".pytest_cache",
  ".ruff_cache",
  ".turbo",
  ".trash",
  ".Trash",
  "__MACOSX",
]);

/** `_archive`, `.backup-2026`, `.bak1` and `pdf.disabled`, but not `archive`, which may be a skill. */
const SET_ASIDE =
  /^[._](?:archive[ds]?|backups?|disabled)(?![a-z])|^\.bak|^_bak(?![a-z])|.\.(?:bak|backup|disabled)(?![a-z])/i;

const RESOURCES = new Set(["references", "assets", "scripts", "templates", "examples", "tests", "fixtures"]);

/** Whether the walk leaves out a folder of this name wherever it lies. */
export function isSkipped(name: string): boolean {
  return DISPOSABLE.has(name) || SET_ASIDE.test(name);
}

/** Whether a folder of this name holds only what a tool has made, and so neither skills nor assets. */
export function isDisposable(name: string): boolean {
  return DISPOSABLE.has(name);
}

/** Whether a folder of this name, directly in a skill, holds only assets. */
export function isResourceFolder(name: string): boolean {
  return RESOURCES.has(name);
}

/** Whether a file of this name shows its folder to be a virtual environment, a cache or Codex's built-in skills. */
export function marksDisposable(name: string): boolean {
  return name === "pyvenv.cfg" || name === "CACHEDIR.TAG" || name === ".codex-system-skills.marker";
}

/** Whether a folder of this name is a virtual environment, unless it is itself a skill. */
export function looksDisposable(name: string): boolean {
  return name === "venv";
}

export function isSkillFileName(name: string): boolean {
  return name === "SKILL.md" || (name.length === 8 && name.toLowerCase() === "skill.md");
}
