/** Opens and draws PDFs with pdf.js, which is loaded while Python starts. */
import type { PDFDocumentProxy, PDFPageProxy } from "pdfjs-dist";
import workerUrl from "pdfjs-dist/legacy/build/pdf.worker.min.mjs?url";
import { useEffect, useState } from "preact/hooks";
import { engine } from "../engine/engine";
import { type Bytes, DOWNLOADED } from "../engine/messages";
import type { Piece } from "./kit";

const POINTS_IN_A_MM = 72 / 25.4;

async function loadLibrary() {
  const pdfjs = await import("pdfjs-dist/legacy/build/pdf.mjs");
  pdfjs.GlobalWorkerOptions.workerSrc = workerUrl;
  return { getDocument: pdfjs.getDocument, worker: new pdfjs.PDFWorker() };
}
let library: ReturnType<typeof loadLibrary> | undefined;
engine.started.subscribe((share) => {
  if (share >= DOWNLOADED) (library ??= loadLibrary()).catch(() => (library = undefined));
});

/** Opens a PDF. The one before stays open until this one is. */
export function usePdf(bytes?: Bytes): PDFDocumentProxy | undefined {
  const [pdf, setPdf] = useState<PDFDocumentProxy>();
  useEffect(() => {
    let isCurrent = true;
    const open = async (data: Bytes) => {
      const { getDocument, worker } = await (library ??= loadLibrary());
      const opened = await getDocument({ data, worker, isEvalSupported: false }).promise;
      if (isCurrent) setPdf(opened);
      else await opened.destroy();
    };
    if (bytes) open(bytes.slice()).catch(() => (library = undefined));
    return () => void (isCurrent = false);
  }, [bytes]);
  useEffect(() => () => void pdf?.destroy(), [pdf]);
  return pdf;
}

/** Returns a page's box in mm. */
export function boxOf(page: PDFPageProxy): Piece["box"] {
  const { width, height } = page.getViewport({ scale: 1 / POINTS_IN_A_MM });
  return [0, 0, width, height];
}

/** Draws a box of a page, so many pixels wide. The canvas keeps its old picture until then. */
export async function draw(
  page: PDFPageProxy,
  [left, top, right, bottom]: Piece["box"],
  width: number,
  onto: HTMLCanvasElement,
): Promise<void> {
  const pixels = width / (right - left);
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width);
  canvas.height = Math.round((bottom - top) * pixels);
  const offsets = { offsetX: -left * pixels, offsetY: -top * pixels };
  const viewport = page.getViewport({ scale: pixels / POINTS_IN_A_MM, ...offsets });
  await page.render({ canvas, viewport }).promise;
  onto.width = canvas.width;
  onto.height = canvas.height;
  onto.getContext("2d")?.drawImage(canvas, 0, 0);
}

type Text = Awaited<ReturnType<PDFPageProxy["getTextContent"]>>;

/** Does the job of getTextContent, which loops over a stream in a way that Safari cannot. */
async function itemsOf(page: PDFPageProxy): Promise<Text["items"]> {
  const reader = (page.streamTextContent() as ReadableStream<Text>).getReader();
  const items: Text["items"] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    items.push(...part.value.items);
  }
  return items;
}

/** Returns the words that start inside a box of a page. */
export async function wordsOf(page: PDFPageProxy, box = boxOf(page)): Promise<string> {
  const viewport = page.getViewport({ scale: 1 / POINTS_IN_A_MM });
  const items = await itemsOf(page);
  const inside = items.flatMap((item) => {
    if (!("str" in item)) return [];
    const [, , , , across, up] = item.transform as number[];
    const [x = 0, y = 0] = viewport.convertToViewportPoint(across ?? 0, up ?? 0) as number[];
    return x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3] ? [item.str] : [];
  });
  return inside.join(" ").replaceAll(/\s+/g, " ");
}
