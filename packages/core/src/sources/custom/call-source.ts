import { sourceFailure, translateFailure } from "../../discovery/tree.ts";
import { pastLimit, type ResolvedLimits } from "../../model/limits.ts";
import { type Awaitable, LONGEST_TIMER } from "../../model/pace.ts";
import type { SourceCallOptions } from "../../model/skill-source.ts";

/**
 * Makes one call to a custom source, within `limits.sourceTimeout`, and fails as a tree does. It stays synchronous
 * if the source is.
 *
 * @param take - Turns the answer into the result. A lazy or malformed answer may throw only here.
 */
export function callSource<Answer, Result>(
  { location, limits }: { location: string; limits: ResolvedLimits },
  call: (options: SourceCallOptions) => Awaitable<Answer>,
  take: (answer: Answer) => Result,
): Awaitable<Result | undefined> {
  // Most sources never ask for the signal, and a Worker may not make one outside a request.
  let controller: AbortController | undefined;
  const options = {
    get signal() {
      controller ??= new AbortController();
      return controller.signal;
    },
  };
  let result: Promise<Result | undefined>;
  try {
    const answer = call(options);
    // Database clients have promise classes of their own, so `instanceof Promise` would miss them.
    if (typeof (answer as PromiseLike<Answer> | undefined)?.then !== "function")
      return take(answer as Answer);
    result = Promise.resolve(answer)
      .then(take)
      .catch((cause) => translateFailure(cause, location));
  } catch (cause) {
    return translateFailure(cause, location);
  }
  if (limits.sourceTimeout > LONGEST_TIMER) return result;

  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const reason = `a call to it passed ${pastLimit(limits, "sourceTimeout", "ms").replace(/\.$/, "")}`;
      const error = sourceFailure(location, reason);
      reject(error);
      controller ??= new AbortController();
      controller.abort(error);
    }, limits.sourceTimeout);
    result.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
