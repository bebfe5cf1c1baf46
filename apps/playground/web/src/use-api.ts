import { useEffect, useState } from "preact/hooks";
import type { Input, Output, Route } from "../../src/server/api.ts";

export interface Answer<Name extends Route> {
  data?: Output<Name>;
  error?: string;
  /** The input that `data` answers. It lags while a newer request is under way. */
  asked?: Input<Name>;
}

const POLL_MS = 1000;
/** Lets a burst of keys or slider steps become one request. */
const SETTLE_MS = 30;

/** Asks the server, and asks again every second, so that the page follows edits on disk. */
export function useApi<Name extends Route>(route: Name, input: Input<Name>): Answer<Name> {
  const [answer, setAnswer] = useState<Answer<Name>>({});
  const body = JSON.stringify(input);

  useEffect(() => {
    const stop = new AbortController();
    let previous: string | undefined;
    let timer = setTimeout(ask, SETTLE_MS);

    async function ask(): Promise<void> {
      const text = await fetch(`/api/${route}`, { method: "POST", body, signal: stop.signal })
        .then((response) => response.text())
        .catch(() => '{"error":"The playground server has stopped."}');
      if (stop.signal.aborted) return;
      if (text !== previous) {
        const data = JSON.parse(text);
        setAnswer("error" in data ? { error: data.error } : { data, asked: JSON.parse(body) });
      }
      previous = text;
      wait();
    }
    function wait(): void {
      timer = setTimeout(() => (document.hidden ? wait() : ask()), POLL_MS);
    }

    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [route, body]);

  return answer;
}
