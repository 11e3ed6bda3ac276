import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../parts/Dialog";
import { isOpen, listNights, startAfresh } from "../../work/nights";
import type { Night } from "../../work/store";
import { NightRow } from "./NightRow";
import "./nights.css";

/** The nights in the dialog, while it is open. */
const listed = signal<Night[] | undefined>(undefined);

async function showList(): Promise<void> {
  const all = await listNights();
  listed.value = [...all.filter(isOpen), ...all.filter((night) => !isOpen(night))];
}

export function YourNightsButton() {
  return (
    <button class="your-nights" aria-haspopup="dialog" onClick={() => void showList()}>
      Your nights
    </button>
  );
}

/** The list of nights, with the open one first. */
export function YourNights() {
  const [deleted, setDeleted] = useState("");
  const list = useRef<HTMLUListElement>(null);
  const close = () => list.current?.closest("dialog")?.close();
  // The button that had the focus has gone with its night.
  useEffect(() => list.current?.parentElement?.focus(), [deleted]);
  if (!listed.value) return null;
  return (
    <Dialog title="Your nights" class="nights" onClose={() => (listed.value = undefined)}>
      <div class="new-night">
        <button onClick={() => (startAfresh(), close())}>Start a new night</button>
        <small>
          Nights are kept in this browser alone, and clearing its data clears them. Save a zip of
          any that you would miss.
        </small>
      </div>
      <ul ref={list} class="stack">
        {listed.value.map((night) => (
          <NightRow
            key={night.id}
            night={night}
            onOpened={close}
            onDeleted={() => void showList().then(() => setDeleted(night.id))}
          />
        ))}
      </ul>
    </Dialog>
  );
}
