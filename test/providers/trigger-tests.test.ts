import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { Skills } from "@skillspool/core";
import { LiveSkills, toolJsonSchema } from "@skillspool/middleware";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../repository.ts";
import { skillFiles, tree } from "../tree.ts";

const KEY = "sk-SECRET";

async function runAgainst(root, respond) {
  const server = createServer(async (request, response) => respond(await json(request), response, request));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const args = [
    "test",
    root,
    "--json",
    "--model",
    "m",
    "--base-url",
    `http://127.0.0.1:${server.address().port}/v1/`,
  ];
  const env = { ...process.env, SKILLSPOOL_API_KEY: KEY };
  return promisify(execFile)(process.execPath, [join(ROOT, "packages/cli/bin/skillspool.cjs"), ...args], {
    env,
  }).catch((error) => error);
}

const project = () =>
  tree({
    ...skillFiles("pdf", "sql"),
    "pdf/eval_queries.json": JSON.stringify(
      [true, false].flatMap((should_trigger) => ["pdf", "sql"].map((query) => ({ query, should_trigger }))),
    ),
  });

test("a model gets what LiveSkills gives, may search first, and is judged by what it loads", async () => {
  const root = project();
  const requests = [];
  const held = [];
  const { code, stdout } = await runAgainst(root, (body, response, { url, headers }) => {
    requests.push({ ...body, url, authorization: headers.authorization });
    // Each case's first request is refused, and only once all four have come.
    if (requests.length <= 4) {
      if (held.push(response) === 4)
        for (const each of held) each.writeHead(429, { "retry-after": "0" }).end();
      return;
    }
    const word = body.messages[1].content;
    const [name, input] =
      [
        ["search_skills", { query: word }],
        ["load_skill", { name: word }],
      ][body.messages.length / 2 - 1] ?? [];
    const calls = name && [
      { id: "1", type: "function", function: { name, arguments: JSON.stringify(input) } },
    ];
    response.end(
      JSON.stringify({ choices: [{ message: { role: "assistant", content: null, tool_calls: calls } }] }),
    );
  });
  const outcomes = JSON.parse(stdout).cases.map(({ outcome, chosen }) => `${outcome} ${chosen}`);
  expect([code, ...outcomes]).toEqual([1, "passed pdf", "failed sql", "failed pdf", "passed sql"]);

  const live = new LiveSkills(new Skills({ sources: [root] }));
  expect(requests[0]).toMatchObject({
    model: "m",
    url: "/v1/chat/completions",
    authorization: `Bearer ${KEY}`,
  });
  expect(requests[0].messages[0].content).toBe(await live.systemText({ request: { messages: [] } }));
  expect(requests[0].tools.map((tool) => tool.function)).toEqual(
    live
      .tools()
      .map((tool) => ({ name: tool.name, description: tool.description, parameters: toolJsonSchema(tool) })),
  );
});

test("an API that refuses the key ends the run, and the key is not printed", async () => {
  const { code, stdout, stderr } = await runAgainst(project(), (_, response) =>
    response.writeHead(401).end(`Bad key ${KEY}`),
  );
  expect([code, stdout, stderr]).toEqual([
    1,
    "",
    "error: the model's API answered 401 with no message: Bad key [the key]\n",
  ]);
});
