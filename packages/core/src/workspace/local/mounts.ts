import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { SkillError } from "../../errors/errors.ts";
import { holds, realPlace } from "../../node/real-place.ts";
import { replaceFile, WRITABLE_FOLDERS } from "./private-folder.ts";
import type { ScriptJob } from "./runner.ts";

/** What bubblewrap puts at a path: a file or folder of the machine, a symlink, or an empty folder. */
export type Mount = { at: string } & (
  | { kind: "--ro-bind" | "--bind" | "--symlink"; from: string }
  | { kind: "--tmpfs"; from?: undefined }
);

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/var/lib/ghostscript"];
/** Of /etc, only public tables and what programs need to work. Debian's packages have symlinks into it. */
const IN_ETC = [
  /^(?:alternatives|ld\.so\.cache|localtime|mime\.types|papersize|protocols|services)$/,
  /^(?:chromium|chromium\.d|fonts|ghostscript|groff|ImageMagick-\d+|java-\d+-openjdk|libreoffice)$/,
];
const FOR_NETWORK = ["resolv.conf", "hosts", "nsswitch.conf", "ssl/certs", "pki/ca-trust", "pki/tls/certs"];
const SYSTEM_FOLDER = /^\/(?:usr(?:\/local)?(?:\/(?:s?bin|lib\w*|share))?|s?bin|lib\w*)?$/;
const MAX_SYMLINKS = 40;
/** Bubblewrap takes 9,000 arguments, and a symlink needs three. */
const MAX_PACKAGE_LINKS = 2000;

/** The system's programs and libraries. */
export function systemMounts(hasNetwork: boolean): Mount[] {
  const inEtc = existsSync("/etc")
    ? readdirSync("/etc").filter((name) => IN_ETC.some((pattern) => pattern.test(name)))
    : [];
  const mounts = [...SYSTEM, ...inEtc.map((name) => `/etc/${name}`)].filter(existsSync).map(asItIs);
  const forNetwork = hasNetwork ? FOR_NETWORK.map((name) => `/etc/${name}`).filter(existsSync) : [];
  return [...mounts, ...forNetwork.map(readOnly)];
}

/** All that one job sees. */
export function mountsFor(job: ScriptJob, system: Mount[], extra: string[], passwd: string): Mount[] {
  const { workdir, privateFolder } = job;
  const tmp = join(privateFolder, "tmp");
  const mounts = [...system];
  // An application in a container often lies in /usr/src/app or the like.
  for (const at of ["/usr/src", process.cwd()]) {
    if (!SYSTEM_FOLDER.test(at) && existsSync(at) && isShown(at, mounts))
      mounts.push({ kind: "--tmpfs", at });
  }
  for (const path of extra) show(path, mounts, workdir);
  hide(job.hidden, mounts);
  for (const path of job.readable) show(path, mounts, workdir);
  hide(job.hidden, mounts);

  const [user, , , gid] = passwd.split(":");
  const standIns = { passwd, group: `${user}:x:${gid}:\n`, hosts: `127.0.0.1 localhost ${hostname()}\n` };
  for (const [name, text] of Object.entries(standIns)) {
    if (!mounts.some(({ at }) => at === `/etc/${name}`)) mounts.push(standIn(privateFolder, name, text));
  }
  mounts.push(...rootModules(job, mounts));
  const { originalFolder: original } = job;
  if (
    original &&
    !holds("/tmp", original) &&
    !isShown(original, mounts) &&
    !mounts.some(({ at }) => holds(original, at))
  )
    mounts.push({ kind: "--symlink", from: job.skillFolder, at: original });

  // Each of these is a mount point, which no command can rename or replace.
  mounts.push({ kind: "--bind", from: workdir, at: workdir }, readOnly(privateFolder));
  for (const at of WRITABLE_FOLDERS.map((name) => join(privateFolder, name)))
    mounts.push({ kind: "--bind", from: at, at });
  mounts.push({ kind: "--bind", from: tmp, at: "/dev/shm" });
  showProgram(job, mounts);
  if (mounts.some(({ at }) => at === "/tmp")) return mounts;
  const anchors = ["/tmp", "/dev/shm"].flatMap((at) => anchorsIn(at, tmp, mounts));
  return [{ kind: "--bind", from: tmp, at: "/tmp" }, ...anchors, ...mounts];
}

/** Bubblewrap's arguments for some mounts. On its own, it would make the folders above them for root alone. */
export function mountArguments(mounts: Mount[]): string[] {
  const args: string[] = [];
  const made = new Set(["/", "/dev"]);
  const before: Mount[] = [];
  function makeFolder(at: string): void {
    if (made.has(at) || isShown(at, before)) return;
    makeFolder(dirname(at));
    made.add(at);
    args.push("--dir", at);
  }
  for (const mount of inOrder(mounts)) {
    const { kind, from, at } = mount;
    makeFolder(dirname(at));
    args.push(...(from === undefined ? [kind, at] : [kind, from, at]));
    made.add(at);
    before.push(mount);
  }
  return args;
}

/** An `import` ignores NODE_PATH, but looks in every folder above its file. So `/node_modules` gets NODE_PATH's packages. */
function rootModules({ env, workdir }: ScriptJob, mounts: Mount[]): Mount[] {
  const at = "/node_modules";
  const folders = env.NODE_PATH?.split(delimiter).filter(Boolean) ?? [];
  const real = folders.map((folder) => realPlace(resolve(workdir, folder)));
  // The host lists only folders that commands can read anyway, and cannot change.
  const canList = real.every(
    (path) =>
      !holds(workdir, path) &&
      isShown(path, mounts) &&
      statSync(path, { throwIfNoEntry: false })?.isDirectory(),
  );
  const links = canList ? linkPackages(real, at) : undefined;
  return links && links.length <= MAX_PACKAGE_LINKS ? links : linkPackages(folders.slice(0, 1), at);
}

/** Merges folders of packages at a path. The first that has a package wins, and scopes are merged in turn. */
function linkPackages(folders: string[], at: string): Mount[] {
  if (folders.length <= 1) return folders.map((from) => ({ kind: "--symlink", from, at }));
  const places = new Map<string, string[]>();
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const before = places.get(entry.name) ?? [];
      const isScope = entry.name.startsWith("@");
      if (isScope ? entry.isDirectory() : before.length === 0)
        places.set(entry.name, [...before, join(folder, entry.name)]);
    }
  }
  return [...places].flatMap(([name, paths]) => linkPackages(paths, join(at, name)));
}

/** Whether the machine's own file is at a path in the sandbox. */
function isShown(path: string, mounts: Mount[]): boolean {
  const innermost = inOrder(mounts.filter(({ at }) => holds(at, path))).at(-1);
  return innermost !== undefined && innermost.kind !== "--tmpfs";
}

/** Adds the symlinks on the way to a path, and returns where they lead. It stops in `workdir`, which commands control. */
function showSymlinks(path: string, mounts: Mount[], workdir: string, hops = 0): string {
  const names = path.split("/").filter(Boolean);
  for (let count = 1; count <= names.length && hops < MAX_SYMLINKS; count++) {
    const at = `/${names.slice(0, count).join("/")}`;
    if (holds(workdir, at)) break;
    if (!lstatSync(at, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const target = resolve(dirname(at), readlinkSync(at));
    if (!isShown(at, mounts)) mounts.push({ kind: "--symlink", from: target, at });
    return showSymlinks(join(target, ...names.slice(count)), mounts, workdir, hops + 1);
  }
  return path;
}

/** The `python` of a virtual environment is a symlink, and may lead through others to yet another folder. */
function showProgram({ command: [program = ""], workdir }: ScriptJob, mounts: Mount[]): void {
  if (!program.startsWith("/")) return;
  const path = isShown(program, mounts) ? showSymlinks(program, mounts, workdir) : program;
  if (isShown(path, mounts)) return;
  const fix = `Add "${dirname(dirname(path))}" to environments, or give bubblewrap({ readOnly: ["${dirname(dirname(path))}"] }).`;
  throw new SkillError("no-interpreter", `the sandbox does not hold ${path}. ${fix}`);
}

function show(path: string, mounts: Mount[], workdir: string): void {
  const real = showSymlinks(path, mounts, workdir);
  const stats =
    holds(workdir, real) || isShown(real, mounts) ? undefined : statSync(real, { throwIfNoEntry: false });
  if (!stats) return;
  // Commands of a root application run as another user, who could not enter a folder such as `mkdtemp` makes.
  const isClosed = process.getuid?.() === 0 && stats.isDirectory() && (stats.mode & 0o005) !== 0o005;
  if (!isClosed) mounts.push(readOnly(real));
  else mounts.push(...readdirSync(real).map((name) => asItIs(join(real, name))));
}

/** Covers the hidden folders that lie inside a folder that is shown. One that the user named itself stays. */
function hide(hidden: string[], mounts: Mount[]): void {
  for (const at of hidden) {
    const isNamed = mounts.some((mount) => mount.at === at);
    if (!isNamed && isShown(at, mounts) && statSync(at, { throwIfNoEntry: false })?.isDirectory())
      mounts.push({ kind: "--tmpfs", at });
  }
}

/**
 * Bubblewrap makes the folders above a mount, and below a writable `/tmp` a command could swap one of them for a symlink.
 * So the top one of each becomes an empty mount of its own, which no command can rename.
 */
function anchorsIn(folder: string, tmp: string, mounts: Mount[]): Mount[] {
  const inside = mounts.filter(({ at }) => at !== folder && holds(folder, at));
  const names = new Set(inside.map(({ at }) => at.slice(folder.length).split("/")[1] as string));
  return [...names].flatMap((name): Mount[] => {
    const at = join(folder, name);
    const own = inside.find((mount) => mount.at === at);
    const place = join(tmp, name);
    const stats = lstatSync(place, { throwIfNoEntry: false });
    if (stats && (own?.kind === "--symlink" || stats.isSymbolicLink() || (!own && !stats.isDirectory())))
      rmSync(place, { force: true });
    return own ? [] : [{ kind: "--tmpfs", at }];
  });
}

/** Programs look up their user, group and host. The machine's own files would tell of its other users and hosts. */
function standIn(privateFolder: string, name: string, text: string): Mount {
  const from = join(privateFolder, name);
  const isCurrent =
    lstatSync(from, { throwIfNoEntry: false })?.isFile() && readFileSync(from, "utf8") === text;
  if (!isCurrent) replaceFile(from, text);
  return { kind: "--ro-bind", from, at: `/etc/${name}` };
}

/** A mount covers those inside it that came before, so the outer ones go first. */
function inOrder(mounts: Mount[]): Mount[] {
  return mounts.toSorted((a, b) => a.at.length - b.at.length);
}

function asItIs(at: string): Mount {
  return lstatSync(at).isSymbolicLink() ? { kind: "--symlink", from: readlinkSync(at), at } : readOnly(at);
}

function readOnly(path: string): Mount {
  return { kind: "--ro-bind", from: path, at: path };
}
