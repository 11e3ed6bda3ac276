import { Dialog } from "../../parts/Dialog";
import { attempt } from "../files/opened";
import { addAdventure, undecided } from "./adding";

/** Asks which of a folder's notes is the adventure. The longest is first. */
export function WhichNote() {
  if (!undecided.value) return null;
  const { files, notes } = undecided.value;
  const close = () => (undecided.value = undefined);
  return (
    <Dialog title="Which note is the adventure?" onClose={close}>
      <p>The other notes and the pictures are kept with it.</p>
      <div class="answers">
        {notes.map((note) => (
          <button
            key={note}
            onClick={() => void attempt(() => (close(), addAdventure(files, note)))}
          >
            {note.replace(/\.\w+$/, "")}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
