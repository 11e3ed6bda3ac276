/** Saves the nights that this tab changes, and keeps them in step with other tabs. */
import { signal } from "@preact/signals";
import { dismiss, notify } from "../parts/notices";
import { isSameWork } from "./history";
import {
  deleteStored,
  isAsStored,
  listStored,
  newId,
  type Night,
  readStored,
  type Stored,
  writeStored,
} from "./store";
import { work } from "./work";
import { saveZip } from "./zip";

export const NOT_READ = "Your nights could not be read from this browser’s storage. Try reloading.";
const NOT_KEPT =
  "This browser is not keeping your work: its storage is full or switched off. " +
  "You can go on, but save a zip before you close the page.";
const TWO_TABS =
  "This night was changed in another tab at the same moment, so this tab now has a copy of its " +
  "own. Both are in Your nights.";

/** A night in this tab's memory. */
export interface Held {
  night: Night;
  stored?: Stored;
}

/** Nights that storage does not have yet. If it refuses them, they last as long as the tab. */
export const unsaved = new Set<Held>();
/** Counts the times that any tab has stored something. */
export const storings = signal(0);

const otherTabs = new BroadcastChannel("playaids-nights");
otherTabs.onmessage = () => storings.value++;
let queue: Promise<unknown> = Promise.resolve();
let isRefused = false;
let lasting: Promise<boolean> | undefined;

/** Uses the storage once all that was asked for earlier is done. */
function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const done = queue.then(job);
  queue = done.catch(() => undefined);
  return done;
}

function announce(): void {
  otherTabs.postMessage(null);
  storings.value++;
}

/** Resolves once every change so far has been saved or refused. */
export const saved = () => inTurn(() => Promise.resolve());

export function keep(held: Held, changes: Partial<Night> = {}): Promise<void> {
  held.night = { ...held.night, ...changes, used: Date.now() };
  unsaved.add(held);
  return inTurn(saveAll);
}

/** Takes up what other tabs did to a night. Returns false if they have removed it. */
export const catchUp = (held: Held) =>
  inTurn(async () => {
    const latest = held.stored && (await readStored(held.night.id, held.stored));
    if (!held.stored || unsaved.has(held)) return true;
    if (latest && latest !== held.stored) adopt(held, latest);
    return !!latest;
  });

export const fetchNight = (id: string) =>
  inTurn(async (): Promise<Held | undefined> => {
    const held = [...unsaved].find(({ night }) => night.id === id);
    const stored = held ? undefined : await readStored(id);
    return held ?? (stored && { night: stored.night, stored });
  });

export const storedNights = () => inTurn(listStored);

/** Deletes a night for good. */
export const discard = (id: string) =>
  inTurn(async () => {
    const held = [...unsaved].find(({ night }) => night.id === id);
    if (!held || held.stored) await deleteStored(id);
    if (held) unsaved.delete(held);
    announce();
    await saveAll(); // There may be room now.
  });

function adopt(held: Held, latest: Stored): void {
  // Work that is the same keeps its pages.
  const isSame = isSameWork(held.night.work, latest.night.work);
  held.night = isSame ? { ...latest.night, work: held.night.work } : latest.night;
  held.stored = { ...latest, night: held.night };
}

async function saveAll(): Promise<void> {
  if (!unsaved.size && !isRefused) return;
  const tries = await Promise.allSettled([...unsaved].map(save));
  const wasRefused = isRefused;
  isRefused = tries.some(({ status }) => status === "rejected");
  announce();
  if (!isRefused) return dismiss(NOT_KEPT);
  dismiss(NOT_READ);
  if (!wasRefused) notify(NOT_KEPT, { label: "Save as a zip", run: () => saveZip(work.value) });
}

async function save(held: Held): Promise<void> {
  const written = await writeStored(held.night, held.stored);
  if (written) held.stored = written;
  else await settleClash(held);
  // Some browsers ask the GM, so not for a link that is only being looked at.
  if (!held.night.link) lasting ??= navigator.storage?.persist?.().catch(() => false);
  if (held.night === held.stored?.night) unsaved.delete(held);
}

/** Follows the tab that saved first or, if that would lose a change of ours, makes a copy. */
async function settleClash(held: Held): Promise<void> {
  const theirs = await readStored(held.night.id, held.stored);
  const { night, stored } = held;
  const rest = ({ atTable, deleted }: Night) => JSON.stringify([atTable, deleted]);
  const agrees =
    theirs && isSameWork(night.work, theirs.night.work) && rest(night) === rest(theirs.night);
  if (theirs && (agrees || isAsStored(night, stored))) return adopt(held, theirs);
  Object.assign(held, { night: { ...night, id: newId() }, stored: undefined });
  notify(TWO_TABS);
  await save(held);
}
