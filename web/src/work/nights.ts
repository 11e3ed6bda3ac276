/** Chooses the night that this tab shows, and saves each change to it. */
import { batch } from "@preact/signals";
import { dismiss, notify } from "../parts/notices";
import { openingWork, settled } from "./choices";
import { fromLink } from "./link";
import { deleteStored, listStored, newId, type Night, readStored, writeStored } from "./store";
import { atTable, nightId, NO_WORK, work, type Work } from "./work";
import { saveZip } from "./zip";

const TABS_NIGHT = "playaids-night";
const NOT_KEPT =
  "This browser is not keeping your work: its storage is full or switched off. " +
  "You can go on, but save a zip before you close the page.";
const NOT_READ = "Your nights could not be read from this browser’s storage. Try reloading.";
const TWO_TABS =
  "This night was also changed in another tab, so this tab now has a copy of its own. " +
  "Both are in Your nights.";

const newNight = (from: Work, link?: string): Night => ({ id: newId(), work: from, used: 0, link });

let current = newNight(NO_WORK);
/** Nights that storage does not have yet. If it refuses them, they last as long as the tab. */
const unsaved = new Set<Night>();
let saving = Promise.resolve();
let isRefused = false;
let linkProblem = "";
let lasting: Promise<boolean> | undefined;

export const openId = () => current.id;
export const isOpen = ({ id }: Night) => id === current.id;
export const isUnsaved = ({ id }: Night) => [...unsaved].some((night) => night.id === id);
/** Settles when every change so far has been saved or refused. */
export const saved = () => saving;

/** Opens the link in the address, or else this tab's night, or else the latest. Call it once. */
export async function resume(): Promise<void> {
  try {
    await reopenLatest(tabsNight());
  } catch {
    show(newNight(openingWork()));
    notify(NOT_READ);
  }
  await followLink();
  work.subscribe((now) => {
    if (now === current.work) return;
    Object.assign(current, { work: now, link: undefined });
    void keep(current);
  });
  atTable.subscribe((now) => {
    if (now === current.atTable) return;
    current.atTable = now;
    void keep(current);
  });
  addEventListener("hashchange", () => void followLink());
  addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
}

/** Opens other work as a night of its own. */
export function openNight(other: Work): void {
  show(newNight(settled(other)));
  void keep(current);
}

/** Opens the night of a first visit, which is kept once it is changed. */
export const startAfresh = () => show(newNight(openingWork()));

/** Returns every night, the latest first. Use `wholeNight` for the files of one. */
export async function listNights(): Promise<Night[]> {
  await saving;
  const here = new Set([current, ...unsaved]);
  const stored = await listStored().catch(() => []);
  const others = stored.filter((night) => !isOpen(night) && !isUnsaved(night));
  return [...here, ...others].sort((one, other) => other.used - one.used);
}

export async function wholeNight(id: string): Promise<Night> {
  const night = [current, ...unsaved].find((each) => each.id === id) ?? (await readStored(id));
  if (!night) throw new Error("That night has been deleted in another tab.");
  return night;
}

export async function reopen(id: string): Promise<void> {
  show(await wholeNight(id));
  await keep(current);
}

/** Deletes a night. If it is the open one, the latest of the others takes its place. */
export async function deleteNight(night: Night): Promise<void> {
  await saving;
  const held = [current, ...unsaved].find(({ id }) => id === night.id);
  if (!held || held.stored) await deleteStored(night.id);
  if (held) unsaved.delete(held);
  if (isOpen(night)) await reopenLatest().catch(startAfresh);
  await (saving = saving.then(saveAll)); // There may be room now.
}

async function reopenLatest(wanted?: string | null): Promise<void> {
  const stored = (await listStored()).sort((one, other) => other.used - one.used);
  const { id } = stored.find((night) => night.id === wanted) ?? stored[0] ?? {};
  show(id ? await wholeNight(id) : newNight(openingWork()));
}

function show(night: Night): void {
  current = night;
  batch(() => {
    nightId.value = night.id;
    work.value = night.work;
    atTable.value = night.atTable ??= {};
  });
  tabsNight(night.id);
}

/** Returns the night that a reload of this tab comes back to, and first sets it if one is given. */
function tabsNight(id?: string): string | null {
  try {
    if (id) sessionStorage.setItem(TABS_NIGHT, id);
    return sessionStorage.getItem(TABS_NIGHT);
  } catch {
    return null; // Storage is switched off, which saving reports.
  }
}

async function followLink(): Promise<void> {
  const link = location.hash.slice(1);
  if (!link || new URLSearchParams(link).has("player")) return;
  dismiss(linkProblem);
  try {
    const linked = settled(fromLink(link));
    const same = (await listNights()).find((night) => night.link === link);
    show(same ? await wholeNight(same.id) : newNight(linked, link));
  } catch (error) {
    return notify((linkProblem = `${(error as Error).message} Your own work is as you left it.`));
  }
  await keep(current);
  // The address would go stale at the first change, and a reload would go back to it.
  if (!unsaved.has(current) && location.hash === `#${link}`) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}

function keep(night: Night): Promise<void> {
  night.used = Date.now();
  unsaved.add(night);
  return (saving = saving.then(saveAll));
}

async function saveAll(): Promise<void> {
  const tries = await Promise.allSettled([...unsaved].map(save));
  const wasRefused = isRefused;
  isRefused = tries.some(({ status }) => status === "rejected");
  if (!isRefused) return dismiss(NOT_KEPT);
  dismiss(NOT_READ);
  if (!wasRefused) notify(NOT_KEPT, { label: "Save as a zip", run: () => saveZip(work.value) });
}

async function save(night: Night): Promise<void> {
  const written = await writeStored(night);
  // Some browsers ask the GM, so not for a link that is only being looked at.
  if (!night.link) lasting ??= navigator.storage?.persist?.().catch(() => false);
  if (written.id !== night.id) notify(TWO_TABS);
  Object.assign(night, written);
  if (night === current) tabsNight((nightId.value = night.id));
  if (night.work === night.stored?.work) unsaved.delete(night);
}
