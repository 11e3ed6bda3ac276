import type { PDFDocumentProxy } from "pdfjs-dist";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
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
  const sheet = useRef<HTMLDivElement>(null);
  /** The middle of what is in view, as shares of the page's width and height. */
  const middle = useRef<[across: number, down: number] | undefined>(undefined);
  const toggle = () => {
    const view = sheet.current?.parentElement;
    if (view)
      middle.current = [
        (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth,
        (view.scrollTop + view.clientHeight / 2) / view.scrollHeight,
      ];
    setCloser(!isCloser);
  };
  useLayoutEffect(() => {
    const view = sheet.current?.parentElement;
    if (!view || !middle.current) return;
    const [across, down] = middle.current;
    view.scrollTo(
      across * view.scrollWidth - view.clientWidth / 2,
      down * view.scrollHeight - view.clientHeight / 2,
    );
  }, [isCloser]);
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
      <button onClick={toggle} aria-pressed={isCloser}>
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
      <div ref={sheet} class={isCloser ? "zoom-page is-closer" : "zoom-page"}>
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
