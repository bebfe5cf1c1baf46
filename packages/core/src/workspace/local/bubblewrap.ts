import { execFile } from "node:child_process";
import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { SkillError } from "../../errors/errors.ts";
import { toAbsolute } from "../../node/fs.ts";
import { mountArguments, mountsFor, systemMounts } from "./mounts.ts";
import { checkNotApplication, WRITABLE_FOLDERS } from "./private-folder.ts";
import { findProgram, limiter, utility } from "./programs.ts";
import type { ScriptJob, ScriptRunner } from "./runner.ts";
import { handOver, type User, userFor } from "./unprivileged-user.ts";

/** What a command may reach besides its workspace. */
export interface BubblewrapOptions {
  /** Gives it this machine's whole network, loopback included. */
  network?: boolean;
  /** More files and folders to read. */
  readOnly?: string[];
}

/** Returns the command that starts bubblewrap with some mounts, as a user, up to the program to run in it. */
type Launcher = (mounts: string[], user: User) => string[];

/**
 * The sandbox's first process. Bubblewrap does not wait for its own, which stays a zombie in a container that has no init.
 * It comes before `setpriv`, since a change of user cancels `--die-with-parent`.
 */
const INIT = ["/bin/sh", "-c", '"$@"; exit', "sh"];

const OTHER_RUNNER =
  "To use Anthropic's sandbox instead, which also serves macOS, give runner: sandboxRuntime().";

/**
 * A runner for Linux. A command sees the system's programs and its workspace, and has no network.
 *
 * @example
 * ```ts
 * const workspace = localWorkspace("./work", { runner: bubblewrap({ readOnly: ["/srv/data"] }) });
 * ```
 */
export function bubblewrap(options: BubblewrapOptions = {}): ScriptRunner {
  const { network = false, readOnly = [] } = options;
  const extra = readOnly.map(toAbsolute);
  const missing = extra.find((path) => !existsSync(path));
  if (missing) throw new TypeError(`readOnly names ${missing}, which does not exist.`);
  const system = systemMounts(network);
  let launcher: Promise<Launcher> | undefined;

  return {
    description: network
      ? "The network is available."
      : "There is no network, so nothing can be downloaded or installed.",
    async isolate(job) {
      launcher ??= findLauncher(network, mountArguments(system));
      const launch = await launcher.catch((error) => {
        launcher = undefined;
        throw error;
      });
      const user = await prepareUser(job);
      const passwd = `script:x:${user.uid}:${user.gid}::${job.env.HOME}:/bin/sh\n`;
      const mounts = mountsFor(job, system, extra, passwd);
      const emptied = mounts.filter(({ kind }) => kind === "--tmpfs").map(({ at }) => at);
      const sealed = [...emptied, "/dev", "/"].flatMap((path) => ["--remount-ro", path]);
      // Bubblewrap itself starts outside the sandbox, so it must not get the variables that load libraries.
      const variables = Object.entries({ ...job.env, TMPDIR: "/tmp" });
      const forLoader = variables.filter(([name]) => name.startsWith("LD_")).map((pair) => pair.join("="));
      const command = [
        ...launch([...mountArguments(mounts), ...sealed, "--chdir", job.workdir], user),
        ...limiter(user.isShared ? { ...job.limits, processes: Infinity } : job.limits),
        ...(forLoader.length > 0 ? ["/usr/bin/env", ...forLoader] : []),
        ...job.command,
      ];
      return { command, env: Object.fromEntries(variables.filter(([name]) => !name.startsWith("LD_"))) };
    },
  };
}

/** Returns the user that a job runs as. If the application is root, that user is given the workspace's files. */
async function prepareUser({ workdir, privateFolder }: ScriptJob): Promise<User> {
  const [uid = 0, gid = 0] = [process.getuid?.(), process.getgid?.()];
  if (uid !== 0) return { uid, gid, isShared: false };
  checkNotApplication(workdir);
  const user = userFor(workdir);
  await handOver(workdir, user);
  // Only commands write in these, so they are handed over once.
  for (const folder of WRITABLE_FOLDERS.map((name) => join(privateFolder, name)))
    if (lstatSync(folder).uid === 0) await handOver(folder, user);
  return user;
}

/** Bubblewrap fails as a command would, with exit code 1, so each way to start it is tried once on its own. */
async function findLauncher(hasNetwork: boolean, system: string[]): Promise<Launcher> {
  const bwrap = process.platform === "linux" ? findProgram("bwrap") : undefined;
  if (bwrap === undefined) {
    const fix = `On Linux, install it, as with apt install bubblewrap. ${OTHER_RUNNER}`;
    throw new SkillError("no-sandbox", `bubblewrap is not installed, so nothing was run. ${fix}`);
  }
  let cause: unknown;
  for (const launch of launchers(bwrap, hasNetwork)) {
    const [program = "", ...args] = launch(system, { uid: 65534, gid: 65534, isShared: false });
    try {
      await promisify(execFile)(program, [...args, "/bin/sh", "-c", ":"], { env: {}, cwd: "/" });
      return launch;
    } catch (error) {
      cause = error;
    }
  }
  const reason = String(Object(cause).stderr).trim();
  const fix = `Allow it user namespaces, which Ubuntu and Docker refuse by default. ${OTHER_RUNNER}`;
  throw new SkillError(
    "no-sandbox",
    `bubblewrap cannot make a sandbox here, so nothing was run (${reason}). ${fix}`,
    { cause },
  );
}

function launchers(bwrap: string, hasNetwork: boolean): Launcher[] {
  const namespaces = ["ipc", "pid", "uts", "cgroup-try", ...(hasNetwork ? [] : ["net"])].map(
    (name) => `--unshare-${name}`,
  );
  // Skillspool starts it in a session of its own already. With `--new-session`, it would leave the group that is killed.
  const start = [
    bwrap,
    ...namespaces,
    ..."--die-with-parent --as-pid-1 --cap-drop ALL --proc /proc --dev /dev".split(" "),
  ];
  const plain: Launcher = (mounts) => [...start, "--unshare-user-try", ...mounts, "--", ...INIT];
  if (process.getuid?.() !== 0) return [plain];

  const setpriv = utility("setpriv");
  const become = ({ uid, gid }: User): string[] => [
    setpriv,
    `--reuid=${uid}`,
    `--regid=${gid}`,
    "--clear-groups",
    "--inh-caps=-all",
    "--",
  ];
  // `setpriv` needs the first two, and loses all three. The third lets bubblewrap enter a folder that is not root's.
  const capabilities = ["SETUID", "SETGID", "DAC_READ_SEARCH"].flatMap((name) => [
    "--cap-add",
    `CAP_${name}`,
  ]);
  return [
    // Root makes the mounts, so that a workspace may lie below a folder that only root can enter.
    (mounts, user) => [...start, ...capabilities, ...mounts, "--", ...INIT, ...become(user)],
    // In a container, root may lack the right to make namespaces that any other user has.
    (mounts, user) => [...become(user), ...plain(mounts, user)],
  ];
}
