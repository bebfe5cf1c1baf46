import { execFile, spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../bin/skillspool.cjs", import.meta.url));

const optionsFor = (cwd) => ({
  cwd,
  env: {
    ...process.env,
    CLAUDE_CONFIG_DIR: "",
    CODEX_HOME: "",
    XDG_CONFIG_HOME: "",
    GITHUB_WORKSPACE: "",
    HOME: join(cwd, "home"),
    USERPROFILE: join(cwd, "home"),
  },
});

/** Runs the built command in a folder, with a home folder of its own. */
export function skillspool(cwd, args, input = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    ...optionsFor(cwd),
    input,
    maxBuffer: 1e8,
  });
  const text = (bytes) =>
    bytes.toString().replaceAll(process.platform === "win32" ? /\\(?![\\un"])/g : "\0", "/");
  return { status, bytes: stdout, out: text(stdout), err: text(stderr), json: () => JSON.parse(stdout) };
}

/** Runs it without blocking, so that a server in the test's own process can answer. */
export function skillspoolAsync(cwd, args, env = {}) {
  const options = optionsFor(cwd);
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, ...args], { cwd, env: { ...options.env, ...env } }, (error, out, err) =>
      resolve({ status: error?.code ?? 0, out, err }),
    );
  });
}

/** Runs it on a real terminal of 60 columns, through util-linux's `script`. */
export function onTerminal(cwd, args) {
  const { NO_COLOR: _, CI: __, FORCE_COLOR: ___, ...env } = optionsFor(cwd).env;
  const command = `stty cols 60; '${process.execPath}' '${BIN}' ${args.join(" ")}`;
  return new Promise((resolve) => {
    execFile(
      "script",
      ["-qec", command, "/dev/null"],
      { cwd, env: { ...env, TERM: "xterm" } },
      (_error, out) => resolve(out),
    );
  });
}

export const hasTerminal = process.platform === "linux" && spawnSync("script", ["--version"]).status === 0;
