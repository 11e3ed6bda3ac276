/** A night's work, with the states that Undo and Redo step through. */
import type { Bytes } from "../engine/messages";
import type { Work } from "./work";

export const MOST_STEPS = 200;
const MOST_BYTES = 100e6;

export interface History {
  readonly past: readonly Work[];
  readonly work: Work;
  readonly future: readonly Work[];
}

export const statesOf = ({ past, work, future }: History) => [...past, work, ...future];

/** Returns the history with a new step. What had been undone moves to its past, and is not lost. */
export function withStep(from: History, work: Work): History {
  const past = from.future.length ? [...statesOf(from), from.work] : statesOf(from);
  return { past: affordable(past), work, future: [] };
}

export function undone(from: History): History {
  const work = from.past.at(-1);
  return work ? { past: from.past.slice(0, -1), work, future: [from.work, ...from.future] } : from;
}

export function redone(from: History): History {
  const [work, ...future] = from.future;
  return work ? { past: [...from.past, from.work], work, future } : from;
}

/** Returns the latest states, as many as the limits allow. A file that they share counts once. */
function affordable(states: readonly Work[]): Work[] {
  const counted = new Set<Bytes>();
  let size = 0;
  const fits = ({ files }: Work) => {
    for (const bytes of Object.values(files)) {
      if (!counted.has(bytes)) size += bytes.length;
      counted.add(bytes);
    }
    return size <= MOST_BYTES;
  };
  return states.slice(-MOST_STEPS).reverse().filter(fits).reverse();
}

/** Returns the paths of the files that differ. */
export function changedPaths(one: Work, other: Work): string[] {
  return Object.keys({ ...one.files, ...other.files }).filter((path) => {
    const [a, b] = [one.files[path], other.files[path]];
    return a !== b && !(a && a.length === b?.length && a.every((byte, at) => byte === b[at]));
  });
}

export function isSameWork(one: Work, other: Work): boolean {
  const choices = ({ game, aid, flags }: Work) => JSON.stringify([game, aid, flags]);
  return choices(one) === choices(other) && !changedPaths(one, other).length;
}
