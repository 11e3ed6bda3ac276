import type { PDFDocumentProxy } from "pdfjs-dist";
import { useMemo, useState } from "preact/hooks";
import { kit, type Piece } from "../../pages/kit";
import { PagePicture } from "../../pages/PagePicture";
import { drawnAhead } from "../../pages/Pages";
import { usePdf } from "../../pages/pdf";
import { Dialog } from "../../parts/Dialog";
import { choice, freshSeed, withChoices, withSeed } from "../../work/choices";
import { change, work } from "../../work/work";
import { cardNumbers, deckOf, numberOf, rolledFrom } from "../table/dealt";

function leaveOut(...numbers: number[]): void {
  change((from) =>
    withChoices(from, { skip: [choice(from, "skip"), ...numbers].filter(Boolean).join(",") }),
  );
}

/** Deals the cards again, or lets the GM leave some out. */
export function Dealt() {
  const [isOpen, setOpen] = useState(false);
  const { good } = kit.value;
  const cards = (good?.built ?? drawnAhead(work.value))?.pieces.filter(numberOf) ?? [];
  if (!cards[0]) return null;
  const noun = `${cards[0].kind}s`;
  const rolled = good?.from === work.value ? rolledFrom(deckOf(good.from, good.built.seed)) : [];
  const twice = cardNumbers(cards).filter((number) => rolled.includes(number));
  return (
    <div class="buttons dealt">
      <button onClick={() => change((from) => withSeed(from, freshSeed()))}>Deal new {noun}</button>
      <button onClick={() => setOpen(true)}>Leave one out</button>
      {twice.length > 0 && (
        <button onClick={() => leaveOut(...twice)}>
          Leave out the {noun} already rolled at the table: {twice.join(", ")}
        </button>
      )}
      {isOpen && <LeaveOut title={`Tonight’s ${noun}`} onClose={() => setOpen(false)} />}
    </div>
  );
}

function LeaveOut(dialog: { title: string; onClose: () => void }) {
  const { good, tried } = kit.value;
  const pdf = usePdf(good?.built.pdf);
  // The buttons change with the PDF that is open, which comes a moment after the build.
  const shown = useMemo(() => good, [pdf]);
  const isCurrent = shown?.from === work.value;
  const skipped = choice(work.value, "skip");
  const isStopped = tried === work.value && good?.from !== work.value;
  return (
    <Dialog class="leave-out" {...dialog}>
      <p role="status">
        {skipped
          ? `Left out: ${skipped.replaceAll(",", ", ")}. `
          : "The next card in the deck takes the place of one that you leave out. "}
        {isStopped ? "No cards can be dealt until the mistake is mended. " : !shown && "Dealing… "}
        {skipped && (
          <button onClick={() => change((from) => withChoices(from, { skip: "" }))}>
            Bring them back
          </button>
        )}
      </p>
      <ul>
        {shown?.built.pieces.filter(numberOf).map((card, place) => (
          <Card key={place} {...{ card, pdf, isCurrent }} />
        ))}
      </ul>
    </Dialog>
  );
}

/** Its button works only while its picture shows the card that it would leave out. */
function Card({
  card,
  pdf,
  isCurrent,
}: {
  card: Piece;
  pdf?: PDFDocumentProxy;
  isCurrent: boolean;
}) {
  const [drawn, setDrawn] = useState<PDFDocumentProxy>();
  const isLive = isCurrent && !!pdf && drawn === pdf;
  return (
    <li class={isLive ? "" : "is-stale"}>
      <PagePicture pdf={pdf} page={card.page} box={card.box} onDrawn={setDrawn} readable />
      <button aria-disabled={!isLive} onClick={() => isLive && leaveOut(numberOf(card))}>
        Leave out {card.name}
      </button>
    </li>
  );
}
