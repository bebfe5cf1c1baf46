import type { ServerResponse } from "node:http";
import { Writable } from "node:stream";
import { type Responses, STALLED_MS } from "../server/outbox.ts";

/** An answer is written in pieces, since Node reports progress only when a whole write is done. */
const PIECE_BYTES = 64 * 1024;
/**
 * How long a client may read nothing while no other answer needs its room. It is long because a socket's buffers can
 * hold megabytes, so a slow reader shows its progress rarely.
 */
const DEADLINE_MS = 60_000;

/** The MCP responses that are being sent. */
export class OpenResponses implements Responses {
  readonly #open = new Set<WatchedResponse>();

  /** Returns the stream to write the response to. */
  add(response: ServerResponse): WatchedResponse {
    const watched = new WatchedResponse(response);
    this.#open.add(watched);
    return watched.once("close", () => this.#open.delete(watched));
  }

  unsent(): number {
    return [...this.#open].reduce((sum, { writableLength }) => sum + writableLength, 0);
  }

  dropStalled(): void {
    for (const watched of this.#open) {
      if (watched.waitedMs() < STALLED_MS) continue;
      watched.drop();
      this.#open.delete(watched);
    }
  }
}

/** A response that knows how long its client has kept it waiting. An idle subscription is not waiting. */
class WatchedResponse extends Writable {
  readonly #response: ServerResponse;
  #waitingSince: number | undefined;
  #deadline: NodeJS.Timeout | undefined;

  constructor(response: ServerResponse) {
    super();
    this.#response = response.once("close", () => this.destroy());
  }

  writeHead(status: number, headers?: Record<string, string>): void {
    this.#response.writeHead(status, headers);
  }

  waitedMs(): number {
    return this.#waitingSince === undefined ? 0 : performance.now() - this.#waitingSince;
  }

  /** A reset, unlike a close, also frees what the system has buffered. */
  drop(): void {
    this.#response.req.socket.resetAndDestroy();
    this.destroy();
  }

  override _write(chunk: Buffer, encoding: BufferEncoding, done: () => void): void {
    this.#waitingSince = performance.now();
    this.#deadline = setTimeout(() => this.drop(), DEADLINE_MS).unref();
    this.#response.write(chunk.subarray(0, PIECE_BYTES), (error) => {
      clearTimeout(this.#deadline);
      this.#waitingSince = undefined;
      if (error) this.destroy();
      else if (chunk.length > PIECE_BYTES) this._write(chunk.subarray(PIECE_BYTES), encoding, done);
      else done();
    });
  }

  override _final(done: () => void): void {
    this.#response.end();
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    clearTimeout(this.#deadline);
    done(error);
  }
}
