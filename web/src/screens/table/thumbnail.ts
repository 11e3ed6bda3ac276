import type { Bytes } from "../../engine/messages";
import { scramblesPixels } from "../../engine/pictures";

const QUALITY = 0.7;

/**
 * Returns a picture as a small JPEG, or nothing if it cannot be drawn. It is always drawn afresh,
 * so nothing that is hidden in its file reaches a player.
 */
export async function thumbnail(file: Bytes | undefined, longSide: number) {
  if (!file || scramblesPixels()) return undefined;
  const image = new Image();
  // A browser tells a PNG or JPEG by its first byte, but must be told of an SVG.
  const isSvg = new TextDecoder().decode(file.subarray(0, 1000)).trimStart().startsWith("<");
  image.src = URL.createObjectURL(new Blob([file], { type: isSvg ? "image/svg+xml" : "" }));
  try {
    await image.decode();
    const scale = longSide / Math.max(image.width, image.height);
    const canvas = new OffscreenCanvas(
      Math.ceil(image.width * scale),
      Math.ceil(image.height * scale),
    );
    const context = canvas.getContext("2d");
    if (!context) return undefined;
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const saved = await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
    return new Uint8Array(await saved.arrayBuffer());
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
