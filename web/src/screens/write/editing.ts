/** What Python says of the adventure's text, and the edits that it makes to it. */
import { batch, signal } from "@preact/signals";
import { secondEngine } from "../../engine/engine";
import { checkSize, sizeOf } from "../../work/folder";
import { writtenAdventure } from "../../work/names";
import { change, textOf, unusedPath, withFile, work, type Work } from "../../work/work";
import { freePath } from "../files/NameDialog";
import { asked, attempt, bytesOf, onThisNight } from "../files/opened";
import { wantedLine } from "../screen";

export interface Scene {
  title: string;
  /** As the pages print it. */
  number: string;
  line: number;
  /** Its pin: percent across and down. */
  at: [number, number] | null;
  /** Its grid, with a sign for each square. */
  rows: string[];
  /** What may be painted on it. */
  brushes: Brush[];
}

export interface Brush {
  sign: string;
  name: string;
  kind: "open" | "wall" | "tool" | "start" | "foe" | "scenery";
}

/** See `Manuscript.outline` in docs/python.md. */
export interface Outline {
  path: string;
  /** As the text names it: empty for none, and null if there is no such game. */
  game: string | null;
  games: { name: string; title: string }[];
  found: string;
  /** How its game shows where a scene is. */
  maps: "pins" | "grid" | null;
  /** The path of the picture that takes the pins. */
  picture: string | null;
  /** The most squares along a side of a grid. */
  largest: number;
  scenes: Scene[];
}

interface Edited {
  text: string;
  line: number | null;
  words: string;
}

/** Reads and edits the text, so that no button waits for the pages or the forecast. */
export const pen = secondEngine;

/** The line that the caret is on. Until it has been placed, that is the last. */
export const caretLine = signal<number | null>(null);
let edits = Promise.resolve(true);

/**
 * Has Python edit the text, after the edits before it, as one step to undo. `details` is given the
 * work as it then is, and may return more to change in that step.
 */
export function edit(
  how: string,
  details: (from: Work) => object,
  also: (edited: Work) => Work = (edited) => edited,
): Promise<boolean> {
  const path = writtenAdventure(work.value);
  const job = async (before: Promise<boolean>): Promise<void> => {
    await onThisNight(before);
    const from = work.value;
    if (!path || path !== writtenAdventure(from)) return;
    const question = { path, how, details: details(from) };
    const { text, line, words } = await asked<Edited>("write.edit", from, question, pen);
    // What was typed meanwhile must not be lost.
    if (work.value.files !== from.files) return job(before);
    batch(() => {
      work.value = also(withFile(work.value, path, text));
      if (line) wantedLine.value = { file: path, line: (caretLine.value = line), words };
    });
  };
  const before = edits;
  return (edits = attempt(() => job(before)));
}

const folderOf = (path: string) => path.replace(/[^/]*$/, "");

/** Tells whether the text names a file of this name, which is not in the adventure's folder. */
export function isMissed({ name }: File): boolean {
  const path = writtenAdventure(work.value) ?? "";
  const text = textOf(work.value, path);
  const isIt = (each: string) =>
    each.startsWith(folderOf(path)) && `/${each}`.toLowerCase().endsWith(`/${name.toLowerCase()}`);
  const isNamed = text.includes(name) || text.includes(encodeURI(name));
  return isNamed && !Object.keys(work.value.files).some(isIt);
}

/** Saves a picture beside the adventure, and has an edit name it, unless the text is missing it. */
export async function addPicture(how: "add_picture" | "with_map", file: File): Promise<void> {
  const { files } = work.value;
  checkSize(Object.keys(files).length + 1, sizeOf(files) + file.size);
  const bytes = await onThisNight(bytesOf(file));
  const folder = folderOf(writtenAdventure(work.value) ?? "");
  if (how === "add_picture" && isMissed(file)) {
    const path = freePath(folder + file.name, Object.keys(work.value.files));
    return change((from) => withFile(from, path, bytes));
  }
  const [, typed = "", suffix = ""] = /^(.*?)(\.\w+)?$/s.exec(file.name) ?? [];
  const stem =
    typed
      .normalize()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "picture";
  let path = "";
  const details = (from: Work) => {
    path = unusedPath(from, folder + stem.slice(0, 60), suffix.toLowerCase());
    const picture = path.slice(folder.length);
    return how === "add_picture" ? { line: caretLine.value, picture } : { picture };
  };
  await edit(how, details, (edited) => withFile(edited, path, bytes));
}
