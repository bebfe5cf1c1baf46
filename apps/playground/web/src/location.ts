import { useEffect, useState } from "preact/hooks";

/** What the page shows. It lives in the URL's hash, so that links, the back button and a reload all keep it. */
export type Place = { panel: string } & Partial<
  Record<"name" | "asset" | "section" | "query" | "code" | "budget", string | undefined>
>;

export function linkTo(place: Place): string {
  return `#${new URLSearchParams(Object.entries(place).filter((entry): entry is [string, string] => Boolean(entry[1])))}`;
}

/** The link to a panel as it was left. */
export function linkToPanel(panel: string): string {
  return sessionStorage.getItem(`place ${panel}`) ?? linkTo({ panel });
}

/** Changes the place without adding a step for the back button. */
export function amendPlace(change: Partial<Place>): void {
  history.replaceState(history.state, "", linkTo({ ...readPlace(), ...change }));
  dispatchEvent(new Event("hashchange"));
}

/** An id for this step of the history, which a reload keeps. */
export function currentStep(): string {
  if (!history.state) history.replaceState(crypto.randomUUID(), "");
  return history.state;
}

export function usePlace(): Place {
  const [place, setPlace] = useState(readPlace);
  useEffect(() => {
    const update = (): void => setPlace(readPlace());
    addEventListener("hashchange", update);
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  sessionStorage.setItem(`place ${place.panel}`, linkTo(place));
  return place;
}

function readPlace(): Place {
  return { panel: "skills", ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
}
