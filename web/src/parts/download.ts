import type { Bytes } from "../engine/messages";

const KEPT_MS = 60_000;

/** Hands a file to the browser to save. */
export function download(name: string, bytes: Bytes, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
