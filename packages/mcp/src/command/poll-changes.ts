import type { Skills, Snapshot } from "@skillspool/core";
import { logError } from "./log.ts";

const SHORTEST_WAIT = 400;
/** A large library is polled less often, so that an idle server works a tenth of the time at most. */
const WAIT_PER_SCAN_TIME = 9;

/** Calls `onChange` whenever the skills differ from `first`, or from the last call. It never keeps the process alive. */
export function pollChanges(skills: Skills, first: Snapshot, onChange: (snapshot: Snapshot) => void): void {
  let last = first;
  let failing = false;
  async function poll(): Promise<void> {
    const start = performance.now();
    try {
      const snapshot = await skills.withMaxAge(0).snapshot();
      if (snapshot !== last) onChange(snapshot);
      last = snapshot;
      failing = false;
    } catch (error) {
      if (!failing) logError(error);
      failing = true;
    }
    setTimeout(poll, Math.max(SHORTEST_WAIT, WAIT_PER_SCAN_TIME * (performance.now() - start))).unref();
  }
  setTimeout(poll, SHORTEST_WAIT).unref();
}
