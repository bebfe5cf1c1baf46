import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** How each API says "call this tool", or "here is the answer". */
const REPLIES = {
  "chat/completions": (call, id, text) => ({
    id,
    created: 1,
    choices: [
      {
        index: 0,
        finish_reason: call ? "tool_calls" : "stop",
        message: call
          ? {
              role: "assistant",
              content: null,
              tool_calls: [
                {
                  id,
                  type: "function",
                  function: { name: call.name, arguments: JSON.stringify(call.input) },
                },
              ],
            }
          : { role: "assistant", content: text },
      },
    ],
  }),
  responses: (call, id, text) => ({
    id,
    object: "response",
    created_at: 1,
    model: "mock",
    status: "completed",
    usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 },
    output: [
      call
        ? {
            type: "function_call",
            id: `fc_${id}`,
            call_id: id,
            status: "completed",
            name: call.name,
            arguments: JSON.stringify(call.input),
          }
        : {
            type: "message",
            id,
            role: "assistant",
            status: "completed",
            content: [{ type: "output_text", text, annotations: [] }],
          },
    ],
  }),
  messages: (call, id, text) => ({
    id,
    type: "message",
    role: "assistant",
    stop_reason: call ? "tool_use" : "end_turn",
    usage: { input_tokens: 1, output_tokens: 1 },
    content: [call ? { type: "tool_use", id, ...call } : { type: "text", text }],
  }),
  generateContent: (call, _id, text) => ({
    candidates: [
      {
        finishReason: "STOP",
        content: {
          role: "model",
          parts: [
            call
              ? { functionCall: { name: call.name, args: call.input }, thoughtSignature: "c2ln" }
              : { text },
          ],
        },
      },
    ],
  }),
};

/** A model's API on loopback. It makes the calls, one in each request, then answers, and keeps every request. */
export async function mockApi(calls, answer = "Done.") {
  const requests = [];
  const server = createServer(async (request, response) => {
    const count = requests.push(await json(request));
    const [, reply] = Object.entries(REPLIES).find(([path]) => request.url.includes(path));
    response
      .setHeader("content-type", "application/json")
      .end(JSON.stringify(reply(calls[count - 1], `c${count}`, answer)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** Each string in a request, with the keys that lead to it, such as `messages.content.source.data`. */
export function stringsOf(value, path = "") {
  if (typeof value === "string") return [{ path: path.slice(1), text: value }];
  if (Array.isArray(value)) return value.flatMap((each) => stringsOf(each, path));
  return Object.entries(value ?? {}).flatMap(([key, each]) => stringsOf(each, `${path}.${key}`));
}
