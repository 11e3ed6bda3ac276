/** Tells a run of typing, which is one step to undo, from separate changes. */
import { sizeOf } from "./folder";
import type { Work } from "./work";

const PAUSE_MS = 1000;
/** More than this at once is a paste or a cut. */
const BYTES_OF_A_KEY = 4;

/** The fields that the browser has an undo of its own for. */
export const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

let last: { field: Element; time: number } | undefined;

export const endTyping = () => void (last = undefined);

/** Notes a change, and tells whether it is one more key in the same field, with no pause. */
export function goesOnTyping(before: Work, after: Work): boolean {
  const [field, time, earlier] = [document.activeElement, Date.now(), last];
  last = field?.matches(`${TEXT_FIELDS}, .editor`) ? { field, time } : undefined;
  const isAKey = Math.abs(sizeOf(after.files) - sizeOf(before.files)) <= BYTES_OF_A_KEY;
  return isAKey && earlier?.field === field && time - earlier.time < PAUSE_MS;
}
