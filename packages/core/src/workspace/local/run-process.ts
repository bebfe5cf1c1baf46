import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync } from "node:fs";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { describeCause, SkillError } from "../../errors/errors.ts";
import { LONGEST_TIMER } from "../../model/pace.ts";
import { openInput, openPipe } from "./streams.ts";

export interface ProcessOptions {
  cwd: string;
  env: Record<string, string>;
  /** Text, bytes, or a file descriptor that stays open. */
  stdin: string | Uint8Array | number | undefined;
  timeout: number;
  signal: AbortSignal | undefined;
  /** They get standard output and standard error. */
  sinks: readonly [(bytes: Uint8Array) => void, (bytes: Uint8Array) => void];
}

/** How long output is still read from a process that has left the group, which only an unsandboxed one can. */
const GRACE_MS = 200;

/** Runs a command in a process group of its own, and kills that group at the end. It gives `null` if time ran out. */
export async function runProcess(
  [program = "", ...args]: string[],
  options: ProcessOptions,
): Promise<number | null> {
  const { cwd, env, stdin, timeout, signal, sinks } = options;
  const pipes = [await openPipe(), await openPipe()];
  const text = stdin === undefined || typeof stdin === "number" ? undefined : openInput(stdin);
  const input = typeof stdin === "number" ? stdin : text;
  const readers: (Readable | null | undefined)[] = pipes.map((pipe) => pipe?.reader);
  let child: ChildProcess | undefined;
  let timedOut = false;
  const kill = (): void => killGroup(child);
  const timer = setTimeout(
    () => {
      timedOut = true;
      kill();
    },
    Math.min(timeout, LONGEST_TIMER),
  );
  signal?.addEventListener("abort", kill);
  const forget = killAtExit(kill);

  try {
    try {
      signal?.throwIfAborted();
      const stdio = [input ?? ("ignore" as const), ...pipes.map((pipe) => pipe?.writer ?? ("pipe" as const))];
      child = spawn(program, args, { cwd, env, stdio, detached: process.platform !== "win32" });
    } finally {
      for (const handle of [text, ...pipes.map((pipe) => pipe?.writer)])
        if (handle !== undefined) closeSync(handle);
    }
    readers[0] ??= child.stdout;
    readers[1] ??= child.stderr;
    const drained = sinks.map(
      (sink, index) =>
        new Promise((resolve) => readers[index]?.on("data", sink).on("error", resolve).on("close", resolve)),
    );
    const [code, killedBy] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
    clearTimeout(timer);
    kill();
    await within(GRACE_MS, Promise.all(drained));
    signal?.throwIfAborted();
    return timedOut ? null : (code ?? 128 + constants.signals[killedBy]);
  } catch (cause) {
    if (signal?.aborted) throw signal.reason;
    const cure =
      describeCause(cause) === "E2BIG"
        ? "Its arguments are too long: pass long text as stdin."
        : "Check the runner and the interpreter.";
    throw new SkillError(
      "script-not-started",
      `the command could not be started (${describeCause(cause, "no code")}). ${cure}`,
      { cause },
    );
  } finally {
    clearTimeout(timer);
    forget();
    signal?.removeEventListener("abort", kill);
    for (const reader of readers) reader?.destroy();
  }
}

/** Output that is already waiting gets one more turn, in case the event loop was busy all that time. */
function within(milliseconds: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => setImmediate(resolve), milliseconds);
    work.then(() => resolve(clearTimeout(timer)));
  });
}

function killGroup(child: ChildProcess | undefined): void {
  if (child?.pid === undefined) return;
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group has ended already, or this is Windows, which has none.
    child.kill("SIGKILL");
  }
}

const running = new Set<() => void>();

function killAll(): void {
  for (const kill of running) kill();
}

function killAtExit(kill: () => void): () => void {
  if (running.size === 0) process.on("exit", killAll);
  running.add(kill);
  return () => {
    if (running.delete(kill) && running.size === 0) process.off("exit", killAll);
  };
}
