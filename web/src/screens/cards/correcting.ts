/** Saves a sheet whose cells were corrected in place. */
import type { Bytes } from "../../engine/messages";
import { exactText } from "../../work/folder";
import { unusedPath, withFile, type Work } from "../../work/work";
import { type Cells, type Deck, fileOf, keyOf, mappingOf, withKey } from "./decks";

/** The cells of each file that was saved here, so that typing never waits for Python. */
export const savedCells = new WeakMap<Bytes, Cells>();

const quoted = (cell: string) =>
  /[\t\n\r",;|]|^[#\s]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

/** Tells whether the cells are all that the file holds, so that writing them over it loses nothing. */
function isOnlyCells(from: Work, deck: Deck): boolean {
  const path = fileOf(from, deck.name);
  const bytes = from.files[path];
  if (!bytes || savedCells.has(bytes)) return !!bytes;
  const keys = Object.keys(mappingOf(keyOf(from, deck.name, "cards")));
  const isWhole = !deck.skipped.length && keys.every((key) => ["file", "header"].includes(key));
  return isWhole && /^decks\/.*\.[ct]sv$/i.test(path) && exactText(bytes) !== undefined;
}

/** Returns the work with a copy of the sheet as the deck's. The file that the GM gave stays. */
function withCopy(from: Work, deck: Deck): Work {
  const stem = fileOf(from, deck.name).replace(/\.[^./]*$/, "");
  let next = withKey(from, deck.name, ["cards"], unusedPath(from, `${stem}-corrected`, ".csv"));
  if (!keyOf(next, deck.name, "title")) next = withKey(next, deck.name, ["title"], deck.title);
  // A CSV cannot hide a column, as a workbook can.
  const hidden = deck.columns.filter(({ part }) => part === "hide").map(({ key }) => key);
  return hidden.length ? withKey(next, deck.name, ["columns", "hide"], hidden) : next;
}

export function withCells(from: Work, deck: Deck, cells: Cells): Work {
  const next = isOnlyCells(from, deck) ? from : withCopy(from, deck);
  const file = fileOf(next, deck.name);
  const hasHeader = cells.headings.some(Boolean);
  const lines = [...(hasHeader ? [cells.headings] : []), ...cells.rows].map(
    (row) => `${row.map(quoted).join(/\.tsv$/i.test(file) ? "\t" : ",")}\n`,
  );
  const bytes = new TextEncoder().encode(lines.join(""));
  savedCells.set(bytes, cells);
  // Said outright, lest a correction make the first row look like something else.
  const source = { file, header: hasHeader ? "yes" : "no" };
  return withKey(withFile(next, file, bytes), deck.name, ["cards"], source);
}

/** Returns the work with the choices that named a column by its heading naming it by its number. */
export function withNumbered(from: Work, deck: Deck, heading: string, number: number): Work {
  const asked = Object.entries(mappingOf(keyOf(from, deck.name, "columns")));
  const isIt = (name: unknown) => String(name).toLowerCase() === heading.trim().toLowerCase();
  return asked.reduce((now, [part, named]) => {
    const names = [named].flat();
    const renamed = names.map((name) => (isIt(name) ? number : name));
    return names.some(isIt) ? withKey(now, deck.name, ["columns", part], renamed) : now;
  }, from);
}

/** Returns the work with a card's icon following its title, or going with it. */
export function withRetitled(from: Work, deck: Deck, before: string, after: string): Work {
  const icon = before.trim() && keyOf(from, deck.name, "icons", before.trim());
  if (!icon) return from;
  const next = withKey(from, deck.name, ["icons", before.trim()], undefined);
  return after.trim() ? withKey(next, deck.name, ["icons", after.trim()], icon) : next;
}
