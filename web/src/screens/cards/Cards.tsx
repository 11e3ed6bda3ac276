import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { kit, showInstead } from "../../pages/kit";
import { Workbench } from "../../parts/Workbench";
import { TEXT_FIELDS } from "../../work/typing";
import { work } from "../../work/work";
import { saveZip } from "../../work/zip";
import { attempt, jobs } from "../files/opened";
import { useDrops } from "../files/useDrops";
import { wantedLine } from "../screen";
import { addChosen, addPasted } from "./adding";
import { Begin } from "./Begin";
import { decksOf, fileOf, titleOf, wantedDeck } from "./decks";
import { Desk } from "./Desk";
import "../files/files.css";
import "./cards.css";

/** Makes a deck of text that is pasted outside any field, or of many cells pasted into one. */
function takePaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const target = event.target as Element;
  const isInAField = target.closest(`${TEXT_FIELDS}, .editor, dialog`);
  const isTooMany = target.closest(".cards-grid") && /\t.*\n./s.test(text);
  if (!text.trim() || (isInAField && !isTooMany)) return;
  event.preventDefault();
  void attempt(() => addPasted(text));
}

/** Cards from a spreadsheet, beside the pages that they make. */
export default function Cards() {
  const now = work.value;
  const decks = decksOf(now);
  const name = [wantedDeck.value, now.aid].find((each) => decks.includes(each)) ?? decks.at(-1);
  const [isStarting, setStarting] = useState(false);
  const deck = isStarting ? undefined : name;
  const heading = useRef<HTMLHeadingElement>(null);
  const open = useRef(deck);
  open.current = deck;
  useDrops((dropped) => addChosen(dropped, open.current));
  useEffect(() => {
    addEventListener("paste", takePaste);
    return () => removeEventListener("paste", takePaste);
  }, []);
  useLayoutEffect(() => {
    if (name) kit.value = { problems: [] }; // Another aid's pages are no earlier state of this deck.
    showInstead(name?.toLowerCase() ?? "");
  }, [name]);
  useLayoutEffect(() => () => showInstead(""), []);
  useLayoutEffect(() => setStarting(false), [decks.length]);
  useLayoutEffect(() => {
    const wanted = decks.find((each) => fileOf(now, each) === wantedLine.value?.file);
    if (wanted) wantedDeck.value = wanted;
    wantedLine.value = undefined;
  }, [wantedLine.value]);
  useLayoutEffect(() => {
    // What had the focus has gone with the screen that it was on.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [deck]);
  const header = (
    <header>
      <h2 ref={heading} tabIndex={-1}>
        Make cards
      </h2>
      <small role="status">{jobs.value > 0 && "One moment…"}</small>
      {name && (
        <div class="buttons">
          <button onClick={() => setStarting(!isStarting)}>
            {isStarting ? `Back to ${titleOf(now, name)}` : "Another deck…"}
          </button>
          <button onClick={() => saveZip({ ...now, aid: name })}>Save as a zip</button>
        </div>
      )}
    </header>
  );
  if (!deck) {
    return (
      <div class="cards is-empty">
        {header}
        <Begin />
      </div>
    );
  }
  return (
    <Workbench wide>
      <div class="cards">
        {header}
        {decks.length > 1 && (
          <div class="buttons cards-decks" role="group" aria-label="Decks">
            {decks.map((each) => (
              <button
                key={each}
                aria-pressed={each === deck}
                onClick={() => (wantedDeck.value = each)}
              >
                {titleOf(now, each)}
              </button>
            ))}
          </div>
        )}
        <Desk key={deck} name={deck} />
      </div>
    </Workbench>
  );
}
