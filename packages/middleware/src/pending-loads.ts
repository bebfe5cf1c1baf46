import type { Caller } from "@skillspool/core/tools";

const MOST_PENDING = 10_000;

/**
 * Carries a request's conversation to the `load_skill` calls in its answer, since frameworks tell a tool nothing of the
 * request. A call is known by its id and its skill, so if two conversations use one id, it matters not which gets which.
 */
export class PendingLoads {
  readonly #callers = new Map<string, Caller[]>();

  expect(caller: Caller, call: { id: string | undefined; tool: string | undefined; input: unknown }): void {
    if (caller.conversation === undefined || call.tool !== "load_skill") return;
    const key = keyOf(call.id, call.input);
    this.#callers.set(key, [...(this.#callers.get(key) ?? []).slice(-MOST_PENDING), caller]);
    // A call that is never run, as when the agent stops, must not be kept for good.
    if (this.#callers.size > MOST_PENDING) this.#callers.delete(this.#callers.keys().next().value as string);
  }

  take(id: string | undefined, input: unknown): Caller {
    const key = keyOf(id, input);
    const [caller = {}, ...others] = this.#callers.get(key) ?? [];
    if (others.length > 0) this.#callers.set(key, others);
    else this.#callers.delete(key);
    return caller;
  }
}

/** The input may still be JSON text, which need not be valid. */
function keyOf(id: string | undefined, input: unknown): string {
  const json = typeof input === "string" ? input : JSON.stringify(input ?? {});
  return `${id} ${/"name"\s*:\s*"([^"]{0,300})/.exec(json)?.[1]}`;
}
