import { useState } from "preact/hooks";
import type { Bytes } from "../../engine/messages";
import type { Piece } from "../../pages/kit";
import { PagePicture } from "../../pages/PagePicture";
import { usePdf } from "../../pages/pdf";

export interface Cut {
  pdf: Bytes;
  pieces: Piece[];
}

/** Wider than this in mm, a piece's type is too small at a phone's width. */
const WIDEST_CARD = 100;

/** Each card or half sheet of a PDF, cut out. */
export function Pieces({ cut }: { cut: Cut }) {
  const pdf = usePdf(cut.pdf);
  const [isCloser, setCloser] = useState(false);
  const isWide = cut.pieces.some(({ box }) => box[2] - box[0] > WIDEST_CARD);
  const pictures = cut.pieces.map(({ page, box }, index) => (
    <PagePicture key={index} pdf={pdf} page={page} box={box} readable />
  ));
  if (!isWide) return <div class="pieces">{pictures}</div>;
  return (
    <div class="stack">
      <div
        class={isCloser ? "wide-pieces is-closer" : "wide-pieces"}
        tabIndex={0}
        role="group"
        aria-label="The sheet"
      >
        {pictures}
      </div>
      <button class="closer" aria-pressed={isCloser} onClick={() => setCloser(!isCloser)}>
        Read the sheet closer
      </button>
    </div>
  );
}
