import { useState } from "preact/hooks";

/** Text that the user typed. It outlives its panel and a reload, but not the tab. */
export function useDraft(key: string, initial: string): [string, (text: string) => void] {
  const [text, setText] = useState(sessionStorage.getItem(`draft ${key}`) ?? initial);
  try {
    sessionStorage.setItem(`draft ${key}`, text);
  } catch {
    // It is more than the browser will store, and lasts as long as its panel.
  }
  return [text, setText];
}
