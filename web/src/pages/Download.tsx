import { useEffect, useState } from "preact/hooks";
import { engine } from "../engine/engine";
import { download } from "../parts/download";
import { counted } from "../parts/words";
import { notePrinted } from "../screens/table/dealt";
import { choice } from "../work/choices";
import { work } from "../work/work";
import { buildShare, kit } from "./kit";
import { drawnAhead } from "./Pages";

/** Says what the press is doing or how much paper the pages take, and hands over their PDF. */
export function Download() {
  const { good, tried } = kit.value;
  const [isWanted, setWanted] = useState(false);
  const isBusy = tried !== work.value;
  const ready = good?.from === work.value ? good.built : undefined;
  useEffect(() => {
    if (isWanted && ready) download(ready.file, ready.pdf, "application/pdf");
    if (isWanted && ready) notePrinted(work.value, ready.seed, ready.pieces);
    if (!isBusy) setWanted(false);
  }, [isWanted, ready, isBusy]);
  const ahead = drawnAhead(work.value);
  const shown = good?.built ?? ahead;
  const want = async () => {
    const now = work.value;
    // The opening kit is the same file, and need not wait for Python.
    const response = !ready && ahead && (await fetch(ahead.address).catch(() => undefined));
    const pdf = response && response.ok && (await response.arrayBuffer().catch(() => undefined));
    if (pdf) download(ahead.file, new Uint8Array(pdf), "application/pdf");
    else setWanted(true);
    if (pdf) notePrinted(now, choice(now, "seed"), ahead.pieces);
  };
  const isStarting = engine.started.value < 1;
  const doing = isStarting ? "Setting up the press…" : "Setting the pages…";
  const sides = shown?.duplex.replace("-", " ");
  const fronts = shown?.fronts ?? 0;
  const [first, second] = fronts > 1 ? [`pages 1–${fronts}`, "the rest"] : ["page 1", "page 2"];
  const side = choice(work.value, "back-order") === "same" ? "turned over" : "the same way up";
  const again = `${side}, ${sides === "short edge" ? "other" : "same"} end first`;
  const turning = fronts
    ? `Actual size. Print ${first}, put the stack in again ${again}, and print ${second}.`
    : `Actual size, flip on the ${sides}.`;
  const how = sides === "none" ? "Print at actual size." : turning;
  return (
    <div class="download">
      <p role="status">
        <b>{shown ? `${counted(shown.sheets, "sheet")} of paper` : "No pages yet"}</b>
        <span>
          {isBusy ? doing : ready || ahead ? how : shown && "These are the last pages that worked."}
        </span>
      </p>
      <button class="primary" disabled={!isBusy && !ready && !ahead} onClick={() => void want()}>
        {isWanted ? "Nearly there…" : "Download PDF"}
      </button>
      {isBusy && (
        <progress aria-label={doing} value={isStarting ? engine.started.value : buildShare.value} />
      )}
    </div>
  );
}
