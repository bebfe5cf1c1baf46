import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const REFUSAL = "Invalid `signature` in `thinking` block. The block is bound to a different conversation.";

/** Signs all that comes before the message at `index`. */
const signatureAt = ({ system, tools, messages }, index) =>
  createHash("sha256")
    .update(JSON.stringify([system, tools, messages.slice(0, index)]))
    .digest("hex");

const hasStaleThinking = (body) =>
  body.messages.some(({ content }, index) =>
    content.some(({ type, signature }) => type === "thinking" && signature !== signatureAt(body, index)),
  );

const DELTAS = {
  thinking: ({ thinking, signature }) => [
    { type: "thinking_delta", thinking },
    { type: "signature_delta", signature },
  ],
  text: ({ text }) => [{ type: "text_delta", text }],
  tool_use: ({ input }) => [{ type: "input_json_delta", partial_json: JSON.stringify(input) }],
};

function toEventStream({ content, stop_reason, ...message }) {
  const blocks = content.flatMap((block, index) => [
    { type: "content_block_start", index, content_block: { ...block, text: "", thinking: "", input: {} } },
    ...DELTAS[block.type](block).map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ]);
  return [
    { type: "message_start", message },
    ...blocks,
    { type: "message_delta", delta: { stop_reason }, usage: message.usage },
    { type: "message_stop" },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join("");
}

/**
 * Claude's API on loopback, streaming or not. It thinks before each answer, and refuses a request in which anything
 * before a thinking block has changed. Each accepted request gets the next call, or "Done." where there is none.
 */
export async function claudeApi(calls) {
  const accepted = [];
  const refused = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    if (hasStaleThinking(body)) {
      refused.push(body);
      const error = { type: "invalid_request_error", message: REFUSAL };
      response.writeHead(400, { "content-type": "application/json" });
      return response.end(JSON.stringify({ type: "error", error }));
    }
    const count = accepted.push(body);
    const call = calls[count - 1];
    const message = {
      id: `m${count}`,
      type: "message",
      role: "assistant",
      stop_reason: call ? "tool_use" : "end_turn",
      usage: { input_tokens: 1, output_tokens: 1 },
      content: [
        { type: "thinking", thinking: "Let me see.", signature: signatureAt(body, body.messages.length) },
        call ? { type: "tool_use", id: `c${count}`, ...call } : { type: "text", text: "Done." },
      ],
    };
    response.setHeader("content-type", body.stream ? "text/event-stream" : "application/json");
    response.end(body.stream ? toEventStream(message) : JSON.stringify(message));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, accepted, refused };
}

export const toolResultsIn = ({ messages }) =>
  messages.flatMap(({ content }) => content).filter(({ type }) => type === "tool_result");
