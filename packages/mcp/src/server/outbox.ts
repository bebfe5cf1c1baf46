import { type JSONRPCMessage, type McpServer, ProtocolErrorCode } from "@modelcontextprotocol/server";

/** Smaller answers, which every page of a tool is, always go out. */
const LARGE = 256 * 1024;
const MOST_IN_FLIGHT = 64 * 1024 * 1024;
const BUSY = "too many large answers are being sent at once. Ask again, for fewer at a time.";

/**
 * Bounds the large answers that are on their way to clients. One past the bound becomes an error. It cannot wait for
 * room instead: the answers of a batch leave together, so it would wait for itself.
 */
export class Outbox {
  #inFlight = 0;
  readonly #unsent: () => number;

  /** @param unsent - The bytes that have left the servers, but that slow clients have not read. */
  constructor(unsent: () => number = () => 0) {
    this.#unsent = unsent;
  }

  /** @param until - When an answer has left: a stream has `sent` it, or the server of one HTTP request has `closed`. */
  guard(server: McpServer, until: "sent" | "closed"): void {
    const connect = server.connect.bind(server);
    server.connect = async (transport) => {
      let held = 0;
      let closed = false;
      const hold = (size: number): void => {
        if (closed) return;
        held += size;
        this.#inFlight += size;
      };
      const send = transport.send.bind(transport);
      transport.send = async (message, options) => {
        const size = "result" in message ? sizeOf(message.result) : 0;
        if (size < LARGE) return send(message, options);
        const used = this.#inFlight + this.#unsent();
        if (used > 0 && used + size > MOST_IN_FLIGHT) return send(refusal(message), options);
        hold(size);
        await send(message, options).finally(() => until === "sent" && hold(-size));
      };
      const { onclose } = transport;
      transport.onclose = () => {
        hold(-held);
        closed = true;
        onclose?.();
      };
      await connect(transport);
    };
  }
}

function refusal(message: JSONRPCMessage): JSONRPCMessage {
  const id = "id" in message ? message.id : undefined;
  return { jsonrpc: "2.0", id, error: { code: ProtocolErrorCode.InternalError, message: BUSY } };
}

/** About the length of a value as JSON, without making that. */
function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce((sum: number, each) => sum + sizeOf(each), 0);
}
