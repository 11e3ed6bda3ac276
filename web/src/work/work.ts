/** A GM's work: the folder that the command line would read, and what is on screen from it. */
import { signal } from "@preact/signals";
import type { Files } from "../engine/messages";

export interface Work {
  /** One of our games, or the name of one in the folder. */
  readonly game: string;
  /** The aid on screen. Empty for the game's kit. */
  readonly aid: string;
  /** The few flags of `build` that have no key in the settings. */
  readonly flags: Readonly<Record<string, string>>;
  /** By path. Every other choice is in playaids.yaml, which is one of these. */
  readonly files: Files;
}

export type Subject = Pick<Work, "game" | "aid">;

/** Stands for the aid of a folder that is too broken to tell, until it is mended. */
export const UNKNOWN_AID = "your-files";

/** The aid of an adventure that is for no game, and so is in no kit. */
export const NO_GAMES_AID = "adventure";

export const NO_WORK: Work = { game: "", aid: "", flags: {}, files: {} };

/** The work in this tab. It is replaced, never changed. */
export const work = signal(NO_WORK);

/** The open night's id. A job that waits checks it, lest it change the night that came next. */
export const nightId = signal("");

/** What was printed and rolled on a night, as plain JSON. */
export type AtTable = Readonly<Record<string, unknown>>;

/**
 * The open night's. Replace it, and it is stored with the night. It is no part of the work, since
 * it changes no page, and an undo cannot take a card back off the table.
 */
export const atTable = signal<AtTable>({});

export function change(how: (now: Work) => Work): void {
  work.value = how(work.value);
}

export const aidOf = ({ game, aid }: Work) => aid || `${game}-kit`;

/** Returns a path that no file has, in any letter case: this one, or it with a number. */
export function unusedPath({ files }: Work, stem: string, suffix: string): string {
  const taken = new Set(Object.keys(files).map((path) => path.toLowerCase()));
  let path = stem + suffix;
  for (let count = 2; taken.has(path.toLowerCase()); count++) path = `${stem}-${count}${suffix}`;
  return path;
}

export function textOf(from: Work, path: string): string {
  return new TextDecoder().decode(from.files[path]);
}

/** Returns the work with this file saved, or with null, deleted. */
export function withFile(from: Work, path: string, content: string | Files[string] | null): Work {
  const others = Object.entries(from.files).filter(([name]) => name !== path);
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return { ...from, files: Object.fromEntries(bytes ? [...others, [path, bytes]] : others) };
}
