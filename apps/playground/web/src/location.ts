import { useEffect, useState } from "preact/hooks";

/** What the page shows. It lives in the URL's hash, so that links and the back button work. */
export interface Place {
  panel: string;
  name?: string | undefined;
  asset?: string | undefined;
}

export function linkTo(place: Place): string {
  return `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value !== undefined))}`;
}

export function usePlace(): Place {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setHash(location.hash);
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return { panel: "skills", ...Object.fromEntries(new URLSearchParams(hash.slice(1))) };
}
