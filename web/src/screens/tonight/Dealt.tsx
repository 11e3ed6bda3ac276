import { useState } from "preact/hooks";
import { kit, type Piece } from "../../pages/kit";
import { PagePicture } from "../../pages/PagePicture";
import { drawnAhead } from "../../pages/Pages";
import { usePdf } from "../../pages/pdf";
import { Dialog } from "../../parts/Dialog";
import { choice, freshSeed, withChoices } from "../../work/choices";
import { change, work } from "../../work/work";
import { choose } from "./Printing";

const numberOf = (piece: Piece) => /^card (\d+)$/.exec(piece.name)?.[1];

/** Deals the cards again, or lets the GM leave some out. */
export function Dealt() {
  const [isOpen, setOpen] = useState(false);
  const cards = (kit.value.good?.built ?? drawnAhead(work.value))?.pieces.filter(numberOf) ?? [];
  if (!cards[0]) return null;
  const noun = cards[0].kind === "peasant" ? "peasants" : "characters";
  const isReturning = choice(work.value, "kit").toLowerCase() === "returning";
  const deal = () => change((from) => withChoices(from, { seed: freshSeed(), skip: "" }));
  return (
    <div class="buttons dealt">
      <button onClick={deal}>Deal new {noun}</button>
      <button onClick={() => setOpen(true)}>Leave one out</button>
      {isReturning && <small>Deal again, or these may be last time’s cards.</small>}
      {isOpen && (
        <LeaveOut cards={cards} title={`Tonight’s ${noun}`} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}

function LeaveOut({ cards, ...dialog }: { cards: Piece[]; title: string; onClose: () => void }) {
  const pdf = usePdf(kit.value.good?.built.pdf);
  const skipped = choice(work.value, "skip");
  const isLeftOut = (card: Piece) => skipped.split(",").includes(numberOf(card) ?? "");
  const leaveOut = (card: Piece) =>
    choose("skip")([skipped, numberOf(card)].filter(Boolean).join(","));
  return (
    <Dialog class="leave-out" {...dialog}>
      <p role="status">
        {skipped
          ? `Left out: ${skipped.replaceAll(",", ", ")}. `
          : "The next card in the deck takes the place of one that you leave out."}
        {skipped && <button onClick={() => choose("skip")("")}>Bring them back</button>}
      </p>
      <ul>
        {cards.map((card, place) => (
          <li key={place} class={isLeftOut(card) ? "is-stale" : ""}>
            <PagePicture pdf={pdf} page={card.page} box={card.box} readable />
            <button
              aria-disabled={isLeftOut(card)}
              onClick={() => isLeftOut(card) || leaveOut(card)}
            >
              Leave out {card.name}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
