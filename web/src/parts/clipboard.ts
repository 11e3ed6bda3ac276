/**
 * Copies a text, or one that is still being made, and tells whether the browser allowed it.
 * Call it in the click itself: WebKit refuses to copy after an `await`.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    // Firefox before 127 has no ClipboardItem, and does not mind the wait.
    else if (!("ClipboardItem" in globalThis)) await navigator.clipboard.writeText(await text);
    else {
      const blob = text.then((made) => new Blob([made], { type: "text/plain" }));
      blob.catch(() => undefined); // The caller has the text's promise, and reports its failure.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}
