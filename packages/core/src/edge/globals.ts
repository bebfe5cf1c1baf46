// In the build for runtimes without Node, these stand in for setImmediate, WeakRef and FinalizationRegistry.

export function setImmediate(callback: () => void): void {
  setTimeout(callback, 0);
}

/** Workers with a compatibility date before 2025-05-05 have no weak references. */
class StrongRef<Target> {
  readonly deref: () => Target;

  constructor(target: Target) {
    this.deref = () => target;
  }
}

export const Reference: unknown = globalThis.WeakRef ?? StrongRef;

/** It frees watchers, and there are none here. */
export class Registry {}
