import { createContext } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Counts the changes that the server has told of. Whatever reads it asks again. */
export const Revision = createContext(0);

/** @param name - The open skill, whose files the server then watches too. */
export function useChanges(name: string | undefined): number {
  const [revision, setRevision] = useState(0);
  useEffect(() => {
    let events: EventSource | undefined;
    // A browser allows six connections to a server, so a tab that is hidden gives up its own.
    function connect(): void {
      events?.close();
      if (document.hidden) return;
      events = new EventSource(`/events?${new URLSearchParams(name === undefined ? {} : { name })}`);
      for (const type of ["open", "message", "error"])
        events.addEventListener(type, () => setRevision((last) => last + 1));
    }
    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      document.removeEventListener("visibilitychange", connect);
      events?.close();
    };
  }, [name]);
  return revision;
}
