/** Takes in a folder of files, however it came, within the page's limits. */
import type { Bytes, Files } from "../engine/messages";

export const MOST_FILES = 500;
export const MOST_MB = 50;
export const LIMITS = `${MOST_FILES} files and ${MOST_MB} MB`;

/** Files that the page will not take. The message is for the GM. */
export class Refusal extends Error {}

export function checkSize(files: number, bytes: number): void {
  if (files > MOST_FILES) throw new Refusal(`That is too many files: the limit is ${LIMITS}.`);
  if (bytes > MOST_MB * 1e6) throw new Refusal(`That is too big: the limit is ${LIMITS}.`);
}

/** Returns a path as the work spells it, and refuses one that leaves its folder. */
export function innerPath(typed: string): string {
  const parts = typed.normalize().split(/[/\\]/);
  if (/^([/\\]|[a-z]:)/i.test(typed) || parts.includes("..")) {
    throw new Refusal(`“${typed}” reaches outside its folder.`);
  }
  if (/\p{Cc}/u.test(typed) || parts.some((part) => new Blob([part]).size > 255)) {
    throw new Refusal(`“${typed}” cannot be the name of a file.`);
  }
  return parts.filter((part) => part && part !== ".").join("/");
}

/** Tells whether a path is something that a computer left, and no part of the work. */
export const isClutter = (path: string) => /(^|\/)(\.|__MACOSX(\/|$)|thumbs\.db$)/i.test(path);

/** Refuses paths that could not all be in one folder. */
export function checkPaths(paths: readonly string[]): void {
  const twice = paths.find((path, index) =>
    paths.some((other, at) => at !== index && `${other}/`.startsWith(`${path}/`)),
  );
  if (twice) throw new Refusal(`Two things would have the name “${twice}”.`);
}

/** Returns the entries worth opening, by path: with no wrapping folder, clutter or output. */
export function kept<T extends { path: string; size: number }>(entries: readonly T[]): T[] {
  const all = entries
    .map((entry) => ({ ...entry, path: innerPath(entry.path) }))
    .filter(({ path }) => path && !isClutter(path));
  const top = `${all.at(0)?.path.split("/")[0] ?? ""}/`;
  const start = all.every(({ path }) => path.startsWith(top)) ? top.length : 0;
  const wanted = all
    .map((entry) => ({ ...entry, path: entry.path.slice(start) }))
    .filter(({ path }) => !path.startsWith("output/"));
  if (!wanted.length) throw new Refusal("There are no files in that.");
  checkSize(wanted.length, totalOf(wanted.map(({ size }) => size)));
  checkPaths(wanted.map(({ path }) => path));
  return wanted;
}

const totalOf = (sizes: number[]) => sizes.reduce((sum, size) => sum + size, 0);
export const sizeOf = (files: Files) => totalOf(Object.values(files).map(({ length }) => length));

/** Returns a file's text, if saving that text as UTF-8 would give the same bytes. */
export function exactText(bytes: Bytes): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
