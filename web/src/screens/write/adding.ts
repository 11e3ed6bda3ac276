/** Adds an adventure to the open night, in a folder of its own, so that nothing is replaced. */
import { batch, signal } from "@preact/signals";
import type { Files } from "../../engine/messages";
import { withAdventure } from "../../work/adventures";
import { checkPaths, checkSize, Refusal, sizeOf } from "../../work/folder";
import { gameNamedIn, isOurs, writtenAdventure } from "../../work/names";
import { canChange, SETTINGS } from "../../work/settings";
import { readZip } from "../../work/unzip";
import { work } from "../../work/work";
import {
  asked,
  bytesOf,
  type Chosen,
  onThisNight,
  openFiles,
  readFolder,
  starterFiles,
} from "../files/opened";
import { goTo, type Wanted, wantedLine } from "../screen";
import { addPicture, isMissed, pen } from "./editing";

const MAIN = "adventure.md";
const NOTE = /\.(md|markdown|txt)$/i;
const PICTURE = /\.(png|jpe?g|webp|svg)$/i;

/** A folder of several notes, until the GM says which is the adventure. */
export const undecided = signal<{ files: Files; notes: string[] } | undefined>(undefined);

/** Adds the files. The note goes to the top of them, as an adventure reads only what is under it. */
export function addAdventure(
  files: Files,
  note: string,
  wanted?: Omit<Wanted, "file">,
  name?: string,
): void {
  const from = work.value;
  if (!canChange(from)) throw new Refusal("Mend the night’s settings first, in Your own files.");
  const stem = note.replace(/.*\//, "").replace(NOTE, "");
  const paths = Object.keys(from.files).map((path) => `${path.toLowerCase()}/`);
  const isTaken = (folder: string) => paths.some((path) => path.startsWith(folder.toLowerCase()));
  let folder = `adventures/${name ?? stem}/`;
  for (let count = 2; isTaken(folder); count++) folder = `adventures/${name ?? stem}-${count}/`;
  const top = `${stem}.md`;
  const place = (path: string) => (path === note ? top : path === top ? `${stem} 2.md` : path);
  const added = Object.entries(files).map(
    ([path, bytes]) => [folder + place(path), bytes] as const,
  );
  checkPaths([...Object.keys(from.files), ...added.map(([path]) => path)]);
  const next = { ...from, files: { ...from.files, ...Object.fromEntries(added) } };
  checkSize(Object.keys(next.files).length, sizeOf(next.files));
  // Any other game may be a slip, and is followed once Python has found it.
  const game = gameNamedIn(next, folder + top);
  batch(() => {
    work.value = withAdventure(next, folder + top, !game || isOurs(game) ? game : from.game);
    wantedLine.value = { file: folder + top, line: null, ...wanted };
    undecided.value = undefined;
  });
}

export function addText(text: string, wanted?: Omit<Wanted, "file">): void {
  addAdventure({ [MAIN]: new TextEncoder().encode(text) }, MAIN, wanted);
}

export async function addBlank(game: string): Promise<void> {
  type Blank = Omit<Wanted, "file"> & { text: string };
  const { text, ...wanted } = await asked<Blank>("write.blank", work.value, { game }, pen);
  addText(text, wanted);
}

export async function addCopy(name: string): Promise<void> {
  const files = Object.entries(await starterFiles("adventure", name, pen));
  addAdventure(
    Object.fromEntries(files.filter(([path]) => path !== SETTINGS)),
    MAIN,
    undefined,
    name,
  );
}

async function addFiles(files: Files): Promise<void> {
  if ([SETTINGS, "game.yaml", "adventure.yaml"].some((path) => path in files)) {
    await openFiles(files);
    if (writtenAdventure(work.value)) return;
    if ("adventure.yaml" in files) goTo("files");
    return;
  }
  const all = Object.keys(files).filter((path) => NOTE.test(path));
  const markdown = all.filter((path) => !/\.txt$/i.test(path));
  const notes = MAIN in files ? [MAIN] : markdown.length ? markdown : all;
  const [only, other] = notes.sort((a, b) => (files[b]?.length ?? 0) - (files[a]?.length ?? 0));
  if (!only) throw new Refusal("There are no notes in that. Save yours as Markdown or plain text.");
  if (other) undecided.value = { files, notes };
  else addAdventure(files, only);
}

/** Opens notes, a folder or a zip. One that holds a whole night or a game is a night of its own. */
export async function addChosen(chosen: Chosen[]): Promise<void> {
  const [first, other] = chosen;
  if (first && !other && /\.zip$/i.test(first.path)) {
    checkSize(1, first.file.size);
    return addFiles(readZip(await onThisNight(bytesOf(first.file))));
  }
  const isAPart = ({ path, file }: Chosen) =>
    path === file.name && (PICTURE.test(path) || (!NOTE.test(path) && isMissed(file)));
  if (writtenAdventure(work.value) && chosen.every(isAPart)) {
    for (const { file } of chosen) await addPicture("add_picture", file);
  } else await addFiles(await onThisNight(readFolder(chosen)));
}
