import { useContext, useEffect, useState } from "preact/hooks";
import type { Input, Output, Route } from "../../src/server/api.ts";
import { Revision } from "./changes.ts";

export interface Answer<Name extends Route> {
  data?: Output<Name>;
  error?: string;
  /** The input that `data` answers. It lags while a newer request is under way. */
  asked?: Input<Name>;
}

/** Lets a burst of keys, slider steps or edits become one request. */
const SETTLE_MS = 30;

export async function ask<Name extends Route>(route: Name, input: Input<Name>): Promise<Answer<Name>> {
  const data = await fetch(`/api/${route}`, { method: "POST", body: JSON.stringify(input) })
    .then((response) => response.json())
    .catch(() => ({ error: "The playground server has stopped." }));
  return "error" in data ? { error: data.error } : { data, asked: input };
}

/** Asks the server, and asks again when it tells of a change, or when `also` changes. */
export function useApi<Name extends Route>(route: Name, input: Input<Name>, also?: unknown): Answer<Name> {
  const [answer, setAnswer] = useState<Answer<Name>>({});
  const revision = useContext(Revision);
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => ask(route, input).then((next) => isWanted && setAnswer(next)), SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [route, JSON.stringify(input), revision, also]);
  return answer;
}
