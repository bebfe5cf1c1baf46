import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { Skills } from "@skillspool/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { skillFiles, tree } from "../../../test/tree.ts";
import { OpenResponses } from "../src/command/open-responses.ts";
import { skillsServerFactory } from "../src/index.ts";
import { serveHttp } from "./connect.ts";

const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const BIG = "x".repeat(15e6);
const BUSY = "too many large answers";
const read = (path, id = 1) => ({
  jsonrpc: "2.0",
  id,
  method: "resources/read",
  params: { uri: `skill://a/${path}` },
});

/** Resolves to a response of which nothing has been read. */
async function start(url, message) {
  const pending = request(url, { method: "POST", headers, agent: false }).on("error", () => {});
  onTestFinished(() => void pending.destroy());
  const [response] = await once(pending.end(JSON.stringify(message)), "response");
  return response.on("error", () => {});
}

function inProcess(files) {
  const skills = new Skills({ sources: [tree({ ...skillFiles("a"), ...files })] });
  const handler = createMcpHandler(skillsServerFactory(skills));
  return (message) =>
    handler.fetch(
      new Request("http://localhost/mcp", { method: "POST", headers, body: JSON.stringify(message) }),
    );
}

function fakeTimers(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}

test("a client that stops reading gives up its room, and an earlier one that reads slowly does not", async () => {
  const { url } = await serveHttp(["--source", tree({ ...skillFiles("a"), "a/big.txt": BIG })]);
  const slow = await start(url, read("big.txt"));
  let isSlow = true;
  const received = (async () => {
    let length = 0;
    for await (const chunk of slow) {
      length += chunk.length;
      if (isSlow) await sleep(chunk.length / 400);
    }
    return length;
  })();
  await sleep(2000);
  const stalled = [];
  for (const _client of [1, 2, 3]) stalled.push(await start(url, read("big.txt")));

  const isRefused = async () => (await text(await start(url, read("big.txt")))).includes(BUSY);
  expect(await isRefused()).toBe(true);
  await expect.poll(isRefused, { interval: 1000, timeout: 40_000 }).toBe(false);
  isSlow = false;
  expect(await received).toBeGreaterThan(BIG.length);
  await expect(text(stalled[0])).rejects.toThrow();
});

test("a client that stops reading is dropped in the end even if no one needs its room, but an idle one is not", async () => {
  fakeTimers("setTimeout", "clearTimeout");
  const responses = new OpenResponses();
  const streams = [];
  const server = createServer((_, response) => {
    const stream = responses.add(response);
    stream.write(streams.length === 0 ? "." : BIG.repeat(3));
    streams.push(stream);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${Object(server.address()).port}`;
  await start(url, {});
  const stalled = await start(url, {});
  vi.runAllTimers();
  await expect(text(stalled)).rejects.toThrow();
  expect(streams.map(({ destroyed }) => destroyed)).toEqual([false, true]);
  expect(responses.unsent()).toBe(0);
});

test("in an application's own server, a batch that is never read gives up its room", async () => {
  const ask = inProcess({ "a/big.txt": BIG });
  await ask([1, 2, 3, 4].map((id) => read("big.txt", id)));
  const isRefused = async () => (await (await ask(read("big.txt"))).text()).includes(BUSY);
  await expect.poll(isRefused, { timeout: 20_000 }).toBe(true);
  fakeTimers("Date");
  vi.setSystemTime(Date.now() + 60_000);
  expect(await isRefused()).toBe(false);
});

test("binary files of every length come back exactly, and not through btoa, which is slow to feed", async () => {
  const files = [1, 2, 3, 4, 766, 767, 768, 100_000].map((length) =>
    Buffer.from(Uint8Array.from({ length }, (_, index) => 255 - index)),
  );
  const ask = inProcess(Object.fromEntries(files.map((bytes, index) => [`a/${index}.bin`, bytes])));
  const btoa = vi.spyOn(globalThis, "btoa");
  onTestFinished(() => btoa.mockRestore());
  for (const [index, bytes] of files.entries())
    expect(await (await ask(read(`${index}.bin`))).text()).toContain(`"blob":"${bytes.toString("base64")}"`);
  expect(btoa).not.toHaveBeenCalled();
});
