/** Chooses the work that this tab shows. */
import { openingWork, settled } from "./choices";
import { work, type Work } from "./work";

/** Opens the work that the visit starts with. */
export function resume(): Promise<void> {
  work.value = openingWork();
  return Promise.resolve();
}

/** Opens other work as a night of its own. */
export function openNight(other: Work): void {
  work.value = settled(other);
}
