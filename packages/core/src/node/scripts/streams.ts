import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, constants, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { fs } from "../fs.ts";
import { findProgram } from "./interpreter.ts";
import { scratchFolder } from "./places.ts";

// Node joins itself to a child by sockets, which Linux cannot open again by name. A script could then neither read
// /dev/stdin nor write to /dev/stderr, so it gets a file and real pipes.

/** Starting `mkfifo` takes as long as a quick script, so one call makes pipes for many. */
const PIPES_PER_CALL = 64;
const unused: string[] = [];

/** An open file that holds a text, and has no name. */
export function openInput(text: string): number {
  const path = join(scratchFolder(), randomUUID());
  writeFileSync(path, text);
  const handle = openSync(path, "r");
  rmSync(path);
  return handle;
}

/** The two ends of a pipe that has no name. On other systems it gives nothing, and Node's own will do. */
export async function openPipe(): Promise<{ reader: Socket; writer: number } | undefined> {
  if (process.platform !== "linux") return undefined;
  let path = unused.pop();
  while (path === undefined || !fs.existsSync(path)) {
    const start = join(scratchFolder(), randomUUID());
    const paths = Array.from({ length: PIPES_PER_CALL }, (_, index) => `${start}-${index}`);
    await promisify(execFile)(findProgram("mkfifo") ?? "mkfifo", paths);
    unused.push(...paths);
    path = unused.pop();
  }
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const writer = openSync(path, constants.O_WRONLY);
    return { reader: new Socket({ fd, writable: false }), writer };
  } catch (error) {
    closeSync(fd);
    throw error;
  } finally {
    rmSync(path);
  }
}
