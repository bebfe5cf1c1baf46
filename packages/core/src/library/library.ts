import type { Scan } from "../discovery/scan.ts";
import type { ResolvedLimits } from "../model/limits.ts";
import type { Mounted } from "./mounts.ts";
import type { Snapshot } from "./snapshot.ts";
import { State } from "./state.ts";

/** What answers depend on, besides the skills. */
export interface Settings {
  /** Absolute match paths are taken relative to it. */
  cwd: string;
  limits: ResolvedLimits;
}

/** Some stores as one audience sees them. It keeps its state for as long as their scans stay the same. */
export class Library {
  readonly mounts: readonly Mounted[];
  readonly settings: Settings;
  #state: State | undefined;
  #forModel: Library | undefined;

  constructor(mounts: readonly Mounted[], settings: Settings) {
    this.mounts = mounts;
    this.settings = settings;
  }

  forModel(): Library {
    this.#forModel ??= this.mounts.every((mount) => mount.forModel)
      ? this
      : new Library(
          this.mounts.map((mount) => ({ ...mount, forModel: true })),
          this.settings,
        );
    return this.#forModel;
  }

  /** The state at most `maxAge` ago. Each source is scanned once at most. */
  current(maxAge: number): Promise<State> {
    return this.#gather((mount) => mount.maxAge ?? maxAge);
  }

  /** The state of the last scans. Only a source that has none, or an outdated one, is scanned. */
  latest(): Promise<State> {
    return this.#gather(() => Infinity);
  }

  /** @param scans - One for each mount. */
  stateOf(scans: readonly Scan[]): State {
    const last = this.#state;
    if (last?.parts.every(({ scan }, index) => scan === scans[index])) return last;
    const parts = this.mounts.map((mount, index) => ({ mount, scan: scans[index] as Scan }));
    this.#state = new State(this, parts, last?.snapshot);
    return this.#state;
  }

  /** Calls `listener` with each new snapshot, and `onError` once when a source starts to fail or the listener throws. */
  subscribe(
    listener: (snapshot: Snapshot) => unknown,
    onError: (error: unknown) => void,
    maxAge: number,
  ): () => void {
    let active = true;
    let seen: Snapshot | "failure" | undefined = this.#state?.snapshot;
    let lastFailure: string | undefined;
    const fail = (error: unknown): void => {
      seen ??= "failure";
      if (active && String(error) !== lastFailure) onError(error);
      lastFailure = String(error);
    };
    const compare = async ({ snapshot }: State): Promise<void> => {
      const changed = seen !== undefined && snapshot !== seen;
      seen = snapshot;
      lastFailure = undefined;
      if (changed && active) await listener(snapshot);
    };
    const notify = (error?: unknown): void =>
      void (error ? fail(error) : this.latest().then(compare).catch(fail));

    const stops = this.mounts.map((mount) =>
      mount.store.subscribe({ maxAge: mount.maxAge ?? maxAge, notify }),
    );
    notify();
    return () => {
      active = false;
      for (const stop of stops) stop();
    };
  }

  async #gather(maxAgeOf: (mount: Mounted) => number): Promise<State> {
    const scans = this.mounts.map(async (mount) => {
      const scan = await mount.store.current(maxAgeOf(mount));
      if (!scan.refusal || mount.optional) return scan;
      mount.store.outdate(scan);
      throw scan.refusal;
    });
    return this.stateOf(await Promise.all(scans));
  }
}
