import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../parts/Dialog";
import { isOpen, listNights, startAfresh } from "../../work/nights";
import type { Night } from "../../work/store";
import { NightRow } from "./NightRow";
import "./nights.css";

/** The masthead's button, and the list of nights that it opens. */
export function YourNights() {
  const [nights, setNights] = useState<Night[]>();
  const [deleted, setDeleted] = useState("");
  const list = useRef<HTMLUListElement>(null);
  const refresh = async () => {
    const all = await listNights();
    setNights([...all.filter(isOpen), ...all.filter((night) => !isOpen(night))]);
  };
  const close = () => list.current?.closest("dialog")?.close();
  useEffect(() => list.current?.parentElement?.focus(), [deleted]);
  return (
    <>
      <button class="your-nights" aria-haspopup="dialog" onClick={() => void refresh()}>
        Your nights
      </button>
      {nights && (
        <Dialog title="Your nights" class="nights" onClose={() => setNights(undefined)}>
          <ul ref={list} class="stack">
            {nights.map((night) => (
              <NightRow
                key={night.id}
                night={night}
                onOpened={close}
                onDeleted={() => void refresh().then(() => setDeleted(night.id))}
              />
            ))}
          </ul>
          <footer>
            <button onClick={() => (startAfresh(), close())}>Start a new night</button>
            <small>
              Nights are kept in this browser alone, and clearing its data clears them. Save a zip
              of any that you would miss.
            </small>
          </footer>
        </Dialog>
      )}
    </>
  );
}
