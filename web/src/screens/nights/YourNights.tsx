import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "../../parts/Dialog";
import { DAYS_DELETED, isOpen, listNights, startAfresh } from "../../work/nights";
import { storings } from "../../work/saving";
import type { Night } from "../../work/store";
import { Choose } from "../files/Choose";
import { attempt, openZip } from "../files/opened";
import { goTo } from "../screen";
import { NightRow } from "./NightRow";
import "./nights.css";

/** The nights in the dialog, while it is open. */
const listed = signal<Night[] | undefined>(undefined);

async function showList(): Promise<void> {
  const rank = (night: Night) => (isOpen(night) ? 0 : night.deleted ? 2 : 1);
  listed.value = (await listNights()).sort((one, other) => rank(one) - rank(other));
}

/** Lists them again, each in its place, so that none moves under the pointer. */
async function renewList(): Promise<void> {
  const all = await listNights();
  const ids = listed.value?.map(({ id }) => id);
  if (!ids) return;
  const place = ({ id }: Night) => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  listed.value = all.sort((one, other) => place(one) - place(other));
}

storings.subscribe(() => void (listed.value && renewList()));

/** Opens a zip on the screen of files, which says how that is going. */
function open(zip: File): void {
  goTo("files");
  void attempt(() => openZip(zip));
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
  const list = useRef<HTMLUListElement>(null);
  const close = () => list.current?.closest("dialog")?.close();
  // The button that had the focus has gone with its night.
  useEffect(() => {
    if (document.activeElement === document.body) list.current?.parentElement?.focus();
  }, [listed.value?.length]);
  if (!listed.value) return null;
  return (
    <Dialog title="Your nights" class="nights" onClose={() => (listed.value = undefined)}>
      <div class="new-night">
        <button onClick={() => (startAfresh(), close())}>Start a new night</button>
        <Choose label="Open a zip" kind="zip" onChoose={([zip]) => (close(), zip && open(zip))} />
        <small>
          Nights are kept in this browser alone, and clearing its data clears them. Save a zip of
          any that you would miss. A deleted night can be brought back for {DAYS_DELETED} days.
        </small>
      </div>
      <ul ref={list} class="stack">
        {listed.value.map((night) => (
          <NightRow key={night.id} night={night} onOpened={close} />
        ))}
      </ul>
    </Dialog>
  );
}
