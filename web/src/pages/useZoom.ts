/** Which page is zoomed. It is an entry in the browser's history, so that Back closes it. */
import { useEffect, useRef, useState } from "preact/hooks";

const remembered = () => (history.state as { zoom?: number } | null)?.zoom ?? 0;

/** Returns the page, and the way to turn to another. Page 0 is none. */
export function useZoom(): [page: number, turnTo: (page: number) => void] {
  const [page, setPage] = useState(remembered);
  const opener = useRef<Element | null>(null);
  useEffect(() => {
    const follow = () => setPage(remembered());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  useEffect(() => {
    // Back removes the dialog without closing it, and so the browser would not do this.
    if (!page && document.activeElement === document.body && opener.current instanceof HTMLElement)
      opener.current.focus({ preventScroll: true });
  }, [page]);
  const turnTo = (zoom: number) => {
    if (!zoom) {
      if (remembered()) history.back();
    } else if (remembered()) history.replaceState({ ...history.state, zoom }, "");
    else {
      opener.current = document.activeElement;
      history.pushState({ ...history.state, zoom }, "");
    }
    setPage(zoom);
  };
  return [page, turnTo];
}
