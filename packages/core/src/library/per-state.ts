import type { State } from "./state.ts";

/** Gives a function that derives something from a state once, and keeps it for as long as the state lives. */
export function perState<T>(derive: (state: State) => T): (state: State) => T {
  const derived = new WeakMap<State, T>();
  return (state) => {
    if (!derived.has(state)) derived.set(state, derive(state));
    return derived.get(state) as T;
  };
}
