import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { SandboxManager } from "@anthropic-ai/sandbox-runtime";
import { localWorkspace, localWorkspaces } from "@skillspool/core/workspace";
import { LiveSkills, toolContent } from "@skillspool/middleware";
import { interleaved, type Job, type Sample, timed } from "../sample.ts";

/** About as many as Anthropic's docx skill has. */
const SKILL_FILES = 60;
const CONVERSATIONS = 100;
/** It does nothing but print, so that all of the time is what running it costs. */
const COMMAND = "echo hello";
const BARE =
  "--unshare-all --die-with-parent --new-session --cap-drop ALL --clearenv --setenv PATH /usr/bin --ro-bind /usr /usr " +
  "--symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 --proc /proc --dev /dev --tmpfs /tmp";
/** A workspace's default limits. */
const PRLIMIT = `prlimit --data=${2 ** 31} --fsize=${2 ** 30} --nproc=512 --core=0 --`;

const run = promisify(execFile);

interface Places {
  /** It holds one skill, `greet`. */
  source: string;
  work: string;
}

async function withPlaces(measure: (places: Places) => Promise<Sample>): Promise<Sample> {
  const top = mkdtempSync(join(tmpdir(), "skillspool-bench-"));
  const [source, work] = [join(top, "greet"), join(top, "work")];
  for (const folder of [join(source, "scripts"), work]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(source, "SKILL.md"), "---\nname: greet\ndescription: Greets.\n---\nSay hello.\n");
  for (let index = 1; index < SKILL_FILES; index++)
    writeFileSync(join(source, "scripts", `${index}.xsd`), "x".repeat(20_000));
  // sandbox-runtime searches the current folder before each command, so a large one would slow it.
  process.chdir(source);
  try {
    return await measure({ source, work });
  } finally {
    rmSync(top, { recursive: true });
  }
}

/** Calls a tool, and returns the text that a model would get. */
async function call(live: LiveSkills, name: string, input: object, conversation = "1"): Promise<string> {
  const tool = live.tools().find((each) => each.name === name);
  const content = toolContent(await tool?.execute(input, { conversation }), { images: false });
  return content.type === "text" ? content.text : "";
}

/** A call that fails is quick, and must not count as a figure. */
function check(output: string, expected: string): void {
  if (!output.includes(expected)) throw new Error(`expected ${expected}, but got: ${output}`);
}

/** Times the `bash` tool and its peers, in a workspace whose files are spread over some folders. */
function bashAmong(files: number, folders: number): Job {
  return (root) =>
    withPlaces(async ({ source, work }) => {
      for (let index = 0; index < files; index++) {
        const folder = folders === 0 ? work : join(work, `part-${index % folders}`);
        mkdirSync(folder, { recursive: true });
        writeFileSync(join(folder, `${index}.txt`), "x");
      }
      const live = new LiveSkills([source, root], { workspace: localWorkspace(work) });
      await call(live, "load_skill", { name: "greet" });
      // The peers get a folder of their own, since a root application's workspace passes to another user.
      const peers = `${work}-peers`;
      mkdirSync(peers);
      await SandboxManager.initialize({
        network: { allowedDomains: [], deniedDomains: [] },
        filesystem: { denyRead: [homedir()], allowWrite: [peers], denyWrite: [] },
      });
      const bare = [
        ...BARE.split(" "),
        "--bind",
        peers,
        peers,
        "--chdir",
        peers,
        "--",
        ...PRLIMIT.split(" "),
      ];
      const figures = await interleaved({
        bash: async () => check(await call(live, "bash", { command: COMMAND }), "hello"),
        bubblewrap: async () => check((await run("bwrap", [...bare, "bash", "-c", COMMAND])).stdout, "hello"),
        async "sandbox-runtime"() {
          const [program = "", ...args] = (await SandboxManager.wrapWithSandboxArgv(COMMAND)).argv;
          check((await run(program, args, { cwd: peers })).stdout, "hello");
          SandboxManager.cleanupAfterCommand();
        },
      });
      await SandboxManager.reset();
      return { figures };
    });
}

export const bash = bashAmong(0, 0);
export const bashAmongFiles = bashAmong(10_000, 0);
export const bashAmongFolders = bashAmong(10_000, 1000);

export const workspaceCalls: Job = (root) =>
  withPlaces(async ({ source, work }) => {
    const live = new LiveSkills([source, root], { workspace: localWorkspaces(work) });
    const load = async (conversation: string): Promise<void> =>
      check(await call(live, "load_skill", { name: "greet" }, conversation), `Folder: ${work}`);
    const path = "notes.txt";
    const content = `draft\n${"A line of some length, as in any file.\n".repeat(250)}`;
    const figures = await interleaved({
      "load_skill, into a new workspace": (round) => load(`new-${round}`),
      "load_skill, again": () => load("1"),
      write_file: () => call(live, "write_file", { path, content }),
      edit_file: () => call(live, "edit_file", { path, old_text: "draft", new_text: "final" }),
      read_file: async () => check(await call(live, "read_file", { path }), "final"),
    });
    return { figures };
  });

/** Each conversation loads a skill and starts a background process. It throws if a process or a descriptor is left. */
export const conversations: Job = (root) =>
  withPlaces(async ({ source, work }) => {
    const live = new LiveSkills([source, root], { workspace: localWorkspaces(work) });
    async function converse(id: string): Promise<void> {
      await call(live, "load_skill", { name: "greet" }, id);
      const command = `(exec -a "$PWD" sleep 60) & ${COMMAND}`;
      check(await call(live, "bash", { command }, id), "hello");
    }
    // The first requests open what all later ones share, such as the watchers.
    for (const id of ["first", "second"]) {
      await converse(id);
      await sleep(1000);
    }
    const before = readdirSync("/proc/self/fd").length;
    const ids = Array.from({ length: CONVERSATIONS }, (_, index) => String(index));
    const [time] = await timed(() => Promise.all(ids.map(converse)));
    await sleep(1000);
    const descriptors = readdirSync("/proc/self/fd").length - before;
    const processes = readdirSync("/proc").filter((pid) => commandLineOf(pid).includes(work)).length;
    if (descriptors > 0 || processes > 0)
      throw new Error(`${descriptors} descriptors and ${processes} processes were left behind`);
    return { figures: { [`${CONVERSATIONS} at once`]: time } };
  });

function commandLineOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8");
  } catch {
    // The entry is no process, or the process has just ended.
    return "";
  }
}
