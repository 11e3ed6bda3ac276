import { useEffect } from "preact/hooks";
import { checkSize, isClutter } from "../../work/folder";
import { attempt, type Chosen } from "./opened";

/** Takes whatever files are dropped on the page, and is told if they came in a folder. */
export function useDrops(take: (dropped: Chosen[], isFolder: boolean) => Promise<void>): void {
  useEffect(() => {
    const drop = (event: DragEvent) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      event.stopPropagation();
      const entries = [...(event.dataTransfer?.items ?? [])].flatMap(
        (item) => item.webkitGetAsEntry() ?? [],
      );
      const isFolder = entries.some((entry) => entry.isDirectory);
      const loose = files.map((file) => ({ path: file.name, file }));
      void attempt(async () => take(isFolder ? await filesUnder(entries) : loose, isFolder));
    };
    const allow = (event: DragEvent) =>
      event.dataTransfer?.types.includes("Files") && event.preventDefault();
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener("dragover", allow, options);
    addEventListener("drop", drop, options);
    return () => listening.abort();
  }, []);
}

/** Lists the files in what was dropped, and stops as soon as there are too many. */
async function filesUnder(entries: FileSystemEntry[], found: Chosen[] = []): Promise<Chosen[]> {
  for (const entry of entries) {
    if (isClutter(entry.name) || /^\/[^/]+\/output$/.test(entry.fullPath)) continue;
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      checkSize(found.push({ path: entry.fullPath.slice(1), file }), file.size);
    } else {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const some = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      for (let next = await some(); next.length; next = await some()) await filesUnder(next, found);
    }
  }
  return found;
}
