import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const REFUSAL =
  "messages.1.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation.";

const blocksOf = ({ content }) => (Array.isArray(content) ? content : []);

function sign({ system, tools, messages }, count) {
  const prefix = JSON.stringify([system, tools, messages.slice(0, count)]);
  return createHash("sha256").update(prefix).digest("hex");
}

function hasStaleBlock(body) {
  return body.messages.some((message, index) =>
    blocksOf(message).some(
      ({ type, signature, data }) => type.endsWith("thinking") && (signature ?? data) !== sign(body, index),
    ),
  );
}

/** Returns a block as a stream starts it, and then its deltas. */
function streamedBlock(block) {
  const { type, text, thinking, signature, input } = block;
  if (type === "text")
    return [
      { type, text: "" },
      { type: "text_delta", text },
    ];
  if (type === "tool_use")
    return [
      { ...block, input: {} },
      { type: "input_json_delta", partial_json: JSON.stringify(input) },
    ];
  if (type === "thinking")
    return [
      { type, thinking: "" },
      { type: "thinking_delta", thinking },
      { type: "signature_delta", signature },
    ];
  return [block];
}

function streamed({ content, stop_reason, ...message }) {
  const events = [
    { type: "message_start", message: { ...message, content: [] } },
    ...content
      .map(streamedBlock)
      .flatMap(([content_block, ...deltas], index) => [
        { type: "content_block_start", index, content_block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
    { type: "message_delta", delta: { stop_reason }, usage: message.usage },
    { type: "message_stop" },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}

/**
 * Claude's API on loopback, with its rule that a thinking block is bound to the system text, the tools and the messages
 * before it. It thinks and calls `work`, and then thinks and answers.
 */
export async function thinkingClaude({ refusesRetry = false } = {}) {
  const requests = [];
  const statuses = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const isFirst = requests.push(body) === 1;
    const refuses = hasStaleBlock(body) || (refusesRetry && !isFirst);
    response.statusCode = refuses ? 400 : 200;
    statuses.push(response.statusCode);
    response.setHeader("content-type", body.stream && !refuses ? "text/event-stream" : "application/json");
    if (refuses)
      return response.end(
        JSON.stringify({ type: "error", error: { type: "invalid_request_error", message: REFUSAL } }),
      );
    const signature = sign(body, body.messages.length);
    const message = {
      id: `m${requests.length}`,
      type: "message",
      role: "assistant",
      model: body.model,
      stop_reason: isFirst ? "tool_use" : "end_turn",
      usage: { input_tokens: 1, output_tokens: 1 },
      content: [
        { type: "thinking", thinking: "Hm.", signature },
        { type: "redacted_thinking", data: signature },
        isFirst
          ? { type: "tool_use", id: "c1", name: "work", input: { step: 1 } }
          : { type: "text", text: "Done." },
      ],
    };
    response.end(body.stream ? streamed(message) : JSON.stringify(message));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests, statuses };
}
