/** Adds decks to the open night, each in a folder of its own, so that nothing is replaced. */
import { batch } from "@preact/signals";
import type { Files } from "../../engine/messages";
import { opening } from "../../opening";
import { kit } from "../../pages/kit";
import { checkPaths, checkSize, Refusal, sizeOf } from "../../work/folder";
import { canChange, SETTINGS } from "../../work/settings";
import { readZip } from "../../work/unzip";
import { NO_GAMES_AID, unusedPath, withFile, work, type Work } from "../../work/work";
import { bytesOf, type Chosen, onThisNight, openFiles, readFolder } from "../files/opened";
import { aidsOf, folderOf, wantedDeck, withKey } from "./decks";

const PICTURE = /\.(png|jpe?g|webp|svg)$/i;
const NOTE = /\.(md|txt)$/i;
const PASTED = "my-cards";
const LONGEST_NAME = 40;

const isSheet = (path: string) =>
  opening.cards.suffixes.some((suffix) => path.toLowerCase().endsWith(suffix));

/** Returns the work with more files, unless that is more than a night holds. */
export function withFiles(from: Work, folder: string, files: Files): Work {
  const added = Object.entries(files).map(([path, bytes]) => [folder + path, bytes] as const);
  const next = { ...from, files: { ...from.files, ...Object.fromEntries(added) } };
  checkPaths(Object.keys(next.files));
  checkSize(Object.keys(next.files).length, sizeOf(next.files));
  return next;
}

/** Names a deck after its sheet, as no aid or deck's folder is named. */
function freeName(from: Work, sheet: string): string {
  const words = sheet.replace(/.*\/|\.[^.]*$/g, "").match(/[\p{L}\p{N}]+/gu);
  const stem = words?.join("-").toLowerCase().slice(0, LONGEST_NAME) ?? PASTED;
  const built = kit.value.good?.built.aids.filter(({ game }) => game) ?? [];
  const ours = [...opening.cards.takenNames, NO_GAMES_AID, ...built.map(({ name }) => name)];
  const folders = Object.keys(from.files).flatMap(
    (path) => /^decks\/(.+?)\//i.exec(path)?.[1] ?? [],
  );
  const taken = new Set([...ours, ...aidsOf(from), ...folders].map((name) => name.toLowerCase()));
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
  return name;
}

/** Makes a deck of each sheet among the files. They share the pictures. */
function addDecks(files: Files): void {
  const all = Object.keys(files).filter(isSheet).sort();
  const tables = all.filter((path) => !NOTE.test(path));
  const sheets = tables.length ? tables : all;
  if (!sheets[0]) {
    throw new Refusal("There is no spreadsheet in that. Save yours as .xlsx, .ods or .csv.");
  }
  if (!canChange(work.value)) {
    throw new Refusal("Mend the night’s settings first, in Your own files.");
  }
  const first = freeName(work.value, sheets[0]);
  let next = work.value;
  for (const sheet of sheets) {
    next = withKey(next, freeName(next, sheet), ["cards"], `decks/${first}/${sheet}`);
  }
  next = withFiles(next, `decks/${first}/`, files);
  batch(() => {
    work.value = next;
    wantedDeck.value = first;
  });
}

/** Adds pasted text. A spreadsheet puts tabs between cells, and quotes one of several lines. */
export function addPasted(text: string): void {
  const suffix = /^\s*\[\s*\{/.test(text) ? "json" : /\t|^"[^"]*\n/m.test(text) ? "tsv" : "txt";
  addDecks({ [`${freeName(work.value, PASTED)}.${suffix}`]: new TextEncoder().encode(text) });
}

/** Puts pictures beside a deck's sheet. One that had the same name is kept under another. */
function addPictures(deck: string, files: Files): void {
  const folder = folderOf(work.value, deck);
  let next = work.value;
  for (const path of Object.keys(files).map((name) => folder + name)) {
    const [old, dot] = [next.files[path], path.lastIndexOf(".")];
    if (old)
      next = withFile(next, unusedPath(next, `${path.slice(0, dot)}-old`, path.slice(dot)), old);
  }
  work.value = withFiles(next, folder, files);
}

/** Opens sheets, a folder or a zip, or adds pictures to a deck. A whole night opens as one. */
export async function addChosen(chosen: Chosen[], deck?: string): Promise<void> {
  const [first, other] = chosen;
  const isZip = first && !other && /\.zip$/i.test(first.path);
  if (isZip) checkSize(1, first.file.size);
  const files = await onThisNight(isZip ? bytesOf(first.file).then(readZip) : readFolder(chosen));
  const paths = Object.keys(files);
  if (SETTINGS in files) await openFiles(files);
  else if (!paths.every((path) => PICTURE.test(path))) addDecks(files);
  else if (deck) addPictures(deck, files);
  else throw new Refusal("Add the sheet that names those pictures first, or together with them.");
}

export const asChosen = (files: File[]): Chosen[] =>
  files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
