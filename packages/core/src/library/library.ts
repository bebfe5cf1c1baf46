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

/** The states of a library by their scans, one level for each mount. A state goes when any of its scans does. */
interface States {
  state: State | undefined;
  byScan: WeakMap<Scan, States>;
}

/** Some stores as one audience sees them. It keeps its state for as long as their scans stay the same. */
export class Library {
  readonly mounts: readonly Mounted[];
  readonly settings: Settings;
  readonly #states: States = { state: undefined, byScan: new WeakMap() };
  #lastSnapshot: WeakRef<Snapshot> | undefined;
  #forModel: Library | undefined;

  constructor(mounts: readonly Mounted[], settings: Settings) {
    this.mounts = mounts;
    this.settings = settings;
  }

  forModel(): Library {
    this.#forModel ??= this.mounts.every((mount) => mount.forModel)
      ? this
      : this.withMounts(this.mounts.map((mount) => ({ ...mount, forModel: true })));
    return this.#forModel;
  }

  withMounts(mounts: readonly Mounted[]): Library {
    return new Library(mounts, this.settings);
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
    let level = this.#states;
    for (const scan of scans) {
      const next = level.byScan.get(scan) ?? { state: undefined, byScan: new WeakMap() };
      level.byScan.set(scan, next);
      level = next;
    }
    if (!level.state) {
      const parts = this.mounts.map((mount, index) => ({ mount, scan: scans[index] as Scan }));
      level.state = new State(this, parts, this.#lastSnapshot?.deref());
      this.#lastSnapshot = new WeakRef(level.state.snapshot);
    }
    return level.state;
  }

  /** Calls `listener` with each new snapshot, and `onError` once when a source starts to fail or the listener throws. */
  subscribe(
    listener: (snapshot: Snapshot) => unknown,
    onError: (error: unknown) => void,
    maxAge: number,
  ): () => void {
    let active = true;
    // An edit may follow at once. Where the skills before it cannot be known, the first snapshot counts as a change.
    const scans = this.mounts.map(({ store }) => store.scanAtOnce());
    let seen = scans.every((scan) => scan !== undefined) ? this.stateOf(scans).snapshot : undefined;
    let lastFailure: string | undefined;
    const onFailure = (error: unknown): void => {
      const isNew = String(error) !== lastFailure;
      lastFailure = String(error);
      // What `onError` itself throws has nowhere to go, and must not stop the store that other subscribers share.
      if (active && isNew)
        Promise.resolve(error)
          .then(onError)
          .catch(() => undefined);
    };
    const compare = async ({ snapshot }: State): Promise<void> => {
      const changed = snapshot !== seen;
      seen = snapshot;
      lastFailure = undefined;
      if (changed && active) await listener(snapshot);
    };
    const onChange = (): void => void this.latest().then(compare).catch(onFailure);

    const stops = this.mounts.map((mount) =>
      mount.store.subscribe({ maxAge: mount.maxAge ?? maxAge, onChange, onFailure }),
    );
    onChange();
    return () => {
      active = false;
      for (const stop of stops) stop();
    };
  }

  async #gather(maxAgeOf: (mount: Mounted) => number): Promise<State> {
    const scans = this.mounts.map(async (mount) => {
      if (mount.optional && !mount.store.provider.isFolder)
        return mount.store.currentOrLastGood(maxAgeOf(mount));
      const scan = await mount.store.current(maxAgeOf(mount));
      if (!scan.refusal || mount.optional) return scan;
      mount.store.outdate(scan);
      throw scan.refusal;
    });
    return this.stateOf(await Promise.all(scans));
  }
}
