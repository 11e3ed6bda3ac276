/** Decodes the pictures that playaids.PictureRelay wants. All but drawSvg runs in the worker. */
import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { Bytes, SvgToDraw } from "./messages";

type Size = [number, number];

interface Browser {
  wanted(): PyProxy;
  give(name: string, size: Size, stored: Size, colour: Bytes, alpha?: Bytes): void;
  fail(name: string, isScrambled: boolean): void;
}

/** The largest canvas that an iPhone gives. A larger picture is scaled down to it. */
const MOST_PIXELS = 4096 * 4096;
/** A JPEG gets the first of these that keeps it near the size of its file. */
const QUALITIES = [0.95, 0.9, 0.8, 0.7];
const MOST_GROWTH = 1.25;
/** A JPEG under this many bytes may grow as it likes. */
const SMALL = 200_000;
/** How many pixels a colour spreads under the transparency beside it. */
const SPREAD = 12;
/** PNG's filter that stores each sample less the one to its left. */
const SUB = 1;
/** Private windows may shift a level of 255 by a little, which does not show on paper. */
const UNSEEN_NOISE = 8;

/** Asks until an answer has no stand-in for a picture, decoding those that it lacks. */
export async function withPictures<T>(python: PyodideAPI, ask: () => T): Promise<T> {
  const browser = python.pyimport("page.calls.browser") as Browser & PyProxy;
  try {
    return await askAndDecode(browser, ask);
  } finally {
    browser.destroy();
  }
}

async function askAndDecode<T>(browser: Browser, ask: () => T): Promise<T> {
  for (;;) {
    const answer = ask();
    const list = browser.wanted();
    const wanted = list.toJs() as [string, string, Bytes][];
    list.destroy();
    if (!wanted.length) return answer;
    const isScrambled = scramblesPixels();
    for (const [name, type, bytes] of wanted) {
      const decoded = !isScrambled && (await decode(new Blob([bytes], { type })).catch(() => null));
      if (decoded) browser.give(name, ...decoded);
      else browser.fail(name, isScrambled);
    }
  }
}

/** Tells whether a canvas gives back other pixels than it was given, as some do for privacy. */
export function scramblesPixels(): boolean {
  try {
    const given = new ImageData(16, 16);
    given.data.set(given.data.map((_, at) => (at % 4 === 3 ? 255 : at % 251)));
    const context = new OffscreenCanvas(16, 16).getContext("2d", { willReadFrequently: true });
    context?.putImageData(given, 0, 0);
    const { data } = context?.getImageData(0, 0, 16, 16) ?? new ImageData(16, 16);
    return data.some((level, at) => Math.abs(level - (given.data[at] ?? 0)) > UNSEEN_NOISE);
  } catch {
    return true;
  }
}

/** Draws an SVG for the worker, which cannot. As an <img> it runs no script and loads nothing. */
export async function drawSvg({ file, port }: SvgToDraw): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const bitmap = await createImageBitmap(image);
    port.postMessage(bitmap, [bitmap]);
  } catch {
    port.postMessage(null);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function drawnByThePage(file: Blob): Promise<ImageBitmap> {
  const { port1, port2: port } = new MessageChannel();
  self.postMessage({ kind: "svg", file, port } satisfies SvgToDraw, { transfer: [port] });
  return new Promise<ImageBitmap>((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<ImageBitmap | null>) =>
      data ? resolve(data) : reject(new Error("The SVG was not drawn."));
    port1.onmessageerror = reject;
  }).finally(() => port1.close());
}

/** Returns its size upright, the size that is stored, its sRGB colours and any transparency. */
async function decode(file: Blob): Promise<[Size, Size, Bytes, Bytes?]> {
  const isSvg = file.type === "image/svg+xml";
  const bitmap = await (isSvg ? drawnByThePage(file) : createImageBitmap(file));
  const size: Size = [bitmap.width, bitmap.height];
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const stored = size.map((side) => Math.max(1, Math.floor(side * scale))) as Size;
  const canvas = new OffscreenCanvas(...stored);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no canvas.");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, ...stored);
  bitmap.close();
  if (file.type === "image/jpeg") return [size, stored, await jpeg(canvas, file.size)];
  const pixels = context.getImageData(0, 0, ...stored);
  if (isOpaque(pixels)) return [size, stored, await rows(pixels, 0, 3)];
  spreadColours(pixels);
  return [size, stored, await rows(pixels, 0, 3), await rows(pixels, 3, 1)];
}

async function jpeg(canvas: OffscreenCanvas, sizeOfFile: number): Promise<Bytes> {
  let saved = new Blob();
  for (const quality of QUALITIES) {
    saved = await canvas.convertToBlob({ type: "image/jpeg", quality });
    if (saved.size <= Math.max(SMALL, sizeOfFile * MOST_GROWTH)) break;
  }
  return new Uint8Array(await saved.arrayBuffer());
}

function isOpaque({ data }: ImageData): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return true;
}

/**
 * Gives clear pixels the colour of the nearest that shows. A canvas makes them black, which a
 * printer or viewer that scales the picture would blend into a dark rim.
 */
function spreadColours({ data, width, height }: ImageData): void {
  const count = width * height;
  const reach = new Uint8Array(count);
  for (let at = 0; at < count; at++) if (data[4 * at + 3]) reach[at] = SPREAD;
  const spread = (from: number, to: number) => {
    const further = (reach[from] ?? 0) - 1;
    if (further <= (reach[to] ?? 0)) return;
    reach[to] = further;
    data.copyWithin(4 * to, 4 * from, 4 * from + 3);
  };
  for (let at = 0; at < count; at++) {
    if (at % width) spread(at - 1, at);
    spread(at - width, at);
  }
  for (let at = count - 1; at >= 0; at--) {
    if ((at + 1) % width) spread(at + 1, at);
    spread(at + width, at);
  }
}

/** Returns `count` channels from the `first`, filtered and compressed as a PNG's rows are. */
async function rows({ data, width, height }: ImageData, first: number, count: number) {
  const filtered = new Uint8Array(height * (1 + width * count));
  for (let y = 0, from = first, to = 0; y < height; y++) {
    filtered[to++] = SUB;
    for (let x = 0; x < width; x++, from += 4) {
      for (let at = from; at < from + count; at++) {
        filtered[to++] = (data[at] ?? 0) - (x && (data[at - 4] ?? 0));
      }
    }
  }
  const deflated = new Blob([filtered]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(deflated).arrayBuffer());
}
