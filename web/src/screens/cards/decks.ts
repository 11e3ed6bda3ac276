/** The night's decks. Each is an aid in the settings that has `cards:`. */
import { signal } from "@preact/signals";
import { labelOf } from "../../parts/words";
import { setting, withSetting } from "../../work/settings";
import { change, withFile, type Work } from "../../work/work";
import { isMapping } from "../yours/form";

/** See `draft.cards` and `draft.cells` in docs/python.md. */
export interface Deck {
  name: string;
  title: string;
  rows: number;
  count: number;
  parts: string[];
  /** The parts that only one column can play. */
  single: string[];
  columns: Column[];
  cards: { title: string; icon: string }[];
  missing_icons: string[];
  skipped: { line: number; reason: string; text: string }[];
  cells: Cells;
  /** The SVG of each icon of ours that a card has. */
  drawings: Record<string, string>;
}

export interface Column {
  number: number;
  heading: string;
  key: string | number;
  part: string;
}

/** A sheet as it was typed. A column's index is its number less one. */
export interface Cells {
  headings: string[];
  rows: string[][];
}

/** The deck that the GM last chose or added. The night may no longer have it. */
export const wantedDeck = signal("");

export const keyOf = (from: Work, deck: string, ...path: string[]) =>
  setting(from, ["aids", deck, ...path]);

export function textOfKey(from: Work, deck: string, ...path: string[]): string {
  const value = keyOf(from, deck, ...path);
  return typeof value === "string" ? value : "";
}

export const withKey = (from: Work, deck: string, path: string[], value: unknown) =>
  withSetting(from, ["aids", deck, ...path], value === "" ? undefined : value);

export const setKey = (deck: string, key: string) => (value: unknown) =>
  change((from) => withKey(from, deck, [key], value));

export function mappingOf(value: unknown): Record<string, unknown> {
  return isMapping(value) ? value : {};
}

export const aidsOf = (from: Work) => Object.keys(mappingOf(setting(from, ["aids"])));
export const decksOf = (from: Work) => aidsOf(from).filter((name) => keyOf(from, name, "cards"));
export const titleOf = (from: Work, deck: string) =>
  textOfKey(from, deck, "title") || labelOf(deck);

/** Returns the path of a deck's sheet. */
export const fileOf = (from: Work, deck: string) =>
  (textOfKey(from, deck, "cards") || textOfKey(from, deck, "cards", "file"))
    .replaceAll("\\", "/")
    .replace(/^\.\//, "");

/** Returns the folder of its sheet, pictures and icons, with a slash unless it is the night's. */
export const folderOf = (from: Work, deck: string) => fileOf(from, deck).replace(/[^/]*$/, "");

/** Returns the work without a deck. Its files go only if the page made a folder for it alone. */
export function withoutDeck(from: Work, deck: string): Work {
  const folder = folderOf(from, deck);
  const next = { ...withKey(from, deck, [], undefined), aid: from.aid === deck ? "" : from.aid };
  const isShared = decksOf(next).some((other) => fileOf(next, other).startsWith(folder));
  if (isShared || !folder.startsWith(`decks/${deck}/`)) return next;
  const paths = Object.keys(next.files).filter((path) => path.startsWith(folder));
  return paths.reduce((now, path) => withFile(now, path, null), next);
}

/** Returns the work with a column playing a part, or with "", whichever the sheet suggests. */
export function withPart(from: Work, deck: Deck, column: Column, part: string): Work {
  const names = [column.heading.toLowerCase(), String(column.number)];
  const asked = Object.entries(mappingOf(keyOf(from, deck.name, "columns")));
  const lists = new Map(
    asked.map(([each, named]) => [
      each.toLowerCase(),
      [named].flat().filter((name) => !names.includes(String(name).toLowerCase())),
    ]),
  );
  const others = deck.single.includes(part) ? [] : (lists.get(part) ?? []);
  if (part) lists.set(part, [...others, column.key]);
  const kept = [...lists].flatMap(([each, list]) =>
    list.length ? [[each, list.length > 1 ? list : list[0]] as const] : [],
  );
  return withKey(from, deck.name, ["columns"], kept.length ? Object.fromEntries(kept) : undefined);
}
