import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { has } from "../../../test/programs.ts";
import { tree } from "../../../test/tree.ts";
import { changingLibrary, growth, NAMES, withdrawal } from "../test/changing-library.ts";

async function startRedis() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""], {
    cwd: tree(),
  });
  onTestFinished(() => void server.kill());
  for await (const line of createInterface(server.stdout))
    if (line.includes("Ready to accept connections")) return `redis://127.0.0.1:${port}`;
  throw new Error("redis-server did not start.");
}

async function startReplica(...args) {
  const child = fork(new URL("../test/replica.mjs", import.meta.url), args, { execArgv: [] });
  onTestFinished(() => void child.kill());
  const exited = once(child, "exit");
  async function answer() {
    const [message] = await Promise.race([once(child, "message"), exited]);
    if (typeof message !== "string") throw new Error("The replica has stopped.");
    return message;
  }
  await answer();
  return {
    ask(message) {
      child.send(message);
      return answer();
    },
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

const step = fc.record({
  conversation: fc.constantFrom("a", "b"),
  changes: fc.array(fc.oneof({ weight: 7, arbitrary: growth }, withdrawal), { maxLength: 2 }),
  action: fc.constantFrom("say", "say", "command", "command", "load", "load", "retry", "branch", "trim"),
  name: fc.constantFrom(...NAMES),
});

test.runIf(has("redis-server --version", "replicas on Redis"))(
  "two replicas on Redis send the same bytes as one process, also after restarts",
  async () => {
    const root = tree();
    const library = changingLibrary(root);
    const url = await startRedis();
    const [single, ...replicas] = await Promise.all([
      startReplica(root),
      startReplica(root, url),
      startReplica(root, url),
    ]);
    let served = 0;
    async function askAll(message) {
      const [expected, answer] = await Promise.all([
        single.ask(message),
        replicas[served++ % 2].ask(message),
      ]);
      expect(answer).toBe(expected);
      return answer;
    }

    const histories = { a: [], b: [] };
    const sent = [];
    for (const [number, { conversation, changes, action, name }] of fc
      .sample(step, { seed: 1, numRuns: 200 })
      .entries()) {
      if (number % 70 === 69) {
        await Promise.all(replicas.map((replica) => replica.kill()));
        replicas.splice(0, 2, ...(await Promise.all([startReplica(root, url), startReplica(root, url)])));
      }
      const messages = histories[conversation];
      const starts = messages.flatMap(({ role }, index) => (role === "user" ? [index] : []));
      if (action === "branch") messages.splice(starts.at(-2) ?? 0);
      if (action === "trim") messages.splice(0, starts.at(-2) ?? 0);
      if (action === "load" && messages.length > 0 && library.skills[name].state === "shown") {
        const id = `c${number}`;
        messages.push(
          { role: "assistant", tool_calls: [{ id, function: { name: "load_skill" } }] },
          { role: "tool", tool_call_id: id, content: await askAll({ conversation, load: name }) },
        );
      } else if (action !== "retry" || messages.length === 0) {
        messages.push({
          role: "user",
          content: action === "command" ? `/${name} ${number}` : `Turn ${number}`,
        });
      }
      for (const change of changes) library.change(change);
      sent.push(await askAll({ conversation, messages, paths: library.paths() }));
    }
    // These texts depend on earlier requests, so a replica can only have them from Redis.
    expect(sent.join()).toContain("<skill_update>");
    expect(sent.join()).toContain("trimmed");
  },
);
