import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, constants, mkdtempSync, openSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { fs } from "../../node/fs.ts";
import { findProgram } from "./programs.ts";

// Node joins itself to a child by sockets, which Linux cannot open again by name. A script could then neither read
// /dev/stdin nor write to /dev/stderr, so it gets a file and real pipes. Any user may open those,
// since a command may run as another, but only in a private folder do they ever have a name.

/** Starting `mkfifo` takes as long as a quick script, so one call makes pipes for many. */
const PIPES_PER_CALL = 64;
const unused: string[] = [];

/** An open file that holds a text, and has no name. */
export function openInput(text: string | Uint8Array): number {
  const path = join(scratchFolder(), randomUUID());
  writeFileSync(path, text);
  fs.chmodSync(path, 0o444);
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
    await promisify(execFile)(findProgram("mkfifo") ?? "mkfifo", ["-m", "666", ...paths]);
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

let scratch: string | undefined;

/** This process's private folder for pipes and input, which goes when the process exits. */
function scratchFolder(): string {
  if (scratch === undefined)
    process.once("exit", () => rmSync(scratchFolder(), { recursive: true, force: true }));
  // A cleaner of temporary folders may have taken it.
  if (scratch === undefined || !fs.existsSync(scratch))
    scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "skillspool-pipes-")));
  return scratch;
}
