/** Opens starters, zips, folders and examples, each as a night of its own. */
import { batch, signal } from "@preact/signals";
import { engine } from "../../engine/engine";
import type { Bytes, Files } from "../../engine/messages";
import { opening } from "../../opening";
import { dismiss, notify } from "../../parts/notices";
import { capitalized } from "../../parts/words";
import { choice, withChoices } from "../../work/choices";
import { checkSize, kept, Refusal } from "../../work/folder";
import { openNight } from "../../work/nights";
import { SETTINGS } from "../../work/settings";
import {
  nightId,
  NO_WORK,
  type Subject,
  UNKNOWN_AID,
  withFile,
  work,
  type Work,
} from "../../work/work";
import { readZip } from "../../work/unzip";
import { withoutCommand } from "../../work/zip";
import { wantedLine } from "../screen";

export interface Chosen {
  path: string;
  file: File;
}

/** How many jobs are under way. */
export const jobs = signal(0);
let lastRefusal = "";

/** Does a job, and tells the GM if it is refused. Returns whether it was done. */
export async function attempt(job: () => Promise<void> | void): Promise<boolean> {
  dismiss(lastRefusal);
  jobs.value++;
  try {
    await job();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
    const why = error instanceof Refusal ? error.message : "The browser could not read that.";
    notify((lastRefusal = `${why} Your work is as it was.`));
    return false;
  } finally {
    jobs.value--;
  }
}

/** Waits for something, and refuses it if another night has been opened meanwhile. */
export async function onThisNight<T>(awaited: Promise<T>): Promise<T> {
  const night = nightId.value;
  const value = await awaited;
  if (night !== nightId.value) throw new Refusal("Another night was opened before that was ready.");
  return value;
}

/** Asks web/python/page, and throws its first problem as a Refusal. */
export async function asked<T>(
  question: string,
  from: Work,
  details = {},
  asks = engine,
): Promise<T> {
  const reply = await onThisNight(asks.ask<T>(question, from, details));
  if (reply?.ok) return reply.value;
  const problem = reply?.problems[0];
  if (!problem) throw new Refusal("Something else was chosen before that was ready.");
  throw new Refusal(`${capitalized(problem.message)}. ${problem.fix}`);
}

/** Returns the file that a GM most likely wants to edit. */
export function mainFile(files: Files): string {
  const paths = Object.keys(files).sort();
  const likely = [/^game\.yaml$/, /(^|\/)adventure\.(md|yaml)$/, /\.xml$/];
  return likely.flatMap((kind) => paths.filter((path) => kind.test(path)))[0] ?? SETTINGS;
}

export async function openFiles(files: Files): Promise<void> {
  let next: Work = { game: opening.games[0].name, ...withoutCommand(files) };
  if (!(SETTINGS in files)) {
    next = withFile(next, SETTINGS, (await asked<{ text: string }>("files.settings", next)).text);
  }
  const reply = await engine.ask<Subject>("files.subject", next, { aid: next.aid });
  next = { ...next, ...(reply?.ok ? reply.value : { aid: next.aid || UNKNOWN_AID }) };
  if (!choice(next, "paper")) next = withChoices(next, { paper: choice(work.value, "paper") });
  batch(() => {
    openNight(next);
    wantedLine.value = { file: mainFile(files), line: null };
  });
}

export const openStarter = async (kind: string, game = "") =>
  openFiles(await starterFiles(kind, game));

export async function starterFiles(kind: string, game: string, asks = engine): Promise<Files> {
  const { files } = await asked<{ files: Record<string, string> }>(
    "files.start",
    NO_WORK,
    {
      kind,
      game,
    },
    asks,
  );
  const encoded = Object.entries(files).map(([path, text]) => [
    path,
    new TextEncoder().encode(text),
  ]);
  return Object.fromEntries(encoded) as Files;
}

export async function openExample(name: string): Promise<void> {
  const zip = await fetch(`examples/${name}.zip`)
    .then((response) => (response.ok ? bytesOf(response) : undefined))
    .catch(() => undefined);
  if (!zip) throw new Refusal("That example did not download. Check your connection.");
  await openFiles(readZip(zip));
}

export async function openZip(zip: File): Promise<void> {
  checkSize(1, zip.size);
  await openFiles(readZip(await bytesOf(zip)));
}

export const openFolder = async (chosen: readonly Chosen[]) => openFiles(await readFolder(chosen));

export async function readFolder(chosen: readonly Chosen[]): Promise<Files> {
  const wanted = kept(chosen.map((each) => ({ ...each, size: each.file.size })));
  const files = wanted.map(async ({ path, file }) => [path, await bytesOf(file)] as const);
  return Object.fromEntries(await Promise.all(files));
}

export const bytesOf = async (source: Blob | Response): Promise<Bytes> =>
  new Uint8Array(await source.arrayBuffer());
