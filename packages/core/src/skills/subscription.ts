import { repeat } from "../model/pace.ts";
import type { Snapshot } from "./snapshot.ts";

export const POLL_MS = 400;

/** What a subscription needs of its `Skills`. */
interface Subscribed {
  /** The snapshot of the last scans or, with `isPoll`, of scans that are as fresh as a subscriber needs. */
  snapshot(isPoll: boolean): Promise<Snapshot>;
  /** How long to wait before a source that has failed is polled again. */
  retryAfter(): number;
}

/** Polls for new snapshots, and calls a listener with each. It never keeps a process alive. */
export class Subscription {
  readonly #skills: Subscribed;
  readonly #listener: (snapshot: Snapshot) => unknown;
  readonly #onError: (error: unknown) => void;
  #seen: Snapshot | undefined;
  #lastFailure: string | undefined;
  #isActive = true;

  /** @param seen - The snapshot to compare with. Without one, the first snapshot counts as a change. */
  constructor(
    skills: Subscribed,
    seen: Snapshot | undefined,
    listener: (snapshot: Snapshot) => unknown,
    onError: (error: unknown) => void,
  ) {
    this.#skills = skills;
    this.#seen = seen;
    this.#listener = listener;
    this.#onError = onError;
    repeat(POLL_MS, async () => {
      if (!this.#isActive) return undefined;
      await this.check(true);
      return this.#lastFailure === undefined ? POLL_MS : Math.max(POLL_MS, skills.retryAfter());
    });
  }

  /** Calls the listener if the snapshot is new, without waiting for it. It never rejects. */
  async check(isPoll: boolean): Promise<void> {
    try {
      const snapshot = await this.#skills.snapshot(isPoll);
      const isNew = snapshot !== this.#seen;
      this.#seen = snapshot;
      this.#lastFailure = undefined;
      if (isNew && this.#isActive)
        Promise.resolve(snapshot)
          .then(this.#listener)
          .catch((error) => this.#report(error));
    } catch (error) {
      if (String(error) !== this.#lastFailure) this.#report(error);
      this.#lastFailure = String(error);
    }
  }

  stop(): void {
    this.#isActive = false;
  }

  /** What `onError` itself throws has nowhere to go. */
  #report(error: unknown): void {
    if (!this.#isActive) return;
    Promise.resolve(error)
      .then(this.#onError)
      .catch(() => undefined);
  }
}
