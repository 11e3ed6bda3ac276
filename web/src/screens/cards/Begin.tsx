import { useId, useState } from "preact/hooks";
import { opening } from "../../opening";
import { Choose } from "../files/Choose";
import { attempt } from "../files/opened";
import { addChosen, addPasted, asChosen } from "./adding";
import { designPicture } from "./Look";

const open = (files: File[]) => void attempt(() => addChosen(asChosen(files)));
const paste = (text: string) => void attempt(() => addPasted(text));

/** The ways to begin a deck. Each joins the open night, and replaces nothing. */
export function Begin() {
  const id = useId();
  const [typed, setTyped] = useState("");
  return (
    <div class="cards-begin">
      <div class="stack">
        <div class="field">
          <label for={id}>Paste your cells</label>
          <textarea
            id={id}
            rows={6}
            value={typed}
            aria-describedby={`${id}-hint`}
            placeholder="Copy them in Excel, Sheets or LibreOffice, with their headings."
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onPaste={(event) => {
              const text = event.clipboardData?.getData("text/plain");
              if (!typed && text?.trim()) paste(text);
            }}
          />
          <small id={`${id}-hint`}>Each row is a card. A plain list works too.</small>
        </div>
        {typed.trim() && (
          <button class="primary" onClick={() => paste(typed)}>
            Make cards of these
          </button>
        )}
        <div class="buttons">
          <Choose label="Open a file" kind="files" onChoose={open} />
          <Choose label="Open a folder" kind="folder" onChoose={open} />
          <button onClick={() => paste(opening.cards.sample)}>Try an example</button>
        </div>
        <small>
          Or drop it here: a spreadsheet, a CSV or a deck saved from rpg-cards, with any pictures
          that it names. Nothing leaves your device.
        </small>
      </div>
      <div class="cards-fan">
        {opening.cards.designs.map((design) => (
          <img key={design} src={designPicture(design, true)} alt={`A card in ${design}`} />
        ))}
      </div>
    </div>
  );
}
