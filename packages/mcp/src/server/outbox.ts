import { type JSONRPCMessage, type McpServer, ProtocolErrorCode } from "@modelcontextprotocol/server";

/** Smaller answers, which every page of a tool is, always go out. */
const LARGE = 256 * 1024;
const MOST_IN_FLIGHT = 64 * 1024 * 1024;
const BUSY = "too many large answers are being sent at once. Ask again, for fewer at a time.";
/** How long a client may read nothing, and still keep room that another answer needs. */
export const STALLED_MS = 15_000;

/** The HTTP responses of a server that owns its sockets. */
export interface Responses {
  /** The bytes that have left the MCP servers, but that slow clients have not read. */
  unsent(): number;
  /** Disconnects the clients that have read nothing for {@link STALLED_MS}. */
  dropStalled(): void;
}

/** The room that one large answer takes. */
interface Hold {
  size: number;
  expiresAt: number;
}

/**
 * Bounds the large answers that are on their way to clients. One past the bound becomes an error. It cannot wait for
 * room instead: the answers of a batch leave together, so it would wait for itself.
 */
export class Outbox {
  readonly #holds = new Set<Hold>();
  readonly #responses: Responses | undefined;

  constructor(responses?: Responses) {
    this.#responses = responses;
  }

  /** @param until - When an answer has left: a stream has `sent` it, or the server of one HTTP request has `closed`. */
  guard(server: McpServer, until: "sent" | "closed"): void {
    // In an application's own HTTP server a stalled client cannot be disconnected from here, so its holds expire.
    const lifetime = until === "closed" && !this.#responses ? STALLED_MS : Infinity;
    const connect = server.connect.bind(server);
    server.connect = async (transport) => {
      const own = new Set<Hold>();
      let closed = false;
      const release = (hold: Hold): void => {
        own.delete(hold);
        this.#holds.delete(hold);
      };
      const send = transport.send.bind(transport);
      transport.send = async (message, options) => {
        const size = "result" in message ? sizeOf(message.result) : 0;
        if (size < LARGE || closed) return send(message, options);
        if (!this.#hasRoom(size)) this.#dropStalled();
        if (!this.#hasRoom(size)) return send(refusal(message), options);
        const hold = { size, expiresAt: Date.now() + lifetime };
        own.add(hold);
        this.#holds.add(hold);
        try {
          await send(message, options);
        } finally {
          if (until === "sent") release(hold);
        }
      };
      const { onclose } = transport;
      transport.onclose = () => {
        closed = true;
        own.forEach(release);
        onclose?.();
      };
      await connect(transport);
    };
  }

  #hasRoom(size: number): boolean {
    let used = this.#responses?.unsent() ?? 0;
    for (const hold of this.#holds) used += hold.size;
    return used === 0 || used + size <= MOST_IN_FLIGHT;
  }

  #dropStalled(): void {
    this.#responses?.dropStalled();
    for (const hold of this.#holds) if (hold.expiresAt <= Date.now()) this.#holds.delete(hold);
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
