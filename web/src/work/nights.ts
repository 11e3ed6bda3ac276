/** Chooses the night that this tab shows, and makes each change to it a step of its history. */
import { batch, signal } from "@preact/signals";
import { dismiss, notify } from "../parts/notices";
import { freshSeed, openingWork, seeded, settled, withSeedWritten, withChoices } from "./choices";
import { type History, isSameWork, redone, undone, withStep } from "./history";
import { fromLink } from "./link";
import {
  catchUp,
  discard,
  fetchNight,
  type Held,
  keep,
  NOT_READ,
  storedNights,
  storings,
  unsaved,
} from "./saving";
import { newId, type Night } from "./store";
import { endTyping, goesOnTyping } from "./typing";
import { atTable, nightId, NO_WORK, work, type Work } from "./work";

export { saved } from "./saving";

export const DAYS_DELETED = 30;
const DAY_MS = 86_400_000;
const TABS_NIGHT = "playaids-night";
const YOURS_IS_KEPT = "This night came from a link. The one that you had open is kept.";
const DELETED = "The night that was open here was deleted in another tab.";

const newNight = (from: Work, link?: string): Held => ({
  night: { id: newId(), past: [], work: from, future: [], atTable: {}, used: 0, link },
});
const freshWork = () => withChoices(openingWork(), { seed: freshSeed() });

let current = newNight(NO_WORK);
/** The night of a first visit, which is stored once it is changed. */
let opener: Held | undefined;
let linkProblem = "";

/** How many steps can be undone and redone. */
export const steps = signal({ back: 0, forward: 0 });

export const isOpen = ({ id }: Night) => id === current.night.id;
export const isUnsaved = ({ id }: Night) => [...unsaved].some(({ night }) => night.id === id);

/** Opens the link in the address, or else this tab's night, or else the latest. Call it once. */
export async function resume(): Promise<void> {
  try {
    show((await latest(entrysNight() ?? tabsNight())) ?? (opener = newNight(openingWork())));
  } catch {
    show((opener = newNight(openingWork())));
    notify(NOT_READ);
  }
  await followLink(true);
  work.subscribe(record);
  atTable.subscribe((now) => now !== current.night.atTable && void keep(current, { atTable: now }));
  storings.subscribe(() => void followOtherTabs());
  // A tab that the browser put to sleep has heard nothing.
  document.addEventListener("visibilitychange", () => void followOtherTabs());
  addEventListener("hashchange", () => void followLink());
  addEventListener("popstate", () => {
    const id = entrysNight();
    if (id && id !== current.night.id) reopen(id, "replaceState").catch(() => markEntry());
  });
  addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
}

export const undo = () => (endTyping(), moveTo(undone(current.night)));
export const redo = () => (endTyping(), moveTo(redone(current.night)));

/** Makes a change that is the page's and not the GM's, and so is no step to undo. */
export const amend = (next: Work) => moveTo({ ...current.night, work: next }, current.night.link);

function record(changed: Work): void {
  const { night } = current;
  if (changed === night.work) return;
  const next = seeded(changed, night.work);
  if (isSameWork(next, night.work)) return publish();
  moveTo(goesOnTyping(night.work, next) ? { ...night, work: next } : withStep(night, next));
}

function moveTo({ past, work: next, future }: History, link?: string): void {
  if (next === current.night.work) return;
  void keep(current, { past, work: seeded(next, current.night.work), future, link });
  publish();
}

/** Opens other work as a night of its own. */
export function openNight(other: Work): void {
  show(newNight(settled(other)), "pushState");
  void keep(current);
}

export const startAfresh = () => openNight(freshWork());

/** Returns every night, deleted ones too, the latest first. `wholeNight` has the files of one. */
export async function listNights(): Promise<Night[]> {
  const stored = await storedNights().catch(() => []);
  const here = [...new Set([current, ...unsaved])].map(({ night }) => night);
  const others = stored.filter((night) => !isOpen(night) && !isUnsaved(night));
  return [...here, ...others].sort((one, other) => other.used - one.used);
}

async function heldNight(id: string): Promise<Held> {
  const unstored = opener?.stored ? undefined : opener;
  const held = [current, unstored].find((each) => each?.night.id === id) ?? (await fetchNight(id));
  if (!held) throw new Error("That night has been deleted in another tab.");
  return held;
}

export const wholeNight = async (id: string) => (await heldNight(id)).night;

export async function reopen(id: string, entry: Entry = "pushState"): Promise<void> {
  const held = await heldNight(id);
  if (held.night.deleted) throw new Error("That night has been deleted.");
  show(held, entry);
  if (held !== opener) await keep(held);
}

/** Deletes a night, so that it can be brought back. If it is open, the latest takes its place. */
export async function deleteNight({ id }: Night): Promise<void> {
  const held = await heldNight(id);
  if (held === current) await leave();
  await keep(held, { deleted: Date.now() });
}

export async function bringBack({ id }: Night): Promise<void> {
  await keep(await heldNight(id), { deleted: undefined });
}

/** Returns the wanted night or else the latest, and clears away those that were deleted long ago. */
async function latest(wanted?: string | null, unwanted?: string): Promise<Held | undefined> {
  const stored = (await storedNights()).sort((one, other) => other.used - one.used);
  for (const { id, deleted } of stored) {
    if (deleted && Date.now() - deleted > DAYS_DELETED * DAY_MS) await discard(id);
  }
  const living = stored.filter(({ id, deleted }) => !deleted && id !== unwanted);
  const night = living.find(({ id }) => id === wanted) ?? living[0];
  return night && fetchNight(night.id);
}

async function leave(): Promise<void> {
  const next = await latest(null, current.night.id).catch(() => undefined);
  show(next ?? newNight(freshWork()));
  if (!next) await keep(current);
}

async function followOtherTabs(): Promise<void> {
  const held = current;
  const exists = await catchUp(held).catch(() => true);
  if (held !== current) return;
  if (exists && !held.night.deleted) return publish();
  await leave();
  notify(DELETED);
}

/** Whether a night takes a new entry in the browser's history, so that Back leaves it. */
type Entry = "pushState" | "replaceState";

function show(held: Held, entry: Entry = "replaceState"): void {
  current = held;
  endTyping();
  for (const text of [linkProblem, YOURS_IS_KEPT, DELETED]) dismiss(text);
  const withSeed = withSeedWritten(seeded(held.night.work));
  if (withSeed !== held.night.work) void keep(held, { work: withSeed });
  markEntry(entry);
  publish();
}

/** Puts the open night on screen. */
function publish(): void {
  const { night } = current;
  if (night.id !== nightId.peek()) markEntry();
  batch(() => {
    nightId.value = night.id;
    work.value = night.work;
    atTable.value = night.atTable;
    steps.value = { back: night.past.length, forward: night.future.length };
  });
}

const entrysNight = () => (history.state as { night?: string } | null)?.night;
const bareAddress = () => location.pathname + location.search;

/** Notes the open night, for Back and for a reload. */
function markEntry(entry: Entry = "replaceState", address?: string): void {
  const { id } = current.night;
  history[entry](
    { ...history.state, night: id },
    "",
    entry === "pushState" ? bareAddress() : address,
  );
  tabsNight(id);
}

/** Returns the night that this tab last had, and first sets it if one is given. */
function tabsNight(id?: string): string | null {
  try {
    if (id) sessionStorage.setItem(TABS_NIGHT, id);
    return sessionStorage.getItem(TABS_NIGHT);
  } catch {
    return null; // Storage is switched off, which saving reports.
  }
}

async function followLink(isArriving = false): Promise<void> {
  const link = location.hash.slice(1);
  if (!link || new URLSearchParams(link).has("player")) return;
  const before = current;
  let next: Held;
  try {
    const linked = settled(fromLink(link));
    const same = (await listNights()).find((night) => night.link === link && !night.deleted);
    next = same ? await heldNight(same.id) : newNight(linked, link);
  } catch (error) {
    dismiss(linkProblem);
    markEntry("replaceState", bareAddress());
    return notify((linkProblem = `${(error as Error).message} Your own work is as you left it.`));
  }
  const isSwap = next !== before && before.night.used > 0;
  // A link that started the page has no entry before it for Back to return to.
  if (isSwap && isArriving) markEntry("replaceState", bareAddress());
  show(next, isSwap && isArriving ? "pushState" : "replaceState");
  if (isSwap) {
    const run = () => void reopen(before.night.id).catch(({ message }: Error) => notify(message));
    notify(YOURS_IS_KEPT, { label: "Return to it", run });
  }
  await keep(next);
  // The address would go stale at the first change, and a reload would go back to it.
  if (!unsaved.has(next) && location.hash === `#${link}`) markEntry("replaceState", bareAddress());
}
