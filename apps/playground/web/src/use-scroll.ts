import { useLayoutEffect } from "preact/hooks";

const GIVE_UP_MS = 3000;

/**
 * Remembers how far an element is scrolled for each key. With a new key, `arrive` places it. Content comes after the
 * element does, so that is tried again until it holds, or the user takes over.
 *
 * @param arrive - Says whether it is done.
 */
export function useScroll(
  selector: string,
  key: string,
  arrive: (element: Element) => boolean = toTop,
): void {
  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const name = `scroll ${selector} ${key}`;
    const saved = sessionStorage.getItem(name);
    let until = Date.now() + GIVE_UP_MS;
    const restore = (element: Element): boolean => {
      element.scrollTop = Number(saved);
      return Math.abs(element.scrollTop - Number(saved)) < 2;
    };
    function place(): void {
      const element = document.querySelector(selector);
      if (signal.aborted || Date.now() > until) return;
      if (element && (saved === null ? arrive : restore)(element)) until = 0;
      else requestAnimationFrame(place);
    }
    function save({ target }: Event): void {
      if (Date.now() > until && target instanceof Element && target.matches(selector))
        sessionStorage.setItem(name, String(target.scrollTop));
    }
    place();
    addEventListener("scroll", save, { capture: true, signal });
    for (const type of ["wheel", "pointerdown", "keydown"])
      addEventListener(type, () => (until = 0), { signal });
    return () => stop.abort();
  }, [selector, key]);
}

export function toTop(element: Element): boolean {
  element.scrollTop = 0;
  return true;
}
