/**
 * The shape of a stored night, and the way to it from each earlier one.
 * To change the shape, add a step to STEPS, and a fixture that the last release wrote to the tests.
 */
import type { AtTable, Work } from "./work";

/** One state of the work. Each path gives the key of its bytes. */
export interface State extends Omit<Work, "files"> {
  files: Record<string, string>;
}

/** A record in "nights". Its files' bytes are in "files", under [id, key]. */
export interface Row {
  shape: number;
  id: string;
  /** It changes when anything but `used` does. */
  revision: string;
  used: number;
  link?: string;
  deleted?: number;
  atTable: AtTable;
  /** The history, oldest first, and the place in it of the work on screen. */
  states: State[];
  at: number;
}

/** Shape 1 had a single state, and kept each file under its path. */
function withHistory(old: object, keys: readonly string[]): object {
  const { game, aid, flags, ...rest } = old as Omit<State, "files">;
  const files = Object.fromEntries(keys.map((path) => [path, path]));
  return { atTable: {}, ...rest, states: [{ game, aid, flags, files }], at: 0 };
}

/** The first turns shape 1 into shape 2, and so on. */
const STEPS = [withHistory];
export const SHAPE = STEPS.length + 1;

/** Returns a record in today's shape, given the keys of its files. A later release's gives nothing. */
export function migrated(stored: { shape: number }, keys: readonly string[]): Row | undefined {
  if (stored.shape > SHAPE) return undefined;
  const row = STEPS.slice(stored.shape - 1).reduce<object>((old, step) => step(old, keys), stored);
  return { ...(row as Row), shape: SHAPE };
}
