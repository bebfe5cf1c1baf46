import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { devNull } from "node:os";
import { describeCause } from "../../errors/errors.ts";
import { pastLimit, type ResolvedLimits } from "../../model/limits.ts";
import { LONGEST_TIMER } from "../../model/pace.ts";
import { OutageError, RemoteError } from "../remote/faults.ts";

/** Git's variables for credentials and connections. The others, such as `GIT_DIR`, could redirect a command. */
const INHERITED = /^GIT_(?:SSH|SSL_|PROXY_SSL_|HTTP_|CONFIG_|EXEC_PATH)/i;
const SETTINGS = [`core.hooksPath=${devNull}`, "gc.auto=0", "maintenance.auto=false", "fetch.unpackLimit=1"];

/** What git says when the remote has answered no. Its own words are never shown, since they may quote a credential. */
const REFUSALS: [RegExp, string][] = [
  [
    /Authentication failed|could not read (?:Username|Password)|error: 40[13]|Permission denied \(/,
    "access was refused. Check the URL, and git's credentials for it",
  ],
  [/Host key verification failed/, "ssh does not trust the host's key. Connect once with ssh to check it"],
  [/not our ref|unadvertised object|find remote ref/, "the repository has no such commit. Check the ref"],
  [/repository.* not found|not appear to be a git repo/i, "there is no repository there. Check the URL"],
];
/** Causes of an outage that are safe to quote. */
const OUTAGE =
  /Could not resolve \w+|Failed to connect|Connection (?:refused|reset|timed out)|returned error: \d+|certificate|No space left|dubious ownership|early EOF/i;

/** Starts git on a bare repository, with no hooks and no prompts. */
export function spawnGit(gitDir: string, args: string[]): ChildProcessWithoutNullStreams {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_/i.test(name) || INHERITED.test(name),
  );
  const isPlainHttp = args.some((arg) => arg.startsWith("http:"));
  const env = {
    ...Object.fromEntries(inherited),
    GIT_DIR: gitDir,
    GIT_ALLOW_PROTOCOL: isPlainHttp ? "http" : "https:ssh:file",
    GIT_TERMINAL_PROMPT: "0",
    GIT_ASKPASS: "",
    SSH_ASKPASS_REQUIRE: "never",
    GCM_INTERACTIVE: "never",
    LC_ALL: "C",
  };
  const settings = SETTINGS.flatMap((setting) => ["-c", setting]);
  // A redirect could take plain http off loopback.
  if (isPlainHttp) settings.push("-c", "http.followRedirects=false");
  // In a session of its own, ssh has no terminal to prompt on, and git can be stopped together with its helpers.
  const detached = process.platform !== "win32";
  return spawn("git", [...settings, ...args], { env, detached, windowsHide: true });
}

/** Sets whether a process and its pipes keep Node running. */
export function keepAlive(child: ChildProcessWithoutNullStreams, isKept: boolean): void {
  for (const handle of [child, child.stdin as Socket, child.stdout as Socket, child.stderr as Socket]) {
    if (isKept) handle.ref();
    else handle.unref();
  }
}

const running = new Set<ChildProcessWithoutNullStreams>();

function stop(child: ChildProcessWithoutNullStreams): void {
  try {
    process.kill(-(child.pid as number), "SIGKILL");
  } catch {
    // Windows has no process groups.
    child.kill();
  }
}

function stopAll(): void {
  running.forEach(stop);
}

/**
 * Runs git, and returns its output. It is stopped once it has been silent for `limits.sourceTimeout`.
 *
 * @param signal - Marks background work, which does not keep Node running.
 */
export function runGit(
  gitDir: string,
  args: string[],
  limits: ResolvedLimits,
  signal?: AbortSignal,
): Promise<string> {
  const child = spawnGit(gitDir, args);
  const output: Buffer[] = [];
  let size = 0;
  let errors = "";
  return new Promise((resolve, reject) => {
    child.on("error", (cause) => {
      reject(
        new RemoteError(`git cannot be run (${describeCause(cause)}). Install git, and put it on the PATH`),
      );
    });
    if (child.pid === undefined) return;
    const giveUp = (): void => {
      stop(child);
      const reason = signal?.aborted
        ? "the remote is slow"
        : `git was silent past ${pastLimit(limits, "sourceTimeout", "ms")}`;
      reject(new OutageError(reason));
    };
    const timer = setTimeout(giveUp, Math.min(limits.sourceTimeout, LONGEST_TIMER)).unref();
    signal?.addEventListener("abort", giveUp);
    if (running.size === 0) process.on("exit", stopAll);
    running.add(child);
    keepAlive(child, !signal);
    child.stdin.end();
    child.stdout.on("data", (chunk: Buffer) => {
      output.push(chunk);
      size += chunk.length;
      if (size <= limits.bundleBytes) return;
      // A small repository can name one tree many times, and so list billions of files.
      stop(child);
      reject(
        new RemoteError(`its list of files or refs passes ${pastLimit(limits, "bundleBytes", "bytes")}`),
      );
    });
    child.stderr.on("data", (chunk: Buffer) => {
      errors = (errors + chunk).slice(-4096);
      timer.refresh();
    });
    child.on("close", (status) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      running.delete(child);
      if (running.size === 0) process.off("exit", stopAll);
      if (status === 0) resolve(Buffer.concat(output).toString());
      else reject(toFailure(`git ${args[0]}`, errors));
    });
  });
}

function toFailure(command: string, errors: string): RemoteError {
  const refusal = REFUSALS.find(([pattern]) => pattern.test(errors));
  if (refusal) return new RemoteError(refusal[1], { expired: true });
  const cause = OUTAGE.exec(errors);
  return new OutageError(
    `${command} failed${cause ? ` (${cause[0]})` : ""}. Check that git can clone the URL`,
  );
}
