import type { PDFDocumentProxy } from "pdfjs-dist";
import { useState } from "preact/hooks";
import type { OpeningKit } from "../opening";
import { Dialog } from "../parts/Dialog";
import { PagePicture } from "./PagePicture";

interface Props {
  pdf?: PDFDocumentProxy;
  ahead?: OpeningKit;
  page: number;
  count: number;
  /** Page 0 closes it. */
  turnTo: (page: number) => void;
}

/** One page, large enough to read. */
export function Zoom({ pdf, ahead, page, count, turnTo }: Props) {
  const [isCloser, setCloser] = useState(false);
  const turn = (by: number) => turnTo(((page - 1 + by + count) % count) + 1);
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (!isCloser && (key === "ArrowLeft" || key === "ArrowRight"))
      turn(key === "ArrowLeft" ? -1 : 1);
  };
  const tools = (
    <>
      <button onClick={() => turn(-1)} aria-label="Previous page">
        ←
      </button>
      <button onClick={() => turn(1)} aria-label="Next page">
        →
      </button>
      <button onClick={() => setCloser(!isCloser)} aria-pressed={isCloser}>
        Closer
      </button>
    </>
  );
  return (
    <Dialog
      title={`Page ${page} of ${count}`}
      class="zoom"
      tools={tools}
      onClose={() => turnTo(0)}
      onKeyDown={onKeyDown}
    >
      <div class={isCloser ? "zoom-page is-closer" : "zoom-page"}>
        <PagePicture
          key={page}
          pdf={pdf}
          page={page}
          standIn={ahead?.pictures[page - 1]}
          readable
        />
      </div>
    </Dialog>
  );
}
