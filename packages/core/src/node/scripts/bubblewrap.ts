import { execFile } from "node:child_process";
import { lstatSync, readlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { SkillError } from "../../errors/errors.ts";
import type { ScriptJob, ScriptRunner } from "../../model/script.ts";
import { fs, toAbsolute } from "../fs.ts";
import { holds, realPlace } from "../real-place.ts";
import { findProgram } from "./interpreter.ts";
import { scratchFolder } from "./places.ts";

/** What a script may reach besides its skill and its `workdir`. */
export interface BubblewrapOptions {
  /** Gives it this machine's whole network, loopback included. */
  network?: boolean;
  /** More files and folders to read, such as a virtual environment. */
  readOnly?: string[];
}

/** What the sandbox has at a path: a file or folder of the machine, a link, or an empty folder. */
type Mount = { at: string } & (
  | { kind: "--ro-bind" | "--bind" | "--symlink"; from: string }
  | { kind: "--tmpfs"; from?: undefined }
);

// Skillspool starts it in a session of its own already. With `--new-session`, it would leave the group that is killed.
const ISOLATION = "--unshare-all --die-with-parent --cap-drop ALL --proc /proc --dev /dev --tmpfs /tmp".split(
  " ",
);
const SYSTEM = [
  "/usr",
  "/bin",
  "/sbin",
  "/lib",
  "/lib64",
  "/etc/alternatives",
  "/etc/ld.so.cache",
  "/etc/fonts",
];
const FOR_NETWORK = [
  "resolv.conf",
  "hosts",
  "nsswitch.conf",
  "ssl/certs",
  "pki/ca-trust",
  "pki/tls/certs",
].map((name) => `/etc/${name}`);
const SYSTEM_FOLDER = /^\/(?:usr(?:\/local)?(?:\/(?:s?bin|lib\w*|share))?|s?bin|lib\w*)?$/;

/** A runner for Linux. A script sees the system's programs, its skill and its `workdir`, and has no network. */
export function bubblewrap(options: BubblewrapOptions = {}): ScriptRunner {
  const { network = false, readOnly = [] } = options;
  const extra = readOnly.map(toAbsolute);
  const missing = extra.find((path) => !fs.existsSync(path));
  if (missing) throw new TypeError(`readOnly names ${missing}, which does not exist.`);
  const system = [
    ...SYSTEM.flatMap(systemMount),
    ...(network ? FOR_NETWORK.filter((path) => fs.existsSync(path)).map(readOnlyMount) : []),
  ];
  const isolation = [...ISOLATION, ...(network ? ["--share-net"] : [])];
  let program: string | undefined;

  return {
    async isolate(job) {
      program ??= await findWorking([...isolation, ...toArguments(system)]);
      const mounts = mountsFor(
        job,
        [...system, ...standIns(network ? ["passwd"] : ["passwd", "hosts"])],
        extra,
      );
      checkInterpreter(job.command[0] as string, mounts);
      const emptied = mounts.filter(({ kind }) => kind === "--tmpfs").map(({ at }) => at);
      const sealed = [...emptied, "/"].flatMap((path) => ["--remount-ro", path]);
      return {
        command: [
          program,
          ...isolation,
          ...toArguments(mounts),
          ...sealed,
          "--chdir",
          job.workdir,
          "--",
          ...job.command,
        ],
        env: { HOME: "/tmp", ...job.env },
      };
    },
  };
}

function mountsFor(job: ScriptJob, system: Mount[], extra: string[]): Mount[] {
  const { workdir, skillFolder, originalFolder } = job;
  const mounts = [...system];
  // An application in a container often lies in /usr/src/app or the like.
  for (const at of ["/usr/src", process.cwd()]) {
    if (!SYSTEM_FOLDER.test(at) && fs.existsSync(at) && isShown(at, mounts))
      mounts.push({ kind: "--tmpfs", at });
  }
  mounts.push(...extra.map(readOnlyMount));
  for (const { at: shownAt, from } of mounts.filter(({ kind }) => kind === "--ro-bind")) {
    const real = realPlace(from as string);
    // What the user names is shown, but not the hidden folders inside it.
    for (const hidden of job.hidden.filter((path) => path !== real && holds(real, path))) {
      const at = shownAt + hidden.slice(real.replace(/\/$/, "").length);
      if (isShown(at, mounts) && fs.statSync(at, { throwIfNoEntry: false })?.isDirectory())
        mounts.push({ kind: "--tmpfs", at });
    }
  }
  for (const path of job.readable) if (!isShown(path, mounts)) mounts.push(readOnlyMount(path));
  mounts.push({ kind: "--bind", from: workdir, at: workdir });
  if (
    originalFolder &&
    !isShown(originalFolder, mounts) &&
    !mounts.some(({ at }) => holds(originalFolder, at))
  )
    mounts.push({ kind: "--ro-bind", from: skillFolder, at: originalFolder });
  return mounts;
}

/** Whether the machine's own file is at a path in the sandbox. */
function isShown(path: string, mounts: Mount[]): boolean {
  const innermost = inOrder(mounts).findLast(({ at }) => holds(at, path));
  return innermost !== undefined && innermost.kind !== "--tmpfs";
}

/** A mount covers those inside it that came before, so the outer ones go first. */
function inOrder(mounts: Mount[]): Mount[] {
  return mounts.toSorted((a, b) => a.at.length - b.at.length);
}

function toArguments(mounts: Mount[]): string[] {
  return inOrder(mounts).flatMap(({ kind, from, at }) =>
    from === undefined ? [kind, at] : [kind, from, at],
  );
}

/** Programs look up their user and `localhost`. The machine's own files would tell of its other users and hosts. */
function standIns(names: ("passwd" | "hosts")[]): Mount[] {
  const texts = {
    passwd: `script:x:${process.getuid?.()}:${process.getgid?.()}::/tmp:/bin/sh\n`,
    hosts: "127.0.0.1 localhost\n",
  };
  return names.map((name) => {
    const from = join(scratchFolder(), name);
    if (!fs.existsSync(from)) fs.writeFileSync(from, texts[name]);
    return { kind: "--ro-bind", from, at: `/etc/${name}` };
  });
}

function readOnlyMount(path: string): Mount {
  return { kind: "--ro-bind", from: path, at: path };
}

function systemMount(path: string): Mount[] {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  return [
    stats.isSymbolicLink() ? { kind: "--symlink", from: readlinkSync(path), at: path } : readOnlyMount(path),
  ];
}

/** The `python` of a virtual environment is a link, and may lead to yet another folder. */
function checkInterpreter(program: string, mounts: Mount[]): void {
  const unseen = [program, realPlace(program)].find((path) => !isShown(path, mounts));
  if (unseen === undefined) return;
  const message = `the sandbox does not hold ${unseen}. Add it: bubblewrap({ readOnly: ["${dirname(dirname(unseen))}"] }).`;
  throw new SkillError("no-interpreter", message);
}

/** Bubblewrap fails as a script would, with exit code 1, so it is tried once on its own. */
async function findWorking(options: string[]): Promise<string> {
  const program = process.platform === "linux" ? findProgram("bwrap") : undefined;
  if (program === undefined) {
    const cure = "On Linux, install it, as with apt install bubblewrap. Elsewhere, use another runner.";
    throw new SkillError("no-sandbox", `bubblewrap is not installed, so the script was not run. ${cure}`);
  }
  try {
    await promisify(execFile)(program, [...options, "--", "/bin/sh", "-c", ":"], { env: {} });
    return program;
  } catch (cause) {
    const message =
      `bubblewrap cannot make a sandbox here, so the script was not run (${String(Object(cause).stderr).trim()}). ` +
      "Allow it user namespaces: Ubuntu and Docker refuse them by default.";
    throw new SkillError("no-sandbox", message, { cause });
  }
}
