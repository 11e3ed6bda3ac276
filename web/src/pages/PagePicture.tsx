import type { PDFDocumentProxy } from "pdfjs-dist";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Piece } from "./kit";
import { boxOf, draw, wordsOf } from "./pdf";

const FEWEST_PIXELS = 480;

interface Props {
  pdf?: PDFDocumentProxy;
  page: number;
  /** Only this part of the page. */
  box?: Piece["box"];
  /** A picture to show until the page is drawn. */
  standIn?: string;
  /** Gives a screen reader the page's words. */
  readable?: boolean;
  onDrawn?: (pdf: PDFDocumentProxy) => void;
}

/** One page of a PDF, as wide as its parent. It is drawn only while it is near the screen. */
export function PagePicture({ pdf, page, box, standIn, readable, onDrawn }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isNear, setNear] = useState(false);
  const [width, setWidth] = useState(0);
  const [drawn, setDrawn] = useState<PDFDocumentProxy>();
  const [words, setWords] = useState("");
  useEffect(() => {
    const frame = canvas.current?.parentElement;
    if (!frame) return;
    const near = new IntersectionObserver((seen) => setNear(!!seen.at(-1)?.isIntersecting), {
      rootMargin: "200px",
    });
    const size = new ResizeObserver(() => setWidth(frame.clientWidth));
    near.observe(frame);
    size.observe(frame);
    return () => [near, size].forEach((observer) => observer.disconnect());
  }, []);
  useEffect(() => {
    const onto = canvas.current;
    if (!(pdf && onto && width && (isNear || readable)) || page > pdf.numPages) return;
    const show = async () => {
      const source = await pdf.getPage(page);
      const pixels = Math.max(FEWEST_PIXELS, width * devicePixelRatio);
      await draw(source, box ?? boxOf(source), pixels, onto);
      setDrawn(pdf);
      onDrawn?.(pdf);
      if (readable) setWords(await wordsOf(source, box));
    };
    // It fails only when a newer PDF has closed this one.
    show().catch(() => undefined);
  }, [pdf, page, String(box), width, isNear || readable]);
  return (
    <span class="page-picture" data-drawn={!!pdf && drawn === pdf}>
      {standIn && !drawn && <img src={standIn} alt="" loading="lazy" />}
      <canvas ref={canvas} hidden={!drawn} aria-hidden="true" />
      {readable && <span class="unseen">{words}</span>}
    </span>
  );
}
